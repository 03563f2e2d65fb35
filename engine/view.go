package engine

import (
	"io"
	"slices"

	"battleship/engine/internal/board"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// A View is what a shooter has seen of a board: misses, hits and sunk ships.
// No hidden ship is in it, so whatever works from a View plays fair.
// A View never changes.
type View struct {
	rules     Rules
	misses    board.Set
	hits      board.Set // on ships still afloat
	sunk      []board.Set
	sunkCells board.Set // of all those ships
}

// NewView returns the view of a board marked with the given misses, hits on
// ships still afloat, and sunk ships. Marks that contradict each other are
// refused with ErrImpossible. Whether a whole fleet fits them is a question
// for package odds.
func NewView(rules Rules, misses, hits, sunk []string) (View, error) {
	v := View{rules: rules}
	sunkField := NewField(rules)
	for _, line := range sunk {
		ship, err := rules.ParseShip(line)
		if err == nil {
			err = sunkField.add(ship)
		}
		if err != nil {
			if kind := err.(*Error).Kind; kind != ErrInvalidCell && kind != ErrTooLong {
				err = refusal.New(ErrImpossible, MessageOf(err))
			}
			return View{}, err
		}
		v = v.withSunk(ship.cells)
	}
	var err error
	if v.misses, err = rules.parseCells(misses); err != nil {
		return View{}, err
	}
	if v.hits, err = rules.parseCells(hits); err != nil {
		return View{}, err
	}
	if why, found := v.contradiction(); found {
		return View{}, refusal.New(ErrImpossible, why)
	}
	return v, nil
}

// contradiction looks for a cell whose mark cannot stand beside another.
func (v View) contradiction() (why Message, found bool) {
	var cell string
	meet := func(a, b board.Set) bool {
		if !a.Intersects(b) {
			return false
		}
		cell = v.rules.first(a.And(b)).String()
		return true
	}
	switch b := v.rules.board(); {
	case meet(v.misses, v.hits):
		return message.New("miss-and-hit", "cell", cell), true
	case meet(v.misses, v.sunkCells):
		return message.New("miss-on-sunk", "cell", cell), true
	case meet(v.hits, v.sunkCells):
		return message.New("hit-on-sunk", "cell", cell), true
	case meet(v.hits, b.Zone(v.sunkCells)):
		return message.New("hit-touches-sunk", "cell", cell), true
	case meet(v.hits, b.Diagonals(v.hits)):
		return message.New("hits-diagonal", "cell", cell), true
	}
	return Message{}, false
}

func (r Rules) parseCells(names []string) (board.Set, error) {
	var set board.Set
	for _, name := range names {
		cell, err := r.ParseCell(name)
		if err != nil {
			return set, err
		}
		set = set.Or(cell.set())
	}
	return set, nil
}

func (v View) withSunk(ship board.Set) View {
	v.hits = v.hits.Minus(ship)
	v.sunkCells = v.sunkCells.Or(ship)
	v.sunk = append(slices.Clip(v.sunk), ship) // a copy: other views share the old slice
	return v
}

func (v View) shot() board.Set { return v.misses.Or(v.hits).Or(v.sunkCells) }

func (v View) ruledOut() board.Set {
	b := v.rules.board()
	return b.Zone(v.sunkCells).Or(b.Diagonals(v.hits)).Minus(v.shot())
}

func (v View) targets() board.Set {
	return v.rules.board().Cells.Minus(v.shot()).Minus(v.ruledOut())
}

// Rules returns the rules of the board.
func (v View) Rules() Rules { return v.rules }

// State returns what is known of a cell. It is Clear if not fired at, and
// never Undamaged. Nothing is known of a cell from a board of another size.
func (v View) State(c Cell) CellState {
	switch at := c.set(); {
	case !c.On(v.rules.Size()):
		return Clear
	case v.misses.Intersects(at):
		return Missed
	case v.hits.Intersects(at):
		return Damaged
	case v.sunkCells.Intersects(at):
		return Destroyed
	}
	return Clear
}

// Misses returns the shots that found water, in reading order.
func (v View) Misses() []Cell { return v.rules.cells(v.misses) }

// Hits returns the hits on ships still afloat, in reading order.
func (v View) Hits() []Cell { return v.rules.cells(v.hits) }

// RuledOut returns the cells, not fired at, that must be water because ships
// may not touch: those round a sunk ship, and those diagonal to a hit.
func (v View) RuledOut() []Cell { return v.rules.cells(v.ruledOut()) }

// Targets returns the cells neither fired at nor ruled out, in reading order.
func (v View) Targets() []Cell { return v.rules.cells(v.targets()) }

// Sunk returns the sunk ships, in the order of sinking.
func (v View) Sunk() []*Ship {
	ships := make([]*Ship, len(v.sunk))
	for i, cells := range v.sunk {
		ships[i] = &Ship{v.rules, cells, cells}
	}
	return ships
}

// Afloat returns the lengths of the rules' ships not yet sunk, longest first.
func (v View) Afloat() []int {
	lengths := v.rules.Lengths()
	for _, ship := range v.sunk {
		lengths = withoutOne(lengths, ship.Len())
	}
	return lengths
}

// Places returns every way in which one ship of a length could lie, were it
// the only one afloat. It covers targets and hits only, touches no hit that
// the rules forbid it to, and is not hit all over, or it would have sunk.
func (v View) Places(length int) []Ship {
	if length < 1 || length > board.Stride {
		return nil
	}
	b, lines := v.rules.board(), board.Lines(v.targets().Or(v.hits), length)
	places := make([]Ship, 0, len(lines))
	for _, line := range lines {
		if !v.hits.Contains(line) && !b.Zone(line).Minus(line).Intersects(v.hits) {
			places = append(places, Ship{v.rules, line, line.And(v.hits)})
		}
	}
	return places
}

// Display writes the board as Field.Display does, but with ships hidden.
func (v View) Display(w io.Writer) error {
	return display(w, v.rules, func(c Cell) string { return v.State(c).symbol() })
}
