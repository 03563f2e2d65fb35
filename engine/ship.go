package engine

import (
	"errors"
	"strings"

	"battleship/engine/internal/board"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// A Ship is a straight line of cells, each intact or hit. It does not know its
// field, but one that a Field returned shows the hits it takes there.
type Ship struct {
	rules       Rules
	cells, hits board.Set
}

// ParseShip reads a line that names each cell of a ship, in any order, such as
// "a1-a2-a3". Dashes of any length will do, with or without spaces. Whether
// the rules' fleet has such a ship is not checked.
func (r Rules) ParseShip(line string) (*Ship, error) {
	if err := refusal.CheckLength(line); err != nil {
		return nil, err
	}
	return r.readShip(line, typed.Split(typed.Clean(line), "-"), false)
}

// readShip makes a ship of the cells that the pieces of a line name. If ends is
// true, two cells may be its ends.
func (r Rules) readShip(line string, pieces []string, ends bool) (*Ship, error) {
	text := typed.Excerpt(typed.Trim(typed.Clean(line), ""))
	ship := &Ship{rules: r}
	for _, piece := range pieces {
		cell, err := r.ParseCell(piece)
		if err != nil && len(pieces) > 1 {
			err = r.refuseCellOfShip(text, MessageOf(err))
		}
		if err != nil {
			return nil, err
		}
		if ship.cells.Intersects(cell.set()) {
			return nil, refusal.New(ErrCellTwice, message.New("ship-cell-twice", "text", text, "cell", cell.String()))
		}
		ship.cells = ship.cells.Or(cell.set())
	}

	cells := ship.Cells()
	across, down := true, true
	for _, cell := range cells {
		across = across && cell.Row() == cells[0].Row()
		down = down && cell.Col() == cells[0].Col()
	}
	if !across && !down {
		return nil, refusal.New(ErrNotStraight, message.New("ship-not-straight", "text", text))
	}
	if ends && len(cells) == 2 {
		ship.cells = lineBetween(cells[0], cells[1])
	}
	if ship.cells != board.Line(ship.cells.First(), ship.Len(), board.Direction(ship.cells)) {
		return nil, refusal.New(ErrGap, message.New("ship-has-gap", "text", text))
	}
	return ship, nil
}

// refuseCellOfShip says in which ship's text a cell could not be read.
func (r Rules) refuseCellOfShip(text string, cause Message) error {
	if cause.Key() == "cell-missing" {
		return refusal.New(ErrInvalidCell, message.New("ship-cell-missing", "text", text, "last", r.lastCell().String()))
	}
	return refusal.New(ErrInvalidCell, message.New("ship-cell-invalid", "text", text, "cause", cause))
}

// lineBetween takes two cells of one row or column, in reading order.
func lineBetween(first, last Cell) board.Set {
	if first.Row() == last.Row() {
		return board.Line(int(first.index), last.Col()-first.Col()+1, 1)
	}
	return board.Line(int(first.index), last.Row()-first.Row()+1, board.Stride)
}

// ReadShip is ParseShip for a ship as people write one down. Its two ends are
// enough, and colons, commas or spaces may stand between its cells.
func (r Rules) ReadShip(line string) (*Ship, error) {
	ship, err := r.ParseShip(line)
	if err == nil || errors.Is(err, ErrTooLong) {
		return ship, err
	}
	return r.readShip(line, typed.Cells(line), true)
}

// Ship returns the ship of a length that lies across or down from a cell of
// these rules, and whether all of it is on the board.
func (r Rules) Ship(first Cell, length int, down bool) (*Ship, bool) {
	row, col := first.Row(), first.Col()+length-1
	if down {
		row, col = first.Row()+length-1, first.Col()
	}
	last, ok := r.Cell(row, col)
	if !ok || length < 1 || first.rules != r {
		return nil, false
	}
	return &Ship{rules: r, cells: lineBetween(first, last)}, true
}

// Len returns how many cells the ship has.
func (s Ship) Len() int { return s.cells.Len() }

// Name returns what the ship is called, such as "cruiser".
func (s Ship) Name() string { return s.rules.ShipName(s.Len()) }

// Cells returns the ship's cells in ascending order.
func (s Ship) Cells() []Cell { return s.rules.cells(s.cells) }

// Intact returns the cells that have not been hit.
func (s Ship) Intact() []Cell { return s.rules.cells(s.cells.Minus(s.hits)) }

// Hits returns the cells that have been hit.
func (s Ship) Hits() []Cell { return s.rules.cells(s.hits) }

// Afloat reports whether any cell is intact.
func (s Ship) Afloat() bool { return s.hits != s.cells }

// String returns the line that ParseShip reads, such as "A1-A2-A3".
func (s Ship) String() string { return join(s.Cells(), "-") }

func join[T interface{ String() string }](items []T, separator string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return strings.Join(words, separator)
}

// cellsValue and lengthValue are the ship's cells and its length, as values of a Message.
func (s Ship) cellsValue() any  { return message.Cells(s.String()) }
func (s Ship) lengthValue() any { return message.Ship(s.rules, s.Len()) }
