// Package geometry is what the packages built on engine share about its cells and
// rules: their bitboards and their distances.
package geometry

import (
	"slices"

	"battleship/engine/internal/board"
)

// A Cell is an engine.Cell.
type Cell interface {
	Row() int
	Col() int
}

// Rules are engine.Rules.
type Rules interface {
	Size() (rows, cols int)
	MayTouch() (sides, corners bool)
	Lengths() []int
}

// Index returns a cell's index on a bitboard.
func Index[C Cell](c C) int { return board.Index(c.Row(), c.Col()) }

// Set returns the bitboard of some cells.
func Set[C Cell](cells []C) (s board.Set) {
	for _, cell := range cells {
		s = s.Or(board.Only(Index(cell)))
	}
	return s
}

// Board returns the board of some rules.
func Board[R Rules](rules R) board.Board {
	rows, cols := rules.Size()
	sides, corners := rules.MayTouch()
	return board.New(rows, cols, sides, corners)
}

// Distance returns how many rows, and how many columns, one cell is from another.
func Distance[C Cell](a, b C) (rows, cols int) {
	return max(a.Row()-b.Row(), b.Row()-a.Row()), max(a.Col()-b.Col(), b.Col()-a.Col())
}

// Adjacent reports whether two cells share a side.
func Adjacent[C Cell](a, b C) bool {
	rows, cols := Distance(a, b)
	return rows+cols == 1
}

// SameFleets reports whether two sets of rules allow the same fleets, so that they
// differ at most in when the turn passes.
func SameFleets[R Rules](a, b R) bool {
	aSides, aCorners := a.MayTouch()
	bSides, bCorners := b.MayTouch()
	return aSides == bSides && aCorners == bCorners && slices.Equal(a.Lengths(), b.Lengths()) && Board(a).Cells == Board(b).Cells
}
