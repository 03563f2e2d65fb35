package engine

import (
	"io"
	"slices"

	"battleship/engine/internal/board"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// A Field is one side's board: its ships, which always obey the rules, and the
// shots fired at them.
type Field struct {
	ships []*Ship
	seen  View
}

// NewField returns a field with no ships.
func NewField(rules Rules) *Field { return &Field{seen: View{rules: rules}} }

// AddShip places the ship that line names, such as "a1-a2-a3", which must have
// the given length. It is read as by Rules.ParseShip, but more strictly: with
// no comma, no zero before a number, nothing invisible and no unusual dash.
func (f *Field) AddShip(line string, length int) (*Ship, error) {
	ship, err := f.seen.rules.ParseShip(line)
	if err != nil {
		return nil, err
	}
	if !typed.Plain(line) {
		return nil, refusal.New(ErrInvalidCell, message.New("ship-not-plain", "text", typed.Excerpt(line), "cells", ship.cellsValue()))
	}
	if ship.Len() != length {
		return nil, refusal.New(ErrWrongLength, message.New("ship-wrong-length", "cells", ship.cellsValue(), "length", ship.Len(), "wanted", length))
	}
	if err := f.add(ship); err != nil {
		return nil, err
	}
	return ship, nil
}

func (f *Field) add(ship *Ship) error {
	rules := f.seen.rules
	if !f.seen.shot().Empty() {
		return refusal.New(ErrFiringBegun, message.New("firing-begun"))
	}
	if !slices.Contains(f.Unplaced(), ship.Len()) {
		return refusal.New(ErrNoSuchShip, message.New("ship-not-in-fleet", "length", ship.Len(), "cells", ship.cellsValue()))
	}
	if other := f.shipOn(ship.cells); other != nil {
		return refusal.New(ErrOverlap, message.New("ships-overlap",
			"ship", ship.lengthValue(), "cells", ship.cellsValue(), "other", other.lengthValue(), "otherCells", other.cellsValue()))
	}
	if other := f.shipOn(rules.board().Zone(ship.cells)); other != nil {
		return refusal.New(ErrTouching, message.New("ships-touch",
			"ship", ship.lengthValue(), "cells", ship.cellsValue(), "other", other.lengthValue(), "otherCells", other.cellsValue()))
	}
	f.ships = append(f.ships, ship)
	return nil
}

// shipOn returns a ship that lies on any of the cells, or nil.
func (f *Field) shipOn(cells board.Set) *Ship {
	for _, ship := range f.ships {
		if ship.cells.Intersects(cells) {
			return ship
		}
	}
	return nil
}

// Unplaced returns the lengths of the ships still to be placed, longest first.
func (f *Field) Unplaced() []int {
	lengths := f.seen.rules.Lengths()
	for _, ship := range f.ships {
		lengths = withoutOne(lengths, ship.Len())
	}
	return lengths
}

func withoutOne(lengths []int, length int) []int {
	i := slices.Index(lengths, length)
	return slices.Delete(lengths, i, i+1)
}

// Ships returns the field's ships, sunk or not, in the order of placing.
func (f *Field) Ships() []*Ship { return slices.Clone(f.ships) }

// Afloat counts the placed ships that are not sunk.
func (f *Field) Afloat() int { return len(f.ships) - len(f.seen.sunk) }

// Shoot fires at a cell. A second shot at one is refused with ErrAlreadyShot.
func (f *Field) Shoot(cell string) (Result, error) {
	target, err := f.seen.rules.ParseCell(cell)
	if err != nil {
		return Result{}, err
	}
	at := target.set()
	if f.seen.shot().Intersects(at) {
		return Result{}, refusal.New(ErrAlreadyShot, message.New("cell-already-shot", "cell", target.String()))
	}
	ship := f.shipOn(at)
	if ship == nil {
		f.seen.misses = f.seen.misses.Or(at)
		return Result{Outcome: Miss}, nil
	}
	ship.hits = ship.hits.Or(at)
	if ship.Afloat() {
		f.seen.hits = f.seen.hits.Or(at)
		return Result{Outcome: Hit}, nil
	}
	f.seen = f.seen.withSunk(ship.cells)
	return Result{Sunk, ship}, nil
}

// CellState returns the state of a cell, as the field's owner knows it.
func (f *Field) CellState(cell string) (CellState, error) {
	c, err := f.seen.rules.ParseCell(cell)
	if err != nil {
		return Clear, err
	}
	return f.state(c), nil
}

func (f *Field) state(c Cell) CellState {
	state := f.seen.State(c)
	if state == Clear && f.shipOn(c.set()) != nil {
		return Undamaged
	}
	return state
}

// View returns what the shooter has seen so far. Later shots do not change it.
func (f *Field) View() View { return f.seen }

// Display writes the field with its ships showing. To hide them, display its
// View.
func (f *Field) Display(w io.Writer) error {
	return display(w, f.seen.rules, func(c Cell) string { return f.state(c).symbol() })
}
