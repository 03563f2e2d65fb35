package odds

import (
	"battleship/engine"
	"battleship/engine/internal/board"
)

// maxLength is the length of the longest ship of any rules.
const maxLength = 5

// A muster counts ships by length.
type muster [maxLength + 1]int8

// A place is one way for one ship to lie.
type place struct {
	cells  board.Set
	zone   board.Set // the cells, and those they deny to other ships
	length int
}

// A problem is a view as the counting needs it. A layout is a choice of places,
// one for each ship afloat, that keep out of each other's zones and together
// cover the hits.
type problem struct {
	view    engine.View
	afloat  muster
	free    board.Set // the cells of any place
	hits    board.Set
	places  []place
	through [board.Size][]int16 // by hit, the places that cover it
}

func index(c engine.Cell) int { return board.Index(c.Row(), c.Col()) }

func setOf(cells []engine.Cell) (s board.Set) {
	for _, cell := range cells {
		s = s.Or(board.Only(index(cell)))
	}
	return s
}

// newProblem lists the places, and refuses a view where one ship or one hit is
// enough to show that no fleet fits.
func newProblem(view engine.View) (*problem, error) {
	rules := view.Rules()
	rows, cols := rules.Size()
	sides, corners := rules.MayTouch()
	b := board.New(rows, cols, sides, corners)

	p := &problem{view: view, hits: setOf(view.Hits())}
	for _, length := range view.Afloat() {
		if p.afloat[length]++; p.afloat[length] > 1 {
			continue
		}
		ships := view.Places(length)
		if len(ships) == 0 {
			return nil, impossible("There is no room left for a " + rules.ShipName(length) + ", but one is still afloat.")
		}
		for i := range ships {
			cells := setOf(ships[i].Cells())
			for s := cells.And(p.hits); !s.Empty(); s = s.Rest() {
				p.through[s.First()] = append(p.through[s.First()], int16(len(p.places)))
			}
			p.places = append(p.places, place{cells, b.Zone(cells), length})
			p.free = p.free.Or(cells)
		}
	}
	for _, hit := range view.Hits() {
		if !p.free.Has(index(hit)) {
			return nil, impossible("No ship still afloat can lie through the hit on " + hit.String() + " without being sunk.")
		}
	}
	return p, nil
}
