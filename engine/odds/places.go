package odds

import (
	"battleship/engine"
	"battleship/engine/internal/board"
)

// A Place is one way for a ship afloat to lie, with the chance that one does.
type Place struct {
	Cells  []engine.Cell // in reading order, hits too
	Chance float64
}

// OfPlaces is Of, and also returns the places whose chances add up to the odds:
// one for each of View.Places, for each length afloat.
func OfPlaces(view engine.View) (Odds, []Place, error) {
	p, err := newProblem(view, nil)
	if err != nil {
		return Odds{}, nil, err
	}
	t := p.Solve()
	o, err := p.odds(t)
	if err != nil {
		return Odds{}, nil, err
	}
	places := make([]Place, len(p.Places))
	for i, place := range p.Places {
		places[i].Chance = t.Using[i] / t.Layouts
		for s := place.Cells; !s.Empty(); s = s.Rest() {
			cell, _ := view.Rules().Cell(board.RowCol(s.First()))
			places[i].Cells = append(places[i].Cells, cell)
		}
	}
	return o, places, nil
}
