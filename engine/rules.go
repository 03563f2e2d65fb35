package engine

import (
	"slices"
	"strconv"

	"battleship/engine/internal/board"
	"battleship/engine/internal/typed"
)

// Rules is one of the three games. Rules compare with ==, and the zero value
// is Mini.
type Rules struct{ id uint8 }

var (
	// Mini is 4 cells wide and 3 high, with three ships of one cell that may
	// touch at corners only. A cell's letter is its column.
	Mini = Rules{0}
	// Classic is 10×10, with ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells
	// that never touch. A cell's letter is its row. A hit earns another shot.
	Classic = Rules{1}
	// FiveShips is 10×10, with ships of 5, 4, 3, 3 and 2 cells that may touch.
	// A cell's letter is its row. The turn passes after every shot.
	FiveShips = Rules{2}
)

type preset struct {
	name           string
	rows, cols     int
	lengths        []int // longest first
	sides, corners bool  // where ships may touch
	letteredCols   bool
	fireAgain      bool
	shipName       string // of every ship, if ships are not named by length
}

var presets = [...]preset{
	{name: "mini", rows: 3, cols: 4, lengths: []int{1, 1, 1}, corners: true, letteredCols: true, shipName: "battleship"},
	{name: "classic", rows: 10, cols: 10, lengths: []int{4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, fireAgain: true},
	{name: "five-ships", rows: 10, cols: 10, lengths: []int{5, 4, 3, 3, 2}, sides: true, corners: true},
}

var boards = func() (boards [len(presets)]board.Board) {
	for i, p := range presets {
		boards[i] = board.New(p.rows, p.cols, p.sides, p.corners)
	}
	return boards
}()

func (r Rules) preset() *preset     { return &presets[r.id] }
func (r Rules) board() *board.Board { return &boards[r.id] }

// ParseRules returns the rules named "mini", "classic" or "five-ships".
func ParseRules(name string) (Rules, error) {
	if err := checkLength(name); err != nil {
		return Rules{}, err
	}
	for id := range presets {
		if presets[id].name == name {
			return Rules{uint8(id)}, nil
		}
	}
	return Rules{}, &Error{ErrUnknownRules, "The rules are mini, classic or five-ships, not " + typed.Quote(name) + "."}
}

// String returns the name that ParseRules reads.
func (r Rules) String() string { return r.preset().name }

// Size returns the board's height and width.
func (r Rules) Size() (rows, cols int) { return r.preset().rows, r.preset().cols }

// Lengths returns the length of each ship of a fleet, longest first.
func (r Rules) Lengths() []int { return slices.Clone(r.preset().lengths) }

// MayTouch reports whether two ships may lie side by side, and whether they
// may meet at a corner.
func (r Rules) MayTouch() (sides, corners bool) { return r.preset().sides, r.preset().corners }

// FireAgain reports whether, in a battle, a hit earns another shot.
func (r Rules) FireAgain() bool { return r.preset().fireAgain }

// ShipName returns what a ship of a length is called, such as "cruiser".
func (r Rules) ShipName(length int) string {
	names := [...]string{"patrol boat", "destroyer", "cruiser", "battleship", "carrier"}
	switch {
	case length < 1 || length > len(names):
		return "ship of " + strconv.Itoa(length) + " cells"
	case r.preset().shipName != "":
		return r.preset().shipName
	}
	return names[length-1]
}

func checkLength(text string) error {
	if typed.TooLong(text) {
		return &Error{ErrTooLong, typed.TooLongDetail}
	}
	return nil
}
