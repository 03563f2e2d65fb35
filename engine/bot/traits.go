package bot

import (
	"battleship/engine"
	"battleship/engine/internal/board"
)

// A spot is where a ship lies: its cells, and how near the other ships are.
type spot struct {
	cells  board.Set
	length int
	gap    int
}

// The gaps between a ship and the nearest other.
const (
	sideBySide = iota
	cornerToCorner
	oneCellApart
	farApart
)

// rings holds, for each gap but the last, the cells that are no further from some ships.
type rings [farApart]board.Set

func ringsRound(rules engine.Rules, ships board.Set) rings {
	rows, cols := rules.Size()
	sides, around := board.New(rows, cols, false, true), board.New(rows, cols, false, false)
	return rings{sides.Zone(ships), around.Zone(ships), around.Zone(around.Zone(ships))}
}

func (r *rings) gapTo(ship board.Set) (gap int) {
	for gap < farApart && !r[gap].Meets(ship) {
		gap++
	}
	return gap
}

// A trait is a question to ask of a spot, such as whether it reaches the edge.
type trait struct {
	// The habits of saying yes more often than chance would, and less often.
	often, seldom Habit
	// doubt is the surprise, in nats, that chance alone seldom brings. The more
	// traits there are of a kind, the more it takes to believe in one.
	doubt float64
	has   func(spot) bool
}

func (t trait) isAboutEdges() bool { return t.often == Edges || t.often == Middle }

// traitsOf lists all that the expert looks for, given the places that a player has used twice.
func traitsOf(rules engine.Rules, reused []board.Set) (traits []trait) {
	rows, cols := rules.Size()
	add := func(often, seldom Habit, doubt float64, has func(spot) bool) {
		traits = append(traits, trait{often, seldom, doubt, has})
	}
	// reaching asks whether a spot has a cell in some part of the board.
	reaching := func(in func(row, col int) bool) func(spot) bool {
		var part board.Set
		for i := range rows * cols {
			if in(i/cols, i%cols) {
				part = part.Or(board.Only(board.Index(i/cols, i%cols)))
			}
		}
		return func(s spot) bool { return s.cells.Meets(part) }
	}

	for depth := range 3 {
		outer := reaching(func(row, col int) bool { return inset(row, rows) <= depth || inset(col, cols) <= depth })
		add(Edges, Middle, 4, outer)
		add(Edges, Middle, 4.5, func(s spot) bool { return s.length > 1 && outer(s) })
		inner := reaching(func(row, col int) bool { return inset(row, rows) > depth && inset(col, cols) > depth })
		add(Middle, Edges, 4, inner)
		add(Edges, Middle, 4.5, func(s spot) bool { return s.length > 1 && !inner(s) })
		add(Corners, Gaps, 5.5, reaching(func(row, col int) bool { return inset(row, rows) <= depth && inset(col, cols) <= depth }))
	}
	for cut := 1; cut < max(rows, cols); cut++ {
		add(Top, Bottom, 6.5, reaching(func(row, _ int) bool { return row < cut }))
		add(Bottom, Top, 6.5, reaching(func(row, _ int) bool { return row >= cut }))
		add(Left, Right, 6.5, reaching(func(_, col int) bool { return col < cut }))
		add(Right, Left, 6.5, reaching(func(_, col int) bool { return col >= cut }))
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
		add(Spots, Gaps, 9, func(s spot) bool { return s.cells == place })
	}

	add(Across, Down, 4.5, func(s spot) bool { return s.length > 1 && board.Step(s.cells) == 1 })
	add(Down, Across, 4.5, func(s spot) bool { return s.length > 1 && board.Step(s.cells) != 1 })
	for gap := range farApart {
		// Both ships of a pair answer alike, which doubles any surprise.
		add(Close, Apart, 8, func(s spot) bool { return s.gap <= gap })
	}
	return traits
}

// inset is how many cells lie between a row or a column and the nearer edge.
func inset(at, size int) int { return min(at, size-1-at) }
