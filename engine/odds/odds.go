// Package odds gives each cell's true chance of a ship: the share, among all
// layouts of the whole fleet that fit what a shooter has seen, of those with a
// ship on that cell. That is the chance if the fleet was placed uniformly at
// random. Ships of one length are interchangeable in every count.
package odds

import (
	"math"

	"battleship/engine"
	"battleship/engine/internal/board"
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
	// Layouts is how many layouts fit. It is a whole number.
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
// estimate, good to 1.5 percentage points on every cell. Work is counted, not
// timed, so one view always gives one answer. A view that no fleet fits is
// refused with engine.ErrImpossible.
func Of(view engine.View) (Odds, error) {
	p, err := newProblem(view)
	if err != nil {
		return Odds{}, err
	}
	return p.solve(sweepBudget, maxRounds)
}

// solve counts within a budget of work, or else samples for at most some rounds.
func (p *problem) solve(budget int64, rounds uint32) (Odds, error) {
	if t, ok := p.sweep(budget); ok {
		return p.odds(t, true)
	}
	covers := p.covers()
	if len(covers) == 0 {
		return Odds{}, impossible("The ships still afloat cannot cover all of the hits and still fit.")
	}
	if t, ok := p.sample(covers, rounds); ok {
		return p.odds(t, false)
	}
	// Sampling fails only where nearly every attempt runs into a dead end,
	// and what hems in the sampler keeps the sweep small too.
	t, _ := p.sweep(math.MaxInt64)
	return p.odds(t, true)
}

// Exact is like Of, but counts whatever that costs. An empty 10×10 board takes
// seconds, and several hundred megabytes.
func Exact(view engine.View) (Odds, error) {
	p, err := newProblem(view)
	if err != nil {
		return Odds{}, err
	}
	t, _ := p.sweep(math.MaxInt64)
	return p.odds(t, true)
}

// A tally is a number of layouts, and for each place those with a ship there.
// Counts stay under 2⁵³, so a float64 holds them exactly.
type tally struct {
	layouts float64
	using   []float64
}

// doubt is how far an estimate keeps from 0 and from 1.
const doubt = 0.001

func (p *problem) odds(t tally, exact bool) (Odds, error) {
	if t.layouts == 0 {
		return Odds{}, impossible("The ships still afloat cannot all fit these marks at once.")
	}
	var covering [board.Size]float64
	for i, place := range p.places {
		for s := place.cells; !s.Empty(); s = s.Rest() {
			covering[s.First()] += t.using[i]
		}
	}
	if !exact {
		covering = p.evenOut(covering)
	}
	rows, _ := p.view.Rules().Size()
	o := Odds{make([][]float64, rows), max(math.Floor(t.layouts), 1), exact}
	for _, cell := range p.view.Rules().Cells() {
		chance := covering[index(cell)] / t.layouts
		if state := p.view.State(cell); state == engine.Damaged || state == engine.Destroyed {
			chance = 1
		} else if !exact && p.free.Has(index(cell)) {
			chance = min(max(chance, doubt), 1-doubt)
		}
		o.Cells[cell.Row()] = append(o.Cells[cell.Row()], chance)
	}
	return o, nil
}

// evenOut averages estimates over every mirror image and turn that leaves the
// board as it is, so that cells which are alike, as at the start, look alike.
func (p *problem) evenOut(counts [board.Size]float64) (even [board.Size]float64) {
	rules := p.view.Rules()
	rows, cols := rules.Size()
	cells, images := rules.Cells(), 0.0
	for symmetry := range 8 {
		sum, holds := even, true
		for _, cell := range cells {
			row, col := cell.Row(), cell.Col()
			if symmetry&1 != 0 {
				row = rows - 1 - row
			}
			if symmetry&2 != 0 {
				col = cols - 1 - col
			}
			if symmetry&4 != 0 {
				row, col = col, row
			}
			image, ok := rules.Cell(row, col)
			from, to := index(cell), index(image)
			holds = holds && ok && p.free.Has(from) == p.free.Has(to) && p.hits.Has(from) == p.hits.Has(to)
			sum[from] += counts[to]
		}
		if holds {
			even, images = sum, images+1
		}
	}
	for i := range even {
		even[i] /= images
	}
	return even
}

func impossible(cause string) error {
	return &engine.Error{Kind: engine.ErrImpossible, Detail: cause}
}
