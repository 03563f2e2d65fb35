package engine

import (
	"strconv"
	"strings"

	"battleship/engine/internal/board"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// A Cell is a place on the board of some rules. It is never off that board.
// Cells compare with ==.
type Cell struct {
	rules Rules
	index uint8
}

// Cell returns the cell in a row and a column, each counted from 0 at the top
// left, and whether the board has it.
func (r Rules) Cell(row, col int) (Cell, bool) {
	if rows, cols := r.Size(); row < 0 || row >= rows || col < 0 || col >= cols {
		return Cell{}, false
	}
	return Cell{r, uint8(board.Index(row, col))}, true
}

// Cells returns every cell of the board, in reading order.
func (r Rules) Cells() []Cell { return r.cells(r.board().Cells) }

func (r Rules) cells(set board.Set) []Cell {
	cells := make([]Cell, 0, set.Len())
	for ; !set.Empty(); set = set.Rest() {
		cells = append(cells, r.first(set))
	}
	return cells
}

func (r Rules) first(set board.Set) Cell { return Cell{r, uint8(set.First())} }

// On reports whether the cell belongs on a board of some size.
func (c Cell) On(rows, cols int) bool {
	ownRows, ownCols := c.rules.Size()
	return rows == ownRows && cols == ownCols
}

// Row returns the cell's row, 0 at the top.
func (c Cell) Row() int {
	row, _ := board.RowCol(int(c.index))
	return row
}

// Col returns the cell's column, 0 at the left.
func (c Cell) Col() int {
	_, col := board.RowCol(int(c.index))
	return col
}

// String returns the cell's name, such as "A10".
func (c Cell) String() string {
	letter, number := c.rules.swapAxes(c.Row(), c.Col())
	return string(rune('A'+letter)) + strconv.Itoa(number+1)
}

func (c Cell) set() board.Set { return board.Only(int(c.index)) }

// swapAxes turns a row and a column into a letter and a number, and back.
func (r Rules) swapAxes(a, b int) (int, int) {
	if r.isMini() {
		return b, a
	}
	return a, b
}

// ParseCell reads a cell as people type it: in any letter case, with spaces
// round or inside it, number first, with a dash or a zero before the number, in
// full-width forms, or with a full stop or a comma after it. It guesses at
// nothing else.
func (r Rules) ParseCell(text string) (Cell, error) {
	if err := refusal.CheckLength(text); err != nil {
		return Cell{}, err
	}
	name := typed.Upper(typed.StripSpace(text))
	letter, number, isName := splitName(name)
	if cell, ok := r.Cell(r.swapAxes(letter, number-1)); isName && ok {
		return cell, nil
	}
	var why Message
	switch text, last := typed.Excerpt(typed.Trim(typed.Clean(text), "")), r.lastCell().String(); {
	case text == "":
		why = message.New("cell-missing", "last", last)
	case isName:
		why = message.New("cell-off-board", "text", text, "last", last)
	case strings.ContainsFunc(name, isForeignLetter):
		why = message.New("cell-not-latin", "text", text, "last", last)
	default:
		why = message.New("not-a-cell", "text", text, "last", last)
	}
	return Cell{}, refusal.New(ErrInvalidCell, why)
}

func (r Rules) lastCell() Cell {
	rows, cols := r.Size()
	return Cell{r, uint8(board.Index(rows-1, cols-1))}
}

// isForeignLetter reports whether char is Greek or Cyrillic, and so may look like a Latin letter.
func isForeignLetter(char rune) bool { return 'Ͱ' <= char && char <= 'ӿ' }

// splitName reads one capital, counted from 0, before or after one number.
func splitName(name string) (letter, number int, ok bool) {
	if strings.HasSuffix(name, ".") || strings.HasSuffix(name, ",") {
		name = name[:len(name)-1]
	}
	if len(name) < 2 {
		return 0, 0, false
	}
	capital, digits := name[0], strings.TrimPrefix(name[1:], "-")
	if capital < 'A' {
		capital, digits = name[len(name)-1], strings.TrimSuffix(name[:len(name)-1], "-")
	}
	number = typed.Number(digits)
	isNumber := digits != "" && len(digits) <= 3 && strings.Trim(digits, "0123456789") == ""
	return int(capital - 'A'), number, 'A' <= capital && capital <= 'Z' && isNumber
}
