package bridge

import (
	"strconv"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/coach"
	"battleship/engine/game"
)

// step judges one of the player's shots or, given a cell, a shot there in its place.
func step(g *game.Game, args []string) (json, error) {
	n, err := integers(args[0])
	if err != nil {
		return "", err
	}
	shot, view, err := g.Before(n[0])
	cell := shot.Cell
	if err == nil && len(args) > 1 {
		cell, err = g.Rules().ParseCell(args[1])
	}
	if err != nil {
		return "", err
	}
	v, o, err := coach.Judge(view, cell)
	if err != nil {
		return "", err
	}
	if len(args) == 1 {
		v = v.Given(shot.Outcome)
	}
	return object(
		"cell", text(cell.String()), "chance", number(v.Chance), "par", number(v.Par),
		"better", text(v.Better.String()), "betterChance", number(o.At(v.Better)),
		"cost", number(v.Cost), "reason", text(v.Reason), "good", strconv.FormatBool(v.Good()),
		"hit", strconv.FormatBool(cell == shot.Cell && shot.Outcome != engine.Miss),
		"position", position(view), "odds", chances(view, o),
	), nil
}

// summarize takes the number of hits, and then each step's chance, par and cost in millionths.
func summarize(args []string) (json, error) {
	n, err := integers(args...)
	if err != nil || len(n)%3 != 1 {
		return "", badArgument("Each step is three whole numbers.")
	}
	verdicts := make([]coach.Verdict, len(n)/3)
	for i := range verdicts {
		v, parts := &verdicts[i], n[1+3*i:]
		v.Chance, v.Par, v.Cost = float64(parts[0])/1e6, float64(parts[1])/1e6, float64(parts[2])/1e6
	}
	r := coach.Summarize(verdicts, n[0])
	return object("aim", number(r.Aim), "luck", number(r.Luck), "costliest", wholes(r.Costliest), "miniBestMean", number(game.MiniBestMean)), nil
}

func gradeFleet(fleet engine.Fleet, _ []string) (json, error) {
	grade, reason, ok := coach.GradeFleet(fleet)
	if !ok {
		return null, nil
	}
	return object("grade", whole(int(grade)), "reason", text(reason)), nil
}

func habits(rules engine.Rules, fleets []string) (json, error) {
	past, err := parseFleets(rules, fleets)
	noticed := bot.Study(past).Habits()
	return array(len(noticed), func(i int) json { return text(string(noticed[i])) }), err
}
