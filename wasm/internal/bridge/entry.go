package bridge

import (
	"battleship/engine"
	"battleship/engine/puzzle"
)

// judgePuzzle takes an effort, and then a puzzle's parts, in which a blank total is -1.
// It answers with a link once the puzzle can be played.
func judgePuzzle(rules engine.Rules, args []string) (json, error) {
	p, err := puzzleOfParts(rules, args[1:])
	if err != nil {
		return "", err
	}
	effort := puzzle.Quick
	if args[0] == "thorough" {
		effort = puzzle.Thorough
	}
	v, err := p.Judge(effort)
	link, broken := "", null
	if p.Entered = true; v.Reason == "one" {
		link, err = p.Code()
	}
	if v.Broken != nil {
		broken = puzzleStep(*v.Broken)
	}
	return object(
		"reason", text(v.Reason), "cells", cells(v.Cells), "rows", list(v.Rows, whole), "columns", list(v.Columns, whole),
		"broken", broken, "link", textOrNull(link),
	), err
}
