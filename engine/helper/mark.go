package helper

import (
	"slices"
	"strconv"

	"battleship/engine"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// A mark is one line.
type mark struct {
	ship   *engine.Ship // of one cell, unless the word is "sunk"
	word   string
	length int // of a sinking, or typed.UnknownLength; otherwise 0
}

func (m mark) cell() engine.Cell { return m.ship.Cells()[0] }

func (m mark) String() string {
	line := m.ship.String() + " " + m.word
	switch {
	case m.length == typed.UnknownLength:
		return line + " ?"
	case m.length > 0:
		return line + " " + strconv.Itoa(m.length)
	}
	return line
}

func readMark(rules engine.Rules, line string) (mark, error) {
	if err := refusal.CheckLength(line); err != nil {
		return mark{}, err
	}
	m, ok := typed.ReadMark(line)
	if !ok {
		return mark{}, refuse(typed.NoMark(line))
	}
	ship, err := rules.ReadShip(m.Place)
	if err == nil && ship.Len() > 1 && (m.Word != engine.Sunk.String() || m.Length != 0) {
		err = refuse(message.New("mark-needs-one-cell"))
	}
	return mark{ship, m.Word, m.Length}, err
}

// An Entry is what typed text adds to a board.
type Entry struct {
	// Lines are tidy, for Read.
	Lines []string
	// Lengths lists those that the last line's ship could have, if there are
	// several and the text gave none. The line is then "CELL sunk ?".
	Lengths []int
	// Longer is set if the last line takes in a ship that was marked as sunk, and
	// so needs the player to confirm it.
	Longer bool
}

// Enter reads one mark, or several with semicolons between, as people type
// them. It refuses all of them if one cannot be read, or sinks a ship that the
// fleet does not have.
func (b Board) Enter(text string) (Entry, error) {
	if err := refusal.CheckLength(text); err != nil {
		return Entry{}, err
	}
	var entry Entry
	var previous mark
	for _, line := range typed.Marks(text) {
		m, err := readMark(b.notes.Rules, line)
		if err == nil && entry.Longer {
			err = refuse(message.New("mark-lengthens-sunk", "cells", message.Cells(previous.ship.String())))
		}
		entry.Lengths = nil
		if err == nil && m.word == engine.Sunk.String() {
			m, err = b.sink(m, &entry)
		}
		if err != nil {
			return Entry{}, err
		}
		b, previous = b.with(m).reread(), m
		entry.Lines = append(entry.Lines, m.String())
	}
	return entry, nil
}

// sink checks a mark of "sunk", and returns it with the ship's cells if they are certain.
func (b Board) sink(m mark, entry *Entry) (mark, error) {
	rules := b.notes.Rules
	if sides, _ := rules.MayTouch(); m.ship.Len() == 1 && sides {
		return b.sinkWhereShipsMayTouch(m, entry)
	}
	if m.ship.Len() == 1 {
		// Hits side by side are one ship, and so are a sunk ship and a hit beside it.
		cell := m.cell()
		m.ship = b.longestRun(cell, func(c engine.Cell) bool { return b.isHit(c) || b.sunkOn(c) != nil })
		for _, other := range b.sunkShips() {
			inRun := func(c engine.Cell) bool { return slices.Contains(m.ship.Cells(), c) }
			if slices.ContainsFunc(other.Cells(), inRun) && !all(other.Cells(), inRun) {
				return m, refuse(message.New("mark-touches-sunk", "cell", cell.String(), "cells", message.Cells(other.String())))
			}
			entry.Longer = entry.Longer || all(other.Cells(), inRun) && other.Len() < m.ship.Len()
		}
		if m.length > 0 && m.length != m.ship.Len() {
			return m, refuse(message.New("mark-wrong-ship", "cell", cell.String(),
				"ship", message.Ship(rules, m.ship.Len()), "named", message.Ship(rules, m.length)))
		}
		m.length = 0
	}
	if b.with(m).reread().afloat(m.ship.Len()) < 0 {
		return m, refuse(message.New("mark-not-afloat-on", "ship", message.Ship(rules, m.ship.Len()), "cells", message.Cells(m.ship.String())))
	}
	return m, nil
}

// sinkWhereShipsMayTouch is sink for rules under which the hits beside a cell may
// belong to other ships.
func (b Board) sinkWhereShipsMayTouch(m mark, entry *Entry) (mark, error) {
	rules := b.notes.Rules
	noLengthGiven := m.length == 0
	if noLengthGiven {
		m.length = typed.UnknownLength
	}
	after := b.with(m).reread()
	last := len(after.sinkings) - 1
	others := after
	others.sinkings = after.sinkings[:last]

	var lengths []int
	for _, way := range after.ways(after.sinkings[last]) {
		if others.afloat(way.Len()) > 0 && !slices.Contains(lengths, way.Len()) {
			lengths = append(lengths, way.Len())
		}
	}
	if m.length > 0 && others.afloat(m.length) <= 0 {
		return m, refuse(message.New("mark-not-afloat", "ship", message.Ship(rules, m.length)))
	}
	if lengths == nil && m.length > 0 {
		return m, refuse(message.New("mark-needs-hits-of-ship", "ship", message.Ship(rules, m.length), "cell", m.cell().String()))
	}
	if lengths == nil {
		return m, refuse(message.New("mark-needs-hits", "cell", m.cell().String()))
	}
	if noLengthGiven && len(lengths) > 1 {
		entry.Lengths = lengths
	}
	return m, nil
}

// longestRun returns the longest line through a cell whose other cells are all of some kind.
func (b Board) longestRun(cell engine.Cell, isPart func(engine.Cell) bool) (longest *engine.Ship) {
	rows, cols := b.notes.Rules.Size()
	for length := 1; length <= max(rows, cols); length++ {
		for _, ship := range geometry.ShipsThrough(b.notes.Rules, cell, length) {
			if all(ship.Cells(), func(c engine.Cell) bool { return c == cell || isPart(c) }) {
				longest = ship
			}
		}
	}
	return longest
}

func (b Board) sunkShips() (ships []*engine.Ship) {
	for _, line := range b.notes.Sunk {
		ship, _ := b.notes.Rules.ParseShip(line) // A tidy line cannot be refused.
		ships = append(ships, ship)
	}
	return ships
}

// sunkOn returns the sunk ship on a cell, or nil.
func (b Board) sunkOn(cell engine.Cell) *engine.Ship {
	for _, ship := range b.sunkShips() {
		if slices.Contains(ship.Cells(), cell) {
			return ship
		}
	}
	return nil
}

// afloat counts the fleet's ships of a length, less those known to have sunk.
func (b Board) afloat(length int) (count int) {
	for _, other := range b.notes.Rules.Lengths() {
		if other == length {
			count++
		}
	}
	for _, ship := range b.sunkShips() {
		if ship.Len() == length {
			count--
		}
	}
	for _, s := range b.sinkings {
		if s.length == length {
			count--
		}
	}
	return count
}
