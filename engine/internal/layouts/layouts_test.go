package layouts

import (
	"math"
	"math/rand/v2"
	"testing"

	"battleship/engine/internal/board"
)

func open(side int, sides, corners bool, ships ShipCounts, hits ...int) *Problem {
	b := board.New(side, side, sides, corners)
	var hit board.Set
	for _, cell := range hits {
		hit = hit.Or(board.Only(cell))
	}
	return Within(b, ships, b.Cells, hit)
}

func TestWhereSamplingGivesUpTheSweepIsFinished(t *testing.T) {
	p := open(8, false, false, ShipCounts{3: 4, 4: 4})
	if got, want := p.solve(effort{}), p.Count(); !got.Exact || got.Layouts != want.Layouts || want.Layouts == 0 {
		t.Errorf("%v layouts, exact %v; want %v", got.Layouts, got.Exact, want.Layouts)
	}
}

// Ships of one cell that may touch are a choice of cells, whatever else lies there.
func TestFleetsWithManyRemaindersAreCounted(t *testing.T) {
	for _, ships := range []ShipCounts{{0, 3, 3, 3, 1}, {0, 2, 2, 2, 2, 2}, {0, 3, 2, 2, 2, 1}, {0, 3, 3, 2, 2}} {
		side, boats := 6, int(ships[1])
		water := side * side
		for length := 2; length <= MaxLength; length++ {
			water -= length * int(ships[length])
		}
		all := open(side, true, true, ships).Count().Layouts
		ships[1] = 0
		want := open(side, true, true, ships).Count().Layouts
		for n := range boats {
			want = want * float64(water-n) / float64(n+1)
		}
		if all != want || all == 0 {
			t.Errorf("%v and %d boats: %v layouts, want %v", ships, boats, all, want)
		}
	}
}

// agree checks that each place's share of some draws is its share of the layouts.
func agree(t *testing.T, p *Problem, draws float64, draw func() []board.Set) {
	t.Helper()
	drawn := map[board.Set]float64{}
	for range int(draws) {
		for _, ship := range draw() {
			drawn[ship]++
		}
	}
	counts := p.Count()
	for i, place := range p.Places {
		got, want := drawn[place.Cells]/draws, counts.Using[i]/counts.Layouts
		if math.Abs(got-want) > 4.5*math.Sqrt(want*(1-want)/draws) {
			t.Errorf("place %d: %.4f of draws, want %.4f", i, got, want)
		}
	}
}

func TestEachWayOfDrawingAgreesWithTheCounts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	p := open(5, false, false, ShipCounts{1: 1, 2: 2, 3: 1})
	agree(t, p, 2000, func() []board.Set { return p.drawByRejection(rng, firstTries) })
	agree(t, p, 2000, func() []board.Set { return p.DrawCounted(rng) })
	agree(t, p, 1000, func() []board.Set {
		s := p.newSampler()
		s.rng, s.keepOne = rng, true
		s.round()
		return p.cellsOf(s.kept)
	})
}

func TestHitsWithTooManyCoversToListAreEstimated(t *testing.T) {
	var hits []int
	for _, at := range [][2]int{{0, 0}, {0, 3}, {1, 5}, {2, 1}, {3, 3}, {4, 0}, {4, 5}, {5, 2}} {
		hits = append(hits, board.Index(at[0], at[1]))
	}
	p := open(6, true, true, ShipCounts{1: 2, 2: 4, 3: 3}, hits...)
	if _, listed := p.covers(); listed {
		t.Fatal("the covers were listed")
	}
	got, want := p.Estimate(), p.Count()
	if got.Exact || math.Abs(got.Layouts/want.Layouts-1) > 0.03 {
		t.Errorf("%v layouts, want %v", got.Layouts, want.Layouts)
	}
	for i := range p.Places {
		if off := math.Abs(got.Using[i]/got.Layouts - want.Using[i]/want.Layouts); off > 0.015 {
			t.Errorf("place %d is off by %.4f", i, off)
		}
	}
}
