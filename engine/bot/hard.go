package bot

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/odds"
)

// latticeBonus multiplies the chance of a cell on the lattice: see Best.
const latticeBonus = 1.2

func hardShots(view engine.View) ([]engine.Cell, error) {
	o, err := odds.Of(view)
	if err != nil {
		return nil, err
	}
	return Best(view, o), nil
}

// Best returns, in reading order, the shots that Hard chooses among, given the
// odds of the same view. They are the likeliest cells, to within an estimate's
// noise, with one exception. While no ship afloat is hit and each is longer than
// one cell, the cells of a lattice that every ship must cross get a bonus:
// keeping to one finds the last ship sooner. Given the odds of a board of another
// size, Best returns nil.
func Best(view engine.View, o odds.Odds) []engine.Cell {
	afloat := view.Afloat()
	if len(afloat) == 0 {
		return nil
	}
	var possible []engine.Cell
	for _, cell := range view.Targets() {
		if o.At(cell) > 0 {
			possible = append(possible, cell)
		}
	}
	margin := odds.Noise
	if o.Exact {
		margin = 0
	}
	shortest := afloat[len(afloat)-1]
	if shortest == 1 || len(view.Hits()) > 0 {
		return bestCells(possible, margin, o.At)
	}

	// The bonus goes to whichever lattices have the fewest cells left to search.
	lattices := func(c engine.Cell) (rising, falling int) { return latticesThrough(c.Row(), c.Col(), shortest) }
	left := make([]int, 2*shortest)
	for _, cell := range possible {
		rising, falling := lattices(cell)
		left[rising]++
		left[falling]++
	}
	fewest := slices.Min(left)
	return bestCells(possible, margin, func(cell engine.Cell) float64 {
		if rising, falling := lattices(cell); left[rising] == fewest || left[falling] == fewest {
			return latticeBonus * o.At(cell)
		}
		return o.At(cell)
	})
}

// latticesThrough returns the two lattices that a cell is on. A lattice is every
// nth diagonal, rising or falling, so there are 2n, numbered from 0.
func latticesThrough(row, col, n int) (rising, falling int) {
	return (row + col) % n, n + (row+board.Stride-col)%n
}
