package bridge

import (
	"strconv"

	"battleship/engine"
	"battleship/engine/helper"
	"battleship/engine/odds"
)

// notes gives the marks as they were written, which needs no counting.
func notes(rules engine.Rules, lines []string) (json, error) {
	board, err := helper.Read(rules, lines)
	if err != nil {
		return "", err
	}
	n, unsure := board.Marks()
	var ruledOut []engine.Cell
	if view, err := n.View(); err == nil {
		ruledOut = view.RuledOut()
	}
	return object("position", marks(rules, texts(n.Misses), texts(n.Hits), texts(n.Sunk), ruledOut), "wrecks", wrecks(unsure)), nil
}

// advise gives the odds, and the marks as the counting has narrowed them down.
func advise(rules engine.Rules, lines []string) (json, error) {
	board, err := helper.Read(rules, lines)
	if err != nil {
		return "", err
	}
	o, view, unsure, err := board.Odds()
	if err != nil {
		return "", err
	}
	return object("position", position(view), "wrecks", wrecks(unsure), "odds", chances(view, o)), nil
}

func wrecks(list []odds.Wreck) json {
	return array(len(list), func(i int) json {
		ways := list[i].Ways
		return object("cell", text(list[i].Cell.String()), "ways", array(len(ways), func(j int) json { return text(ways[j].String()) }))
	})
}

func enter(rules engine.Rules, args []string) (json, error) {
	board, err := helper.Read(rules, args[1:])
	if err != nil {
		return "", err
	}
	entry, err := board.Enter(args[0])
	return object("lines", texts(entry.Lines), "lengths", wholes(entry.Lengths), "longer", strconv.FormatBool(entry.Longer)), err
}
