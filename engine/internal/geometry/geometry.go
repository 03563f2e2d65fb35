// Package geometry is what the packages built on engine share about its cells:
// their bitboards, their distances, and the ships that can lie through them.
package geometry

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
)

// Index returns a cell's index on a bitboard.
func Index(c engine.Cell) int { return board.Index(c.Row(), c.Col()) }

// Set returns the bitboard of some cells.
func Set(cells []engine.Cell) (s board.Set) {
	for _, cell := range cells {
		s = s.Or(board.Only(Index(cell)))
	}
	return s
}

// Board returns the board of some rules.
func Board(rules engine.Rules) board.Board {
	rows, cols := rules.Size()
	sides, corners := rules.MayTouch()
	return board.New(rows, cols, sides, corners)
}

// Distance returns how many rows, and how many columns, one cell is from another.
func Distance(a, b engine.Cell) (rows, cols int) {
	return max(a.Row()-b.Row(), b.Row()-a.Row()), max(a.Col()-b.Col(), b.Col()-a.Col())
}

// Adjacent reports whether two cells share a side.
func Adjacent(a, b engine.Cell) bool {
	rows, cols := Distance(a, b)
	return rows+cols == 1
}

// ShipsThrough returns every ship of a length that covers a cell: those across
// and then those down, each starting one cell further back than the last.
func ShipsThrough(rules engine.Rules, cell engine.Cell, length int) (ships []*engine.Ship) {
	for down := range min(length, 2) {
		for back := range length {
			first, onBoard := rules.Cell(cell.Row()-back*down, cell.Col()-back*(1-down))
			if ship, fits := rules.Ship(first, length, down == 1); onBoard && fits {
				ships = append(ships, ship)
			}
		}
	}
	return ships
}

// SameFleets reports whether two sets of rules allow the same fleets, so that they
// differ at most in when the turn passes.
func SameFleets(a, b engine.Rules) bool {
	aSides, aCorners := a.MayTouch()
	bSides, bCorners := b.MayTouch()
	return aSides == bSides && aCorners == bCorners && slices.Equal(a.Lengths(), b.Lengths()) && Board(a).Cells == Board(b).Cells
}
