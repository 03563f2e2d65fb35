package bridge

import (
	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/coach"
	"battleship/engine/game"
)

func randomFleet(rules engine.Rules, _ []string) (json, error) {
	return fleetShips(engine.RandomFleet(rules, nil)), nil
}

func expertFleet(rules engine.Rules, _ []string) (json, error) {
	return fleetShips(bot.Hide(rules, nil)), nil
}

func hideWell(rules engine.Rules, _ []string) (json, error) {
	return fleetShips(coach.HideWell(rules, nil)), nil
}

func parseFleets(rules engine.Rules, texts []string) (parsed []engine.Fleet, err error) {
	parsed = make([]engine.Fleet, len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		parsed[i], err = asFleet(engine.ParseFleet(rules, texts[i]))
	}
	return parsed, err
}

// zone lists what a ship denies to others, which is what its sinking would rule out.
func zone(rules engine.Rules, ship []string) (json, error) {
	view, err := engine.NewView(rules, nil, nil, ship)
	return cells(view.RuledOut()), err
}

func tidyFleet(fleet engine.Fleet, _ []string) (json, error) { return fleetShips(fleet), nil }

func moveShip(fleet engine.Fleet, args []string) (json, error) {
	on, err := fleet.Rules().ParseCell(args[0])
	if err != nil {
		return "", err
	}
	by, err := integers(args[1:]...)
	if err != nil {
		return "", err
	}
	fleet, err = asFleet(fleet.Move(on, by[0], by[1]))
	return fleetShips(fleet), err
}

func rotateShip(fleet engine.Fleet, args []string) (json, error) {
	on, err := fleet.Rules().ParseCell(args[0])
	if err != nil {
		return "", err
	}
	fleet, err = asFleet(fleet.Rotate(on))
	return fleetShips(fleet), err
}

func daily(args []string) (json, error) {
	date, err := integers(args...)
	if err != nil {
		return "", err
	}
	fleet := game.DailyFleet(date[0], date[1], date[2])
	return object("rules", spelling(fleet.Rules()), "fleet", fleetShips(fleet)), nil
}
