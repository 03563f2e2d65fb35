package odds

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/layouts"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// A problem is a view, and the layouts.Problem that stands for it.
type problem struct {
	*layouts.Problem
	view      engine.View
	hasWrecks bool
}

// newProblem lists the places, and refuses a view where one ship or one hit is
// enough to show that no fleet fits.
func newProblem(view engine.View, wrecks []Wreck) (*problem, error) {
	rules := view.Rules()
	b, hits := geometry.Board(rules), geometry.Set(view.Hits())

	var afloat layouts.ShipCounts
	var lines []board.Set
	var sunkAt board.Set
	for _, wreck := range wrecks {
		sunkAt = sunkAt.Or(board.Only(geometry.Index(wreck.Cell)))
	}
	for _, length := range view.Afloat() {
		if afloat[length]++; afloat[length] > 1 {
			continue
		}
		before := len(lines)
		for _, ship := range view.Places(length) {
			if cells := geometry.Set(ship.Cells()); !cells.Intersects(sunkAt) {
				lines = append(lines, cells)
			}
		}
		// A wreck's ways are places too, and the only ones through its cell.
		for _, wreck := range wrecks {
			for _, way := range wreck.Ways {
				cells := geometry.Set(way.Cells())
				fitsHits := cells.And(sunkAt) == board.Only(geometry.Index(wreck.Cell)) && !b.Zone(cells).Minus(cells).Intersects(hits)
				if way.Len() == length && hits.Contains(cells) && fitsHits && !slices.Contains(lines, cells) {
					lines = append(lines, cells)
				}
			}
		}
		if len(lines) == before {
			return nil, refusal.New(engine.ErrImpossible, message.New("no-room-for-ship", "ship", message.Ship(rules, length)))
		}
	}

	p := &problem{layouts.New(b, afloat, hits, lines), view, wrecks != nil}
	for _, hit := range view.Hits() {
		switch {
		case p.Free.Has(geometry.Index(hit)):
		case sunkAt.Has(geometry.Index(hit)):
			return nil, refusal.New(engine.ErrImpossible, message.New("no-ship-sank-on-cell", "cell", hit.String()))
		default:
			return nil, refusal.New(engine.ErrImpossible, message.New("no-ship-through-hit", "cell", hit.String()))
		}
	}
	return p, nil
}
