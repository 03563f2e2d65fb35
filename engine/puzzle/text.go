package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"battleship/engine"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// notGiven is the Piece of a cell that shows nothing.
const notGiven Piece = ""

// symbols has the characters for each kind of cell, in capitals. The first is the one
// that is written, small. Those past ASCII look like one of the others: most are Cyrillic or Greek.
var symbols = map[Piece]string{
	notGiven: "._-·",
	Water:    "~=W˜∼≈",
	Ship:     "?",
	Single:   "OSCОоСсΟο",
	Middle:   "#MМмΜ",
	Top:      "^TТтΤˆ",
	Bottom:   "VBВвΒν",
	Left:     "<L‹",
	Right:    ">R›",
}

// Text returns the puzzle for Read: its rules, each row with its total after it, and the columns' totals.
func (p Puzzle) Text() (string, error) {
	if _, err := p.clues(); err != nil {
		return "", err
	}
	lines := []string{p.rulesLine()}
	for row, total := range p.Rows {
		var words []string
		for col := range p.Columns {
			cell, _ := p.Rules.Cell(row, col)
			words = append(words, strings.ToLower(symbols[p.Given[cell]][:1]))
		}
		lines = append(lines, strings.Join(words, " ")+" "+strconv.Itoa(total))
	}
	return strings.Join(append(lines, joinNumbers(p.Columns, " ")), "\n"), nil
}

// Read finds a puzzle in text such as Text writes, in a code, or in a whole address.
// docs/puzzle-text.md has the forms that it takes. It does not count solutions.
func Read(text string) (Puzzle, error) {
	draft, err := ReadDraft(text)
	if err != nil {
		return Puzzle{}, err
	}
	if draft.Fault != nil {
		return Puzzle{}, draft.Fault
	}
	return draft.Puzzle, nil
}

// A Draft is a puzzle that a player has yet to look over.
type Draft struct {
	Puzzle
	// Fault is why Read refuses it, if it does: a total is longer than its line, or
	// nothing tells the fleet. The rules then have a usual fleet, near to the totals.
	Fault error
}

// ReadDraft is Read, but keeps the totals and the givens of a puzzle that has a Fault.
func ReadDraft(text string) (Draft, error) {
	if err := refusal.CheckLength(text); err != nil {
		return Draft{}, err
	}
	lines := splitLines(text)
	if code := link.Find(text, latestHead[0]); code != "" && !slices.ContainsFunc(lines, line.isTotals) {
		p, err := Parse(code)
		return Draft{Puzzle: p}, err
	}
	g, err := readGrid(slices.DeleteFunc(slices.Clone(lines), line.namesFleet))
	if err != nil {
		return Draft{}, err
	}
	draft := Draft{Puzzle{Columns: g.columns, Given: map[engine.Cell]Piece{}}, g.checkTotals(len(g.rows), len(g.columns))}
	for _, r := range g.rows {
		draft.Rows = append(draft.Rows, r.total)
	}
	if err := draft.chooseRules(lines, g.totalsLine); err != nil {
		return Draft{}, err
	}
	for row, r := range g.rows {
		for col, piece := range r.cells {
			if cell, _ := draft.Rules.Cell(row, col); piece != notGiven {
				draft.Given[cell] = piece
			}
		}
	}
	return draft, nil
}

// refuse returns a refusal that names the line.
func (l line) refuse(cause engine.Message) error {
	return refuse(message.New("puzzle-text-line", "line", l.number, "cause", cause))
}

func joinNumbers(numbers []int, separator string) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, separator)
}
