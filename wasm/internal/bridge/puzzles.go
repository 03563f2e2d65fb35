package bridge

import (
	"cmp"
	"slices"
	"strings"

	"battleship/engine"
	"battleship/engine/puzzle"
)

// onPuzzle makes a handler whose first argument is a puzzle's link.
func onPuzzle(answer func(puzzle.Puzzle, []string) (json, error)) handler {
	return func(args []string) (json, error) {
		p, err := puzzle.Parse(args[0])
		if err != nil {
			return "", err
		}
		return answer(p, args[1:])
	}
}

func puzzleSizes([]string) (json, error) { return list(puzzle.Sizes(), spelling), nil }

func puzzlePlan(date []string) (json, error) {
	rules, grade, err := puzzle.Plan(date[0])
	return object("rules", spelling(rules), "grade", text(grade.String())), err
}

func dailyPuzzle(date []string) (json, error) {
	p, err := puzzle.Daily(date[0])
	if err != nil {
		return "", err
	}
	_, grade, _ := puzzle.Plan(date[0]) // Daily has read the date.
	return puzzleFacts(p, grade)
}

func newPuzzle(rules engine.Rules, args []string) (json, error) {
	grade, err := puzzle.ParseGrade(args[0])
	if err != nil {
		return "", err
	}
	p, err := puzzle.New(rules, grade, nil)
	if err != nil {
		return "", err
	}
	return puzzleFacts(p, grade)
}

func puzzleLink(rules engine.Rules, args []string) (json, error) {
	p, err := puzzleOfParts(rules, args)
	if err != nil {
		return "", err
	}
	link, err := p.Code()
	return text(link), err
}

// puzzleOfParts takes two lists of totals, with spaces between them, and then the givens.
func puzzleOfParts(rules engine.Rules, args []string) (p puzzle.Puzzle, err error) {
	p = puzzle.Puzzle{Rules: rules, Given: map[engine.Cell]puzzle.Piece{}}
	if p.Rows, err = integers(strings.Fields(args[0])...); err != nil {
		return p, err
	}
	if p.Columns, err = integers(strings.Fields(args[1])...); err != nil {
		return p, err
	}
	for pair := range slices.Chunk(args[2:], 2) {
		cell, err := rules.ParseCell(pair[0])
		if err != nil {
			return p, badPuzzle{err}
		}
		if _, twice := p.Given[cell]; twice || len(pair) < 2 {
			return p, badArgument("The cell " + cell.String() + " must be given just one piece.")
		}
		p.Given[cell] = puzzle.Piece(pair[1])
	}
	return p, nil
}

func readPuzzle(p puzzle.Puzzle, _ []string) (json, error) {
	grade, err := p.Grade()
	if err != nil {
		return "", err
	}
	return puzzleFacts(p, grade)
}

func puzzleFacts(p puzzle.Puzzle, grade puzzle.Grade) (json, error) {
	link, err := p.Code()
	return object(
		"link", text(link), "date", textOrNull(p.Date), "rules", spelling(p.Rules), "rulesName", text(p.Rules.String()),
		"rows", list(p.Rows, whole), "columns", list(p.Columns, whole), "given", pieces(p.Rules, p.Given),
		"grade", textOrNull(grade.String()), "entered", flag(p.Entered),
	), err
}

func solvePuzzle(p puzzle.Puzzle, _ []string) (json, error) {
	solution, err := p.Solve()
	fleet := null
	if solution.Count == 1 {
		fleet = fleetShips(solution.Fleet)
	}
	return object("solutions", whole(solution.Count), "fleet", fleet, "grade", textOrNull(solution.Grade.String())), err
}

func puzzleHint(p puzzle.Puzzle, args []string) (json, error) {
	marked, err := parseMarks(p.Rules, args)
	if err != nil {
		return "", err
	}
	hint, err := p.Hint(marked)
	if hint == nil {
		return null, err
	}
	return object(append(stepFields(*hint), "chain", list(hint.Chain, puzzleStep))...), nil
}

func checkMarks(p puzzle.Puzzle, args []string) (json, error) {
	marked, err := parseMarks(p.Rules, args)
	if err != nil {
		return "", err
	}
	progress, err := p.Check(marked)
	return object(
		"pieces", pieces(p.Rules, progress.Pieces), "rows", list(progress.Rows, text), "columns", list(progress.Columns, text),
		"finished", list(progress.Finished, shipCells), "broken", list(progress.Broken, puzzleStep), "solved", flag(progress.Solved),
	), err
}

// parseMarks takes how many ship cells there are, those cells, and then the water.
func parseMarks(rules engine.Rules, args []string) (puzzle.Marks, error) {
	count, err := integers(args[0])
	if err != nil || count[0] < 0 || count[0] >= len(args) {
		return puzzle.Marks{}, badArgument("The marks do not match their count.")
	}
	marked := make([]engine.Cell, len(args)-1)
	for i := range marked {
		if marked[i], err = rules.ParseCell(args[i+1]); err != nil {
			return puzzle.Marks{}, err
		}
	}
	return puzzle.Marks{Ships: marked[:count[0]], Water: marked[count[0]:]}, nil
}

// pieces writes them by cell, in reading order. One of unknown shape is a "part".
func pieces(rules engine.Rules, byCell map[engine.Cell]puzzle.Piece) json {
	var fields []string
	for _, cell := range rules.Cells() {
		if piece, ok := byCell[cell]; ok {
			fields = append(fields, cell.String(), text(cmp.Or(string(piece), "part")))
		}
	}
	return object(fields...)
}

func puzzleStep(s puzzle.Step) json { return object(stepFields(s)...) }

// stepFields leaves out the values that a step does not have.
func stepFields(s puzzle.Step) (fields []string) {
	if s.Mark != "" {
		fields = append(fields, "mark", text(s.Mark))
	}
	fields = append(fields, "cells", cells(s.Cells), "reason", text(s.Reason), "focus", cells(s.Focus))
	switch {
	case s.Row >= 0:
		return append(fields, "row", whole(s.Row), "total", whole(s.Total))
	case s.Column >= 0:
		return append(fields, "column", whole(s.Column), "total", whole(s.Total))
	case s.Piece != "":
		return append(fields, "piece", text(string(s.Piece)), "cell", cellName(s.Cell))
	case s.Reason == "no-room", s.Reason == "no-room-together":
		return append(fields, "length", whole(s.Length), "count", whole(s.Count), "places", whole(s.Places))
	case s.Length > 0:
		return append(fields, "length", whole(s.Length), "count", whole(s.Count))
	}
	return fields
}

func textOrNull(s string) json {
	if s == "" {
		return null
	}
	return text(s)
}
