package game

import (
	"io"

	"battleship/engine"
)

// A target is a board under fire: a Grid in the 4×3 game, else a Field.
type target interface {
	Afloat() int
	Display(io.Writer) error
	fire(engine.Cell) (outcome engine.Outcome, message string, err error)
	view(log) engine.View
}

func newTarget(fleet engine.Fleet) target {
	if fleet.Rules() == engine.Mini {
		return &gridTarget{fleet.Grid()}
	}
	return &fieldTarget{fleet.Field()}
}

type fieldTarget struct{ *engine.Field }

func (t *fieldTarget) view(log) engine.View { return t.View() }

func (t *fieldTarget) fire(cell engine.Cell) (engine.Outcome, string, error) {
	result, err := t.Shoot(cell.String())
	return result.Outcome, result.String(), err
}

type gridTarget struct{ grid engine.Grid }

func (t *gridTarget) Afloat() int               { return engine.Ships(t.grid) }
func (t *gridTarget) Display(w io.Writer) error { return engine.DisplayGrid(w, t.grid) }

func (t *gridTarget) fire(cell engine.Cell) (engine.Outcome, string, error) {
	before := t.Afloat()
	message, err := engine.Shoot(&t.grid, cell.String())
	if t.Afloat() < before {
		return engine.Sunk, message, err
	}
	return engine.Miss, message, err
}

// view marks each cell by the first shot at it, since a Grid keeps no record of shots.
func (t *gridTarget) view(l log) engine.View {
	var misses, sunk []string
	for i, r := range l.runs {
		switch {
		case r.Outcome == engine.Sunk:
			sunk = append(sunk, r.Cell.String())
		case l.first(r.Cell) == i:
			misses = append(misses, r.Cell.String())
		}
	}
	view, err := engine.NewView(engine.Mini, misses, nil, sunk)
	if err != nil {
		panic(err) // real shots at a legal fleet cannot contradict each other
	}
	return view
}
