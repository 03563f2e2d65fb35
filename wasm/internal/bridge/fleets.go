package bridge

import (
	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/coach"
	"battleship/engine/game"
)

func randomFleet(rules engine.Rules, _ []string) (json, error) {
	return text(engine.RandomFleet(rules, nil).String()), nil
}

func expertFleet(rules engine.Rules, _ []string) (json, error) {
	return text(bot.Hide(rules, nil).String()), nil
}

func hideWell(rules engine.Rules, _ []string) (json, error) {
	return text(coach.HideWell(rules, nil).String()), nil
}

func parseFleets(rules engine.Rules, texts []string) (fleets []engine.Fleet, err error) {
	fleets = make([]engine.Fleet, len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		fleets[i], err = asFleet(engine.ParseFleet(rules, texts[i]))
	}
	return fleets, err
}

// zone lists what a ship denies to others, which is what its sinking would rule out.
func zone(rules engine.Rules, ship []string) (json, error) {
	view, err := engine.NewView(rules, nil, nil, ship)
	return cells(view.RuledOut()), err
}

func tidyFleet(fleet engine.Fleet, _ []string) (json, error) { return text(fleet.String()), nil }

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
	return text(fleet.String()), err
}

func turnShip(fleet engine.Fleet, args []string) (json, error) {
	on, err := fleet.Rules().ParseCell(args[0])
	if err != nil {
		return "", err
	}
	fleet, err = asFleet(fleet.TurnNear(on))
	return text(fleet.String()), err
}

func daily(args []string) (json, error) {
	date, err := integers(args...)
	if err != nil {
		return "", err
	}
	fleet := game.DailyFleet(date[0], date[1], date[2])
	return object("rules", text(fleet.Rules().String()), "fleet", text(fleet.String())), nil
}
