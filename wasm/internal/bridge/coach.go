package bridge

import (
	"slices"
	"strconv"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/coach"
	"battleship/engine/game"
	"battleship/engine/odds"
)

// judgeShot judges one of the player's shots or, given a cell, a try there in its place.
func judgeShot(g *game.Game, args []string) (json, error) {
	n, err := integers(args[0])
	if err != nil {
		return "", err
	}
	shot, view, err := g.Before(n[0])
	if err != nil {
		return "", err
	}
	judged := func(cell engine.Cell, v coach.Verdict, good bool, o odds.Odds) json {
		return object(
			"cell", cellName(cell), "chance", number(v.Chance), "par", number(v.Par),
			"better", cellName(v.Better), "betterChance", number(o.At(v.Better)),
			"cost", number(v.Cost), "reason", message(v.Why()), "good", flag(good),
			"hit", flag(cell == shot.Cell && shot.Outcome != engine.Miss),
			"position", position(view), "odds", chances(view, o),
		)
	}
	if len(args) == 1 {
		v, o, err := coach.Judge(view, shot.Cell)
		if err != nil {
			return "", err
		}
		v = v.Given(shot.Outcome)
		return judged(shot.Cell, v, v.Good(), o), nil
	}
	cell, err := g.Rules().ParseCell(args[1])
	if err != nil {
		return "", err
	}
	v, accepted, o, err := coach.Retry(view, shot.Cell, cell)
	if err != nil {
		return "", err
	}
	return judged(cell, v, accepted, o), nil
}

// judgeVolley judges one volley of a Salvo battle. It takes a seat and the volley's number.
func judgeVolley(g *game.Game, args []string) (json, error) {
	side := game.Player
	if text(args[0]) == seat(g, game.Opponent) {
		side = game.Opponent
	} else if args[0] != side.String() {
		return "", badArgument("The game has no such side.")
	}
	n, err := integers(args[1])
	if err != nil {
		return "", err
	}
	shots, view, err := g.BeforeVolley(side, n[0])
	if err != nil {
		return "", err
	}
	fired := make([]engine.Cell, len(shots))
	for i, s := range shots {
		fired[i] = s.Cell
	}
	blames, o, err := coach.JudgeVolley(view, fired)
	if err != nil {
		return "", err
	}
	judged := list(shots, func(s game.Shot) json {
		return object("cell", cellName(s.Cell), "hit", flag(s.Outcome != engine.Miss), "chance", number(o.At(s.Cell)), "reason", message(blames[s.Cell]))
	})
	return object("position", position(view), "odds", chances(view, o), "shots", judged), nil
}

// summarize takes the number of hits, and then each verdict's chance, par and cost.
func summarize(args []string) (json, error) {
	n := make([]float64, len(args))
	for i, arg := range args {
		var err error
		if n[i], err = strconv.ParseFloat(arg, 64); err != nil || len(args)%3 != 1 {
			return "", badArgument("Each verdict is three numbers.")
		}
	}
	var verdicts []coach.Verdict
	for v := range slices.Chunk(n[1:], 3) {
		verdicts = append(verdicts, coach.Verdict{Chance: v[0], Par: v[1], Cost: v[2]})
	}
	r := coach.Summarize(verdicts, int(n[0]))
	return object("aim", number(r.Aim), "luck", number(r.Luck), "costliest", list(r.Costliest, whole)), nil
}

func gradeFleet(fleet engine.Fleet, _ []string) (json, error) {
	grade, ok := coach.GradeFleet(fleet)
	if !ok {
		return null, nil
	}
	return object("grade", whole(int(grade)), "reason", message(coach.WhyGrade(fleet))), nil
}

func habits(rules engine.Rules, pastFleets []string) (json, error) {
	past, err := parseFleets(rules, pastFleets)
	return list(bot.Study(past).Habits(), func(habit bot.Habit) json { return text(string(habit)) }), err
}
