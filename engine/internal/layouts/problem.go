// Package layouts counts, estimates and draws the ways to lay a fleet on a board.
//
// It has two methods. The sweep is exact, and quick where the board is crowded
// or mostly known. The sampler is quick where it is roomy. Work is counted and
// never timed, so one problem always has one answer.
package layouts

import (
	"math"

	"battleship/engine/internal/board"
)

// The limits of any fleet.
const (
	MaxLength = 5
	MaxShips  = 10
)

// ShipCounts holds how many ships there are of each length.
type ShipCounts [MaxLength + 1]int8

// A Place is one way for one ship to lie.
type Place struct {
	Cells  board.Set
	zone   board.Set // the cells, and those round them where no other ship may lie
	length int
}

// A Problem asks for layouts: choices of places, one for each ship, that keep
// out of each other's zones and together cover the hits.
type Problem struct {
	Places []Place
	Free   board.Set // the cells of any place
	Hits   board.Set

	board   board.Board
	ships   ShipCounts
	through [board.Size][]int16 // by hit, the places that cover it
}

// New returns the problem of laying ships along some lines. Unless it is only
// to be counted, the lines must include every one that lies on free cells and
// keeps clear of the hits.
func New(b board.Board, ships ShipCounts, hits board.Set, lines []board.Set) *Problem {
	p := &Problem{Places: make([]Place, len(lines)), Hits: hits, board: b, ships: ships}
	for i, cells := range lines {
		p.Places[i] = Place{cells, b.Zone(cells), cells.Len()}
		p.Free = p.Free.Or(cells)
		for s := cells.And(hits); !s.Empty(); s = s.Rest() {
			p.through[s.First()] = append(p.through[s.First()], int16(i))
		}
	}
	return p
}

// Within returns the problem of laying ships anywhere on some cells.
func Within(b board.Board, ships ShipCounts, cells, hits board.Set) *Problem {
	var lines []board.Set
	for length := MaxLength; length > 0; length-- {
		if ships[length] > 0 {
			lines = append(lines, board.Lines(cells, length)...)
		}
	}
	return New(b, ships, hits, lines)
}

// A Tally is a number of layouts, and for each place those with a ship there.
// Counts past 2⁵³ are rounded.
type Tally struct {
	Layouts float64
	Using   []float64
	Exact   bool
}

// An effort is how much work a problem is worth, in the sweep's units.
type effort struct {
	firstSweep int64 // the budget of the sweep that is always tried
	lastSweep  int64 // the largest budget of a second sweep
	sampling   int64 // the sampler's budget, unless its sample is then too small
}

var usualEffort = effort{firstSweep: 1_000_000, lastSweep: 14_000_000, sampling: 30_000_000}

const unlimited = math.MaxInt64 / board.Size

// Count counts the layouts, whatever that costs.
func (p *Problem) Count() Tally {
	t, _ := p.CountWithin(unlimited)
	return t
}

// Solve counts the layouts if that is not much more work than estimating them.
// An estimate always rests on a sample of at least minSampleSize.
func (p *Problem) Solve() Tally { return p.solve(usualEffort) }

// Estimate samples even where Solve would count, so that the two can be compared.
func (p *Problem) Estimate() Tally { return p.solve(effort{sampling: usualEffort.sampling}) }

// RoughCount estimates the number of layouts in a moment. On a crowded board it may find none.
func (p *Problem) RoughCount() float64 {
	s := p.newSampler()
	if s == nil {
		return 0
	}
	s.run(trialWork)
	return s.estimate().Layouts
}

func (p *Problem) solve(e effort) Tally {
	if t, ok := p.CountWithin(e.firstSweep); ok {
		return t
	}
	s := p.newSampler()
	if s == nil {
		return p.noLayouts()
	}
	// A trial shows what an estimate would cost. Where that is a lot, most draws
	// run into dead ends, so the board is crowded, and a sweep may well be cheaper.
	s.run(min(trialWork, e.sampling))
	if cost := min(s.projectedWork(), e.lastSweep); cost > costlySample*e.firstSweep {
		if t, ok := p.CountWithin(cost); ok {
			return t
		}
	}
	// A sample that is too small gives no estimate. Either method may then be far
	// the cheaper, so they take turns, with budgets that grow until one is done.
	s.run(e.sampling)
	for budget := 2 * usualEffort.sampling; s.effectiveSize() < minSampleSize; budget *= 2 {
		if t, ok := p.CountWithin(budget); ok {
			return t
		}
		for s.effectiveSize() < minSampleSize && s.work < budget {
			s.round()
		}
	}
	return s.estimate()
}

func (p *Problem) noLayouts() Tally { return Tally{Using: make([]float64, len(p.Places)), Exact: true} }

// Possible reports, for each place that covers a hit, whether it may be part of
// a layout. If the tally is an estimate, it errs on the side of yes.
func (p *Problem) Possible(t Tally) []bool {
	possible := make([]bool, len(p.Places))
	if t.Exact {
		for i, layouts := range t.Using {
			possible[i] = layouts > 0
		}
		return possible
	}
	covers, listed := p.covers()
	for _, c := range covers {
		for _, i := range c.places[:c.ships] {
			possible[i] = true
		}
	}
	for i := range possible {
		possible[i] = possible[i] || !listed
	}
	return possible
}
