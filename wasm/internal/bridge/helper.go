package bridge

import (
	"strings"

	"battleship/engine"
	"battleship/engine/helper"
	"battleship/engine/odds"
)

// notes gives the marks with what is plain of the wrecks, which needs no counting.
func notes(rules engine.Rules, lines []string) (json, error) {
	board, err := helper.Read(rules, lines)
	if err != nil {
		return "", err
	}
	n, unsure := board.Settled().Marks()
	var ruledOut []engine.Cell
	if view, err := n.View(); err == nil {
		ruledOut = view.RuledOut()
	}
	sunk := make([]*engine.Ship, len(n.Sunk))
	for i, line := range n.Sunk {
		sunk[i], _ = rules.ParseShip(line) // The marks are tidy.
	}
	written := marks(rules, list(n.Misses, text), list(n.Hits, text), sunk, ruledOut)
	return object("position", written, "wrecks", list(unsure, wreck)), nil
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
	return object("position", position(view), "wrecks", list(unsure, wreck), "odds", chances(view, o)), nil
}

func wreck(w odds.Wreck) json {
	return object("cell", cellName(w.Cell), "ways", list(w.Ways, shipCells))
}

func enter(rules engine.Rules, args []string) (json, error) {
	board, err := helper.Read(rules, args[1:])
	if err != nil {
		return "", err
	}
	entry, err := board.Enter(args[0])
	return object("lines", list(entry.Lines, text), "lengths", list(entry.Lengths, whole), "longer", flag(entry.Longer)), err
}

// readLine gives the cells and the result that one of the helper's tidy lines names.
func readLine(args []string) (json, error) {
	place, rest, _ := strings.Cut(args[0], " ")
	result, _, _ := strings.Cut(rest, " ")
	return object("cells", list(strings.Split(place, "-"), text), "result", text(result)), nil
}
