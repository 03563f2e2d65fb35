package engine

import (
	"io"
	"strconv"

	"battleship/engine/internal/typed"
)

// A CellState is what a cell holds and whether it was fired at.
type CellState uint8

// Each state prints as the word in quotes, and is displayed as the symbol.
const (
	Clear     CellState = iota // "clear", a space: water, not fired at
	Undamaged                  // "undamaged", 1: an intact part of a ship
	Damaged                    // "hit", x: a hit part of a ship still afloat
	Destroyed                  // "destroyed", X: a part of a sunk ship
	Missed                     // "missed", a full stop: water, fired at
)

// String returns the state's word, or else "unknown".
func (s CellState) String() string {
	return typed.Name(s, "clear", "undamaged", "hit", "destroyed", "missed")
}

func (s CellState) symbol() string { return " 1xX."[s : s+1] }

// display writes a line of column labels, then each row's label and symbols.
func display(w io.Writer, rules Rules, symbol func(Cell) string) error {
	label := func(i int, lettered bool) string {
		if lettered {
			return string(rune('A' + i))
		}
		return strconv.Itoa(i + 1)
	}
	_, cols := rules.Size()
	text := " "
	for col := range cols {
		text += " " + label(col, rules.isMini())
	}
	for _, cell := range rules.Cells() {
		if cell.Col() == 0 {
			text += "\n" + label(cell.Row(), !rules.isMini())
		}
		text += " " + symbol(cell)
	}
	_, err := io.WriteString(w, text+"\n")
	return err
}
