package helper

import (
	"slices"
	"strings"

	"battleship/engine"
)

// Marks are what a board shows. Unlike a View, they may be mistaken: no fleet
// need fit them.
type Marks struct {
	Rules              engine.Rules
	Misses, Hits, Sunk []string // as engine.NewView takes them
}

// View returns the marks as a view, unless they contradict each other.
func (marks Marks) View() (engine.View, error) {
	return engine.NewView(marks.Rules, marks.Misses, marks.Hits, marks.Sunk)
}

// with adds a mark, which overrules any earlier one on its cells.
func (marks Marks) with(m mark) Marks {
	marked := strings.Split(m.ship.String(), "-")
	unmarked := func(cells []string) []string {
		return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return slices.Contains(marked, cell) })
	}
	next := Marks{marks.Rules, unmarked(marks.Misses), unmarked(marks.Hits), nil}
	for _, ship := range marks.Sunk {
		cells := strings.Split(ship, "-")
		if rest := unmarked(cells); len(rest) < len(cells) {
			next.Hits = append(next.Hits, rest...) // it was not sunk after all
		} else {
			next.Sunk = append(next.Sunk, ship)
		}
	}
	switch m.word {
	case engine.Miss.String():
		next.Misses = append(next.Misses, marked...)
	case engine.Hit.String():
		next.Hits = append(next.Hits, marked...)
	case engine.Sunk.String():
		next.Sunk = append(next.Sunk, m.ship.String())
	}
	return next
}
