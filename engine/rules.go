package engine

import (
	"slices"
	"strconv"

	"battleship/engine/internal/board"
	"battleship/engine/internal/layouts"
)

// Rules are a board, a fleet that fits on it, how near its ships may lie, and
// when the turn passes. Rules compare with ==, and the zero value is Mini. Any
// others come from ParseRules.
type Rules struct{ parts parts }

// parts are the four parts of a spelling. Mini's are all zero, so read them through Rules.spec.
type parts struct {
	rows, cols uint8
	ships      layouts.ShipCounts
	touch      touch
	turn       turn
}

// A touch is how near two ships may lie.
type touch uint8

const (
	noTouch touch = iota
	cornerTouch
	anyTouch
)

// A turn is how long a side goes on firing in a battle.
type turn uint8

const (
	alternateTurn turn = iota
	againTurn
	salvoTurn
)

var (
	// Mini is 4 cells wide and 3 high, with three ships of one cell that may
	// touch at corners only. A cell's letter is its column. Under all other
	// rules it is its row.
	Mini = Rules{}
	// Classic is 10×10, with ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells
	// that never touch. A hit earns another shot.
	Classic = preset("classic")
	// FiveShips is 10×10, with ships of 5, 4, 3, 3 and 2 cells that may touch.
	// The turn passes after every shot.
	FiveShips = preset("five-ships")
)

// presets are the rules that have names, beside Mini.
var presets = [...]struct{ name, spelling string }{
	{"classic", "10x10/4-3-3-2-2-2-1-1-1-1/apart/again"},
	{"five-ships", "10x10/5-4-3-3-2/touching/alternate"},
	{"9x9", "9x9/4-4-4-3-3-3-3-3/apart/again"},
	{"8x8", "8x8/4-3-3-3-2-2-2/apart/again"},
	{"junior", "6x6/3-2-2/touching/alternate"},
	{"salvo", "10x10/5-4-3-3-2/touching/salvo"},
}

const miniName = "mini"

var miniParts = parts{rows: 3, cols: 4, ships: layouts.ShipCounts{1: 3}, touch: cornerTouch}

// Presets returns the rules that have names, except Mini.
func Presets() []Rules { return slices.Clone(presetRules[:]) }

var presetRules = func() (rules [len(presets)]Rules) {
	for i := range presets {
		rules[i] = preset(presets[i].name)
	}
	return rules
}()

func preset(name string) Rules {
	for _, p := range presets {
		if parts, err := readSpelling(p.spelling); p.name == name && err == nil {
			return Rules{parts}
		}
	}
	panic("engine: no preset " + name)
}

func (r Rules) spec() parts {
	if r.isMini() {
		return miniParts
	}
	return r.parts
}

func (r Rules) isMini() bool { return r.parts.rows == 0 }

func (r Rules) board() board.Board {
	rows, cols := r.Size()
	sides, corners := r.MayTouch()
	return board.New(rows, cols, sides, corners)
}

// layouts returns the problem of laying the whole fleet on an empty board.
func (r Rules) layouts() *layouts.Problem {
	return layouts.Within(r.board(), r.spec().ships, r.board().Cells, board.Set{})
}

// String returns the rules' name or, if they have none, their Spelling.
func (r Rules) String() string {
	for i, rules := range presetRules {
		if r == rules {
			return presets[i].name
		}
	}
	return r.Spelling()
}

// Size returns the board's height and width.
func (r Rules) Size() (rows, cols int) {
	p := r.spec()
	return int(p.rows), int(p.cols)
}

// Lengths returns the length of each ship of a fleet, longest first.
func (r Rules) Lengths() []int {
	lengths := make([]int, 0, layouts.MaxShips)
	for length := layouts.MaxLength; length > 0; length-- {
		for range r.spec().ships[length] {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

// MayTouch reports whether two ships may lie side by side, and whether they
// may meet at a corner.
func (r Rules) MayTouch() (sides, corners bool) {
	touch := r.spec().touch
	return touch == anyTouch, touch != noTouch
}

// FireAgain reports whether, in a battle, a hit earns another shot.
func (r Rules) FireAgain() bool { return r.parts.turn == againTurn }

// Salvo reports whether, in a battle, a turn is a volley: one shot for each of
// the shooter's ships afloat, all chosen before any is answered.
func (r Rules) Salvo() bool { return r.parts.turn == salvoTurn }

// ShipName returns what a ship of a length is called, such as "cruiser".
func (r Rules) ShipName(length int) string {
	names := [...]string{"patrol boat", "destroyer", "cruiser", "battleship", "carrier"}
	switch {
	case length < 1 || length > len(names):
		return "ship of " + strconv.Itoa(length) + " cells"
	case r.isMini():
		return "battleship"
	}
	return names[length-1]
}
