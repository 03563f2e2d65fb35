package bridge

import (
	"slices"
	"strings"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/coach"
	"battleship/engine/game"
)

// describe tells the page all that it may know of some rules.
func describe(rules engine.Rules, _ []string) (json, error) {
	_, cols := rules.Size()
	isMini := rules == engine.Mini
	name, bestMean := null, null
	if isMini || rules.String() != rules.Spelling() {
		name = text(rules.String())
	}
	if isMini {
		bestMean = number(game.MiniBestMean)
	}
	return object(
		"spelling", text(rules.Spelling()), "name", name,
		"cells", list(slices.Collect(slices.Chunk(rules.Cells(), cols)), cells),
		"lengths", list(rules.Lengths(), whole), "shipKinds", list(shipKinds(rules), whole),
		"touch", text(touchOf(rules)), "turn", text(turnOf(rules)),
		"allowsRepeats", flag(isMini), "showsRuledOut", flag(!isMini), "hasBattles", flag(!isMini),
		"hasDuels", flag(!isMini && !rules.Salvo()),
		"bestMean", bestMean, "graded", flag(coach.Grades(rules)), "levelAims", list(coach.LevelAims(rules), number),
	), nil
}

// shipKinds gives, for each length from 0, the usual length of a ship with that name.
func shipKinds(rules engine.Rules) []int {
	kinds := make([]int, rules.Lengths()[0]+1)
	for length := range kinds {
		for engine.Classic.ShipName(kinds[length]) != rules.ShipName(length) {
			kinds[length]++
		}
	}
	return kinds
}

func touchOf(rules engine.Rules) string {
	switch sides, corners := rules.MayTouch(); {
	case sides:
		return "touching"
	case corners:
		return "corners"
	}
	return "apart"
}

func turnOf(rules engine.Rules) string {
	switch {
	case rules.FireAgain():
		return "again"
	case rules.Salvo():
		return "salvo"
	}
	return "alternate"
}

// spell takes the columns, the rows, the touch, the turn and the ships' lengths.
func spell(parts []string) (json, error) {
	rules, err := engine.ParseRules(parts[0] + "x" + parts[1] + "/" + strings.Join(parts[4:], "-") + "/" + parts[2] + "/" + parts[3])
	return spelling(rules), err
}

func spelling(rules engine.Rules) json { return text(rules.Spelling()) }

func presets([]string) (json, error) { return list(engine.Presets(), spelling), nil }

func tidyLevel(args []string) (json, error) {
	level, err := bot.ParseLevel(args[0])
	return text(level.String()), err
}

func tidyCell(rules engine.Rules, args []string) (json, error) {
	cell, err := rules.ParseCell(args[0])
	return cellName(cell), err
}
