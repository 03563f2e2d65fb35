package bot

import (
	"battleship/engine"
	"battleship/engine/internal/board"
)

// A placement is where a ship lies: its cells, and how near the other ships are.
type placement struct {
	cells  board.Set
	length int
	gap    int
}

// The gaps between a ship and the nearest other.
const (
	sideBySide = iota
	cornerToCorner
	oneCellBetween
	distant
)

// surroundings holds, for each gap but distant, the cells within that gap of some ships.
type surroundings [distant]board.Set

func surroundingsOf(rules engine.Rules, ships board.Set) surroundings {
	rows, cols := rules.Size()
	sides, around := board.New(rows, cols, false, true), board.New(rows, cols, false, false)
	return surroundings{sides.Zone(ships), around.Zone(ships), around.Zone(around.Zone(ships))}
}

func (s *surroundings) gapTo(ship board.Set) (gap int) {
	for gap < distant && !s[gap].Intersects(ship) {
		gap++
	}
	return gap
}

// A feature is something to measure of a placement, such as whether it reaches the
// edge. Most are yes or no, as 1 or 0. A numeric one can have any value.
type feature struct {
	// often is the habit shown by values higher than chance gives, and seldom by lower ones.
	often, seldom Habit
	// threshold is the log-likelihood ratio, in nats, that chance alone seldom reaches.
	// The more features there are of a kind, the higher it is, to allow for multiple tests.
	threshold float64
	of        func(placement) float64
	numeric   bool
}

func (f feature) isAboutEdges() bool { return f.often == Edges || f.often == Middle }

// featuresOf lists all that the expert looks for, given the places that a player has used twice.
func featuresOf(rules engine.Rules, reused []board.Set) (features []feature) {
	rows, cols := rules.Size()
	add := func(often, seldom Habit, threshold float64, has func(placement) bool) {
		features = append(features, feature{often, seldom, threshold, func(p placement) float64 {
			if has(p) {
				return 1
			}
			return 0
		}, false})
	}
	// reaching asks whether a placement has a cell in some part of the board.
	reaching := func(in func(row, col int) bool) func(placement) bool {
		var part board.Set
		for i := range rows * cols {
			if in(i/cols, i%cols) {
				part = part.Or(board.Only(board.Index(i/cols, i%cols)))
			}
		}
		return func(p placement) bool { return p.cells.Intersects(part) }
	}

	// These add up how far inside the edge a placement's cells lie, counting up to a limit.
	for _, limit := range []int{1, board.Stride} {
		features = append(features, feature{Middle, Edges, 4, func(p placement) (depth float64) {
			for cells := p.cells; !cells.Empty(); cells = cells.Rest() {
				row, col := board.RowCol(cells.First())
				depth += float64(min(inset(row, rows), inset(col, cols), limit))
			}
			return depth
		}, true})
	}
	for depth := range 3 {
		outer := reaching(func(row, col int) bool { return inset(row, rows) <= depth || inset(col, cols) <= depth })
		add(Edges, Middle, 5, outer)
		add(Edges, Middle, 5.5, func(p placement) bool { return p.length > 1 && outer(p) })
		inner := reaching(func(row, col int) bool { return inset(row, rows) > depth && inset(col, cols) > depth })
		add(Middle, Edges, 5, inner)
		add(Edges, Middle, 5.5, func(p placement) bool { return p.length > 1 && !inner(p) })
		add(Corners, Gaps, 5.5, reaching(func(row, col int) bool { return inset(row, rows) <= depth && inset(col, cols) <= depth }))
	}
	// side adds a feature for the band within some depth of one edge. Using a wide
	// band shows no liking for this side, and avoiding a narrow one shows none for
	// the other side, so those habits are named Gaps.
	side := func(this, other Habit, depth, size int, in func(row, col int) bool) {
		if 3*depth > 2*size {
			this = Gaps
		}
		if 3*depth < size {
			other = Gaps
		}
		add(this, other, 6.5, reaching(in))
	}
	for depth := 1; depth < max(rows, cols); depth++ {
		side(Top, Bottom, depth, rows, func(row, _ int) bool { return row < depth })
		side(Bottom, Top, depth, rows, func(row, _ int) bool { return row >= rows-depth })
		side(Left, Right, depth, cols, func(_, col int) bool { return col < depth })
		side(Right, Left, depth, cols, func(_, col int) bool { return col >= cols-depth })
	}
	for i := range rows * cols {
		atRow, atCol := i/cols, i%cols
		for _, reach := range []int{0, 2} {
			add(Spots, Gaps, 8, reaching(func(row, col int) bool {
				return max(row-atRow, atRow-row)+max(col-atCol, atCol-col) <= reach
			}))
		}
	}
	for _, place := range reused {
		add(Spots, Gaps, 9, func(p placement) bool { return p.cells == place })
	}

	add(Across, Down, 4.5, func(p placement) bool { return p.length > 1 && board.Direction(p.cells) == 1 })
	add(Down, Across, 4.5, func(p placement) bool { return p.length > 1 && board.Direction(p.cells) != 1 })
	for gap := range distant {
		// Both ships of a pair have the same gap, which doubles the test statistic.
		add(Close, Apart, 8, func(p placement) bool { return p.gap <= gap })
	}
	return features
}

// inset is how many cells lie between a row or a column and the nearer edge.
func inset(at, size int) int { return min(at, size-1-at) }
