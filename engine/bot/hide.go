package bot

import (
	"math"
	"math/rand/v2"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
)

// A hidingModel is what makes a fleet hard to find under some rules. The weights
// in its score come from Hard's games against random fleets.
type hidingModel struct {
	score func(board.Board, layout) float64
	// weight is how strongly Hide favours a high score: the inverse of the walk's
	// temperature. With more, its fleets would grow alike, and be easy to find for
	// anyone who had studied them.
	weight float64
}

func hidingModelOf(rules engine.Rules) (hidingModel, bool) {
	switch {
	case geometry.SameFleets(rules, engine.Classic):
		return hidingModel{classicScore, 6}, true
	case geometry.SameFleets(rules, engine.FiveShips):
		return hidingModel{fiveShipsScore, 0.31}, true
	}
	return hidingModel{}, false
}

// boardSide is the width and height of both boards.
const boardSide = 10

// classicScore scores a classic fleet. Its one-cell boats are found last, by
// searching all the water that the long ships leave. Hard searches the edge
// first, so a cell there counts against the fleet.
func classicScore(b board.Board, l layout) float64 {
	var long, boats board.Set
	for _, ship := range l {
		if ship.Len() > 1 {
			long = long.Or(ship)
		} else {
			boats = boats.Or(ship)
		}
	}
	inner := board.New(boardSide-2, boardSide-2, false, false).Cells.Lsh(board.Index(1, 1))
	water := b.Cells.Minus(b.Zone(long))
	return 0.25*float64(water.Len()) - 0.15*float64(long.Minus(inner).Len()) - 0.4*float64(boats.Minus(inner).Len())
}

// fiveShipsScore scores a five-ships fleet. Hard searches from the middle
// outwards, and is not done until it has the ship that lies furthest out, and
// the destroyer, which is the easiest to miss.
func fiveShipsScore(_ board.Board, l layout) float64 {
	shallowest, destroyer := math.Inf(1), 0.0
	for _, ship := range l {
		depth := 0.0 // the mean distance from the edges, both ways
		for s := ship; !s.Empty(); s = s.Rest() {
			row, col := board.RowCol(s.First())
			depth += float64(min(inset(row, boardSide), 3)+min(inset(col, boardSide), 3)) / float64(ship.Len())
		}
		if shallowest = min(shallowest, depth); ship.Len() == 2 {
			destroyer = depth
		}
	}
	return -2*shallowest - 1.3*destroyer
}

// Secrecy scores how well a fleet is hidden from Hard: a point is worth about a
// shot. Only Classic and FiveShips fleets have a score, under any turn rule.
func Secrecy(fleet engine.Fleet) (score float64, ok bool) {
	h, ok := hidingModelOf(fleet.Rules())
	if !ok {
		return 0, false
	}
	return h.score(geometry.Board(fleet.Rules()), layoutOf(fleet.Ships())), true
}

// walkSteps is how many moves Hide tries. By then its first fleet has no
// influence on the result.
const walkSteps = 20_000

// Hide returns a fleet of the expert's, drawn at random but favouring a high
// Secrecy. Under rules without that score it is engine.RandomFleet. A nil rng
// stands for fresh randomness.
func Hide(rules engine.Rules, rng *rand.Rand) engine.Fleet {
	rng = orFresh(rng)
	fleet := engine.RandomFleet(rules, rng)
	h, ok := hidingModelOf(rules)
	if !ok {
		return fleet
	}
	b, l := geometry.Board(rules), layoutOf(fleet.Ships())
	var lines [board.Stride][]board.Set
	for _, length := range rules.Lengths() {
		lines[length] = board.Lines(b.Cells, length)
	}

	// This is the Metropolis walk: a move that raises the score is always
	// kept, and one that lowers it only sometimes.
	score := h.score(b, l)
	for range walkSteps {
		i := rng.IntN(len(l))
		from, places := l[i], lines[l[i].Len()]
		to := places[rng.IntN(len(places))]
		if b.Zone(to).Intersects(l.cells().Minus(from)) {
			continue
		}
		l[i] = to
		if next := h.score(b, l); math.Log(rng.Float64()) < h.weight*(next-score) {
			score = next
		} else {
			l[i] = from
		}
	}
	return l.fleet(rules)
}
