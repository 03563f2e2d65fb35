package engine

import (
	"io"
	"slices"
)

// A Grid is the board of the 4×3 game, row by row: "X" hides a ship and "." is
// empty. The functions that take one accept any number of ships.
type Grid [3][4]string

const gridShip, gridEmpty = "X", "."

// PlaceShips returns a grid with three ships at random, no two side by side.
// All 84 layouts are equally likely.
func PlaceShips() Grid { return RandomFleet(Mini, nil).Grid() }

// Grid returns a Mini fleet as a grid. For other rules the grid is empty.
func (f Fleet) Grid() Grid {
	var g Grid
	for _, cell := range Mini.Cells() {
		*g.at(cell) = gridEmpty
		if f.rules == Mini && slices.Contains(f.ships, cell.set()) {
			*g.at(cell) = gridShip
		}
	}
	return g
}

// Fleet returns the grid's ships as a Mini fleet, if they are one.
func (g Grid) Fleet() (Fleet, error) {
	var ships []*Ship
	for _, cell := range Mini.Cells() {
		if *g.at(cell) == gridShip {
			ships = append(ships, &Ship{rules: Mini, cells: cell.set()})
		}
	}
	return NewFleet(Mini, ships)
}

func (g *Grid) at(c Cell) *string { return &g[c.Row()][c.Col()] }

// DisplayGrid writes the grid under its column letters, each row after its
// number. Whatever is not a ship shows as empty.
func DisplayGrid(w io.Writer, g Grid) error {
	return display(w, Mini, func(c Cell) string {
		if *g.at(c) == gridShip {
			return gridShip
		}
		return gridEmpty
	})
}

// Ships counts the ships that the grid still hides.
func Ships(g Grid) int {
	count := 0
	for _, cell := range Mini.Cells() {
		if *g.at(cell) == gridShip {
			count++
		}
	}
	return count
}

// Shoot fires at a cell. If a ship is there it is removed, and the answer is
// "You sunk my battleship!"; otherwise it is "Miss!". Anything but "A1" to
// "D3", spelled just so, is ErrInvalidCell.
func Shoot(g *Grid, cell string) (string, error) {
	target, err := Mini.ParseCell(cell)
	if err != nil || target.String() != cell {
		return "", ErrInvalidCell
	}
	if *g.at(target) != gridShip {
		return missText, nil
	}
	*g.at(target) = gridEmpty
	return sunkText(Mini.ShipName(1)), nil
}
