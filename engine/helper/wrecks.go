package helper

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
)

// An arrangement is one way for all the wrecks to lie at once: a ship for each
// of a board's wrecks. It has nil for one that cannot lie beside those before it.
type arrangement []*engine.Ship

// maxArrangements bounds the work. Real games have a few dozen at most.
const maxArrangements = 2000

// arrangements returns those in which no wrecks overlap and the fleet has all
// their ships, and of these only the ones with the fewest faults. If any fleet
// fits the marks, its wrecks are among them. It returns none if there are too many.
func (b Board) arrangements() (best []arrangement, fewestFaults int) {
	found, afloat := []arrangement{nil}, b.lengthsNotSunk()
	for _, s := range b.wrecks {
		var longer []arrangement
		for _, way := range b.ways(s) {
			cells := geometry.Set(way.Cells())
			for _, a := range found {
				if !a.cells().Intersects(cells) && slices.Contains(a.lengthsLeft(afloat), way.Len()) {
					longer = append(longer, append(slices.Clip(a), way))
				}
			}
			if len(longer) > maxArrangements {
				return nil, 0
			}
		}
		if longer == nil {
			for _, a := range found {
				longer = append(longer, append(slices.Clip(a), nil))
			}
		}
		found = longer
	}

	hits, open := b.hitsAndOpenCells()
	for _, a := range found {
		wrecks := a.cells()
		switch n := faults(hits.Minus(wrecks), open.Minus(wrecks), a.lengthsLeft(afloat)); {
		case best == nil || n < fewestFaults:
			best, fewestFaults = []arrangement{a}, n
		case n == fewestFaults:
			best = append(best, a)
		}
	}
	return best, fewestFaults
}

// faults counts the ships afloat that have no room on the open cells, and the
// hits that none of them can cover. It takes each ship on its own, so it is quick.
func faults(hits, open board.Set, afloat []int) (count int) {
	uncovered := hits
	for _, length := range afloat {
		places := slices.DeleteFunc(board.Lines(open, length), hits.Contains)
		if len(places) == 0 {
			count++
		}
		for _, place := range places {
			uncovered = uncovered.Minus(place)
		}
	}
	return count + uncovered.Len()
}

func (a arrangement) cells() (cells board.Set) {
	for _, ship := range a {
		if ship != nil {
			cells = cells.Or(geometry.Set(ship.Cells()))
		}
	}
	return cells
}

// lengthsLeft returns some lengths, less one for each of the arrangement's ships.
func (a arrangement) lengthsLeft(lengths []int) []int {
	lengths = slices.Clone(lengths)
	for _, ship := range a {
		if ship == nil {
			continue
		}
		if i := slices.Index(lengths, ship.Len()); i >= 0 {
			lengths = slices.Delete(lengths, i, i+1)
		}
	}
	return lengths
}

// lengthsNotSunk returns the fleet's lengths, less the ships whose cells are marked as sunk.
func (b Board) lengthsNotSunk() []int {
	return arrangement(b.sunkShips()).lengthsLeft(b.marks.Rules.Lengths())
}

// hitsAndOpenCells returns the hits, and the cells that are marked neither as a miss nor as sunk.
func (b Board) hitsAndOpenCells() (hits, open board.Set) {
	for _, cell := range b.marks.Rules.Cells() {
		if b.isHit(cell) {
			hits = hits.Or(board.Only(geometry.Index(cell)))
		}
		if !slices.Contains(b.marks.Misses, cell.String()) {
			open = open.Or(board.Only(geometry.Index(cell)))
		}
	}
	return hits, open.Minus(arrangement(b.sunkShips()).cells())
}

// Settled returns the board with each wreck marked as a sunk ship, if the other
// wrecks and the marks near it leave it one way to lie. It counts no odds, and
// no fleet need fit the marks. It is for showing: enter further marks on b.
func (b Board) Settled() Board {
	if len(b.wrecks) == 0 {
		return b
	}
	best, _ := b.arrangements()
	if best == nil {
		return b
	}
	shared := slices.Clone(best[0])
	for _, a := range best {
		for i := range a {
			if a[i] != shared[i] {
				shared[i] = nil
			}
		}
	}
	return b.withSunk(shared)
}

func (b Board) withSunk(ships arrangement) Board {
	for _, ship := range ships {
		if ship != nil {
			b = b.with(mark{ship: ship, word: engine.Sunk.String()})
		}
	}
	return b.reread()
}

// explain returns the most exact reason why no fleet fits: one that holds
// however the wrecks lie, or else err.
func (b Board) explain(err error) error {
	if len(b.wrecks) == 0 {
		return err
	}
	best, faults := b.arrangements()
	if faults == 0 && len(best) != 1 {
		return err // Each arrangement would take a whole count.
	}
	var shared error
	for _, a := range best {
		_, _, why := b.withSunk(a).count()
		if why == nil || shared != nil && engine.MessageOf(why) != engine.MessageOf(shared) {
			return err
		}
		shared = why
	}
	return shared
}
