// Package odds gives each cell's true chance of a ship: the share, among all
// layouts of the whole fleet that fit what a shooter has seen, of those with a
// ship on that cell. That is the chance if the fleet was placed uniformly at
// random. Ships of one length are interchangeable in every count.
package odds

import (
	"math"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/layouts"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// Noise is the usual error of the difference between two cells of an estimate.
// Cells that are closer than this may well be equal.
const Noise = 0.004

// Odds are the chances on one board.
type Odds struct {
	// Cells[row][col] is the chance of a ship, which is 1 on hit and sunk
	// cells. In an estimate no other cell is 1, and a cell is 0 only if no
	// ship afloat has room there.
	Cells [][]float64
	// Layouts is how many layouts fit. It is a whole number, and rounded past 2⁵³.
	Layouts float64
	// Exact tells a count from an estimate.
	Exact bool
}

// At returns the chance of a ship on a cell, or 0 if the cell is from a board
// of another size.
func (o Odds) At(c engine.Cell) float64 {
	if c.Row() >= len(o.Cells) || !c.On(len(o.Cells), len(o.Cells[c.Row()])) {
		return 0
	}
	return o.Cells[c.Row()][c.Col()]
}

// Of returns exact odds where a fixed amount of work allows, and otherwise an
// estimate: docs/odds.md has its measured error. Work is counted, not timed, so
// one view always gives one answer. A view that no fleet fits is refused with
// engine.ErrImpossible.
func Of(view engine.View) (Odds, error) {
	o, _, err := OfWrecks(view, nil)
	return o, err
}

// Exact is like Of, but counts whatever that costs. An empty 10×10 board takes
// seconds and several hundred megabytes, or far more for ten ships that may touch.
func Exact(view engine.View) (Odds, error) {
	p, err := newProblem(view, nil)
	if err != nil {
		return Odds{}, err
	}
	return p.odds(p.Count())
}

// A Wreck is a ship that has sunk, of which it is not known how it lies.
type Wreck struct {
	Cell engine.Cell    // where it was sunk
	Ways []*engine.Ship // how it could lie: each covers Cell, and only hits
}

// OfWrecks is Of for a view in which some wrecks still count as hits, and as
// ships afloat. Each way that they could lie weighs as the layouts that it allows.
// It also returns the wrecks, less any ways that certainly do not fit.
func OfWrecks(view engine.View, wrecks []Wreck) (Odds, []Wreck, error) {
	p, err := newProblem(view, wrecks)
	if err != nil {
		return Odds{}, nil, err
	}
	t := p.Solve()
	o, err := p.odds(t)
	if err != nil || wrecks == nil {
		return o, nil, err
	}
	possible := p.Possible(t)
	narrowed := make([]Wreck, len(wrecks))
	for i, wreck := range wrecks {
		narrowed[i].Cell = wreck.Cell
		for _, way := range wreck.Ways {
			cells := geometry.Set(way.Cells())
			if at := slices.IndexFunc(p.Places, func(place layouts.Place) bool { return place.Cells == cells }); at >= 0 && possible[at] {
				narrowed[i].Ways = append(narrowed[i].Ways, way)
			}
		}
	}
	return o, narrowed, nil
}

// certaintyMargin is how far an estimate keeps from 0 and from 1.
const certaintyMargin = 0.001

func (p *problem) odds(t layouts.Tally) (Odds, error) {
	if t.Layouts == 0 && p.Hits.Empty() {
		return Odds{}, refusal.New(engine.ErrImpossible, message.New("ships-cannot-fit"))
	}
	if t.Layouts == 0 {
		return Odds{}, refusal.New(engine.ErrImpossible, message.New("hits-not-covered"))
	}
	var covering [board.Size]float64
	for i, place := range p.Places {
		for s := place.Cells; !s.Empty(); s = s.Rest() {
			covering[s.First()] += t.Using[i]
		}
	}
	if !t.Exact && !p.hasWrecks {
		covering = p.symmetrize(covering)
	}
	rows, _ := p.view.Rules().Size()
	o := Odds{make([][]float64, rows), max(math.Floor(t.Layouts), 1), t.Exact}
	for _, cell := range p.view.Rules().Cells() {
		chance := covering[geometry.Index(cell)] / t.Layouts
		if state := p.view.State(cell); state == engine.Damaged || state == engine.Destroyed {
			chance = 1
		} else if !t.Exact && p.Free.Has(geometry.Index(cell)) {
			chance = min(max(chance, certaintyMargin), 1-certaintyMargin)
		}
		o.Cells[cell.Row()] = append(o.Cells[cell.Row()], chance)
	}
	return o, nil
}

// symmetrize averages estimates over every mirror image and turn that leaves the
// board as it is, so that cells which are alike, as at the start, look alike.
func (p *problem) symmetrize(counts [board.Size]float64) (even [board.Size]float64) {
	rules := p.view.Rules()
	rows, cols := rules.Size()
	cells, images := rules.Cells(), 0.0
	for symmetry := range board.Symmetries {
		sum, symmetric := even, true
		for _, cell := range cells {
			from := geometry.Index(cell)
			to, ok := board.Mirror(from, rows, cols, symmetry)
			symmetric = symmetric && ok && p.Free.Has(from) == p.Free.Has(to) && p.Hits.Has(from) == p.Hits.Has(to)
			sum[from] += counts[to]
		}
		if symmetric {
			even, images = sum, images+1
		}
	}
	for i := range even {
		even[i] /= images
	}
	return even
}
