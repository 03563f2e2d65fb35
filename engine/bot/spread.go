package bot

import (
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/layouts"
	"battleship/engine/odds"
)

// A spread is how Hard chooses a volley. The likeliest cells mostly look for the
// same ship, so it treats the volley as a weighted covering problem, and solves
// that greedily. A cell scores its chance, times the mean worth of a hit on the
// places through it. A place is worth much less once the volley has a shot on it,
// so each shot turns the next ones towards other ships.
type spread struct {
	odds          odds.Odds
	hits, targets board.Set
	places        []board.Set
	chances       []float64 // of the places
	lattice       board.Set // which every ship that is not yet hit must cross
}

// The worth of a hit, where a second one on a ship in the same volley is worth 1.
// Finding a ship is worth most, and a short one most of all: a ship that is found
// late takes turns of its own to sink, while those found early are sunk side by
// side. These weights were fitted by simulated games of FiveShips.
var findingWorth = [layouts.MaxLength + 1]float64{1: 17, 2: 13, 3: 10, 4: 8, 5: 6}

const (
	followUpWorth = 2.1  // of the volley's first hit on a ship that was hit before
	sinkingFactor = 0.7  // on a ship's last cell, which can wait
	latticeFactor = 1.17 // on finding a ship, for a cell of the lattice
	// certaintyBonus is the share by which a certain hit outscores its worth. A less
	// likely one gains in proportion to its chance.
	certaintyBonus = 0.85
)

// Scores count as equal within these margins, which allow for an estimate's noise and for rounding.
const (
	estimateMargin = 5 * odds.Noise
	exactMargin    = 1e-9
)

func newSpread(view engine.View, o odds.Odds, places []odds.Place, rng *rand.Rand) spread {
	s := spread{odds: o, hits: geometry.Set(view.Hits()), targets: geometry.Set(view.Targets())}
	shortest := layouts.MaxLength
	for _, length := range view.Afloat() {
		shortest = min(shortest, length)
	}
	var unsearched board.Set // where the shortest ship could lie without having been hit
	for _, place := range places {
		cells := geometry.Set(place.Cells)
		s.places, s.chances = append(s.places, cells), append(s.chances, place.Chance)
		if len(place.Cells) == shortest && place.Chance > 0 && !cells.Intersects(s.hits) {
			unsearched = unsearched.Or(cells)
		}
	}
	if shortest > 1 {
		s.lattice = smallestLattice(unsearched, shortest, rng)
	}
	return s
}

// smallestLattice returns those of some cells that lie on every nth diagonal. It
// takes the diagonals that leave the fewest, and breaks a tie at random.
func smallestLattice(cells board.Set, n int, rng *rand.Rand) board.Set {
	lattices := make([]board.Set, 2*n)
	for ; !cells.Empty(); cells = cells.Rest() {
		row, col := board.RowCol(cells.First())
		rising, falling := latticesThrough(row, col, n)
		lattices[rising] = lattices[rising].Or(board.Only(cells.First()))
		lattices[falling] = lattices[falling].Or(board.Only(cells.First()))
	}
	rng.Shuffle(len(lattices), func(i, j int) { lattices[i], lattices[j] = lattices[j], lattices[i] })
	return slices.MinFunc(lattices, func(a, b board.Set) int { return a.Len() - b.Len() })
}

// best returns the best cells for the volley's next shot, among the targets that
// it has left. They have a chance if any of those has.
func (s spread) best(left []engine.Cell) []engine.Cell {
	possible := slices.DeleteFunc(slices.Clone(left), func(c engine.Cell) bool { return s.odds.At(c) == 0 })
	if len(possible) == 0 {
		return left
	}
	chosen := s.targets.Minus(geometry.Set(left))
	var chances, worths [board.Size]float64
	for i, place := range s.places {
		for cells := place; !cells.Empty(); cells = cells.Rest() {
			cell := cells.First()
			chances[cell] += s.chances[i]
			worths[cell] += s.chances[i] * s.worth(cell, place, chosen)
		}
	}
	margin := estimateMargin
	if s.odds.Exact {
		margin = exactMargin
	}
	return bestCells(possible, margin, func(cell engine.Cell) float64 {
		chance, i := s.odds.At(cell), geometry.Index(cell)
		if chances[i] == 0 { // an estimate's sample had no ship there
			return chance
		}
		return chance * (1 + certaintyBonus*chance) * worths[i] / chances[i]
	})
}

// worth returns the worth of a hit on a cell, if a ship lies on a place through it.
func (s spread) worth(cell int, place, chosen board.Set) (worth float64) {
	switch {
	case place.Intersects(chosen):
		worth = 1
	case place.Intersects(s.hits):
		worth = followUpWorth
	case s.lattice.Has(cell):
		worth = latticeFactor * findingWorth[place.Len()]
	default:
		worth = findingWorth[place.Len()]
	}
	if place.Minus(s.hits).Minus(chosen).Len() == 1 {
		worth *= sinkingFactor
	}
	return worth
}
