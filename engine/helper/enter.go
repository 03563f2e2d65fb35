package helper

import (
	"slices"
	"strconv"

	"battleship/engine"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/layouts"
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

// sinkingMark returns the mark "CELL sunk ?".
func (b Board) sinkingMark(cell engine.Cell) mark {
	ship, _ := b.marks.Rules.Ship(cell, 1, false)
	return mark{ship, engine.Sunk.String(), typed.UnknownLength}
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
	if err == nil && m.Length == typed.NamedLength {
		m.Length, err = lengthOf(rules, m.Name)
	}
	return mark{ship, m.Word, m.Length}, err
}

// lengthOf returns the length of the ship that has a name.
func lengthOf(rules engine.Rules, name string) (int, error) {
	// Games differ over the submarine. With the fleet of the box, it is the second ship of 3.
	if name == "submarine" && slices.Equal(rules.Lengths(), engine.FiveShips.Lengths()) {
		return 3, nil
	}
	for length := 1; length <= layouts.MaxLength; length++ {
		if rules.ShipName(length) == name {
			return length, nil
		}
	}
	return 0, refuse(message.New("mark-name-unknown", "text", name))
}

// An Entry is what typed text adds to a board.
type Entry struct {
	// Lines are tidy, for Read.
	Lines []string
	// Lengths lists those that the last line's ship could have, if there are
	// several and the text gave none. The line is then "CELL sunk ?". Such a line
	// is added for an earlier sinking too, if new hits let its ship be another.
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
	before := b
	for _, line := range typed.Marks(text) {
		m, err := readMark(b.marks.Rules, line)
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
	if entry.Lengths == nil {
		b.reopen(before, &entry)
	}
	return entry, nil
}

// reopen asks again for the length of a wreck that nobody has named, if the hits
// allow it one that they did not allow before.
func (b Board) reopen(before Board, entry *Entry) {
	for i, s := range b.wrecks {
		if s.length != typed.UnknownLength || !slices.Contains(before.wrecks, s) {
			continue
		}
		old := lengthsOf(before.ways(s))
		isNew := func(length int) bool { return !slices.Contains(old, length) }
		if !slices.ContainsFunc(lengthsOf(b.ways(s)), isNew) {
			continue
		}
		best, _ := b.arrangements()
		if lengths := lengthsOf(shipsFor(best, i)); len(lengths) > 1 && slices.ContainsFunc(lengths, isNew) {
			entry.Lines, entry.Lengths = append(entry.Lines, b.sinkingMark(s.cell).String()), lengths
			return
		}
	}
}

// sink checks a mark of "sunk", and returns it with the ship's cells if they are certain.
func (b Board) sink(m mark, entry *Entry) (mark, error) {
	rules := b.marks.Rules
	if m.ship.Len() == 1 && b.sidesMayTouch() {
		return b.sinkWhereShipsMayTouch(m, entry)
	}
	cell, onOneCell := m.cell(), m.ship.Len() == 1
	if onOneCell {
		// Hits side by side are one ship, and so are a sunk ship and a hit beside it.
		m.ship = b.runThrough(cell)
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
	if onOneCell && !entry.Longer && b.struck.Has(geometry.Index(cell)) {
		return b.sinkingMark(cell), nil // The ship's cells would not tell where it sank.
	}
	return m, nil
}

// sinkWhereShipsMayTouch is sink for rules under which the hits beside a cell may
// belong to other ships.
func (b Board) sinkWhereShipsMayTouch(m mark, entry *Entry) (mark, error) {
	rules := b.marks.Rules
	noLengthGiven := m.length == 0
	if noLengthGiven {
		m.length = typed.UnknownLength
	}
	after := b.with(m).reread()
	last := len(after.wrecks) - 1
	others := after
	others.wrecks = after.wrecks[:last]

	lengths := slices.DeleteFunc(lengthsOf(after.ways(after.wrecks[last])), func(length int) bool { return others.afloat(length) <= 0 })
	best, _ := after.arrangements()
	fitting := shipsFor(best, last)
	if cell, found := b.wreckOver(m.cell()); found && noLengthGiven && best != nil && (fitting == nil || best[0][after.sinkingOn(cell)] == nil) {
		// A second ship cannot have sunk here beside that wreck, so the player means the wreck.
		ship, _ := rules.Ship(cell, 1, false)
		return b.sinkWhereShipsMayTouch(mark{ship: ship, word: m.word}, entry)
	}
	if m.length > 0 && others.afloat(m.length) <= 0 {
		return m, refuse(message.New("mark-not-afloat", "ship", message.Ship(rules, m.length)))
	}
	if len(lengths) == 0 && m.length > 0 {
		return m, refuse(message.New("mark-needs-hits-of-ship", "ship", message.Ship(rules, m.length), "cell", m.cell().String()))
	}
	if len(lengths) == 0 {
		return m, refuse(message.New("mark-needs-hits", "cell", m.cell().String()))
	}
	if fitting != nil {
		lengths = lengthsOf(fitting)
	}
	if noLengthGiven && len(lengths) > 1 {
		entry.Lengths = lengths
	}
	return m, nil
}

// shipsFor returns the ships that some arrangements have for one wreck.
func shipsFor(arrangements []arrangement, wreck int) (ships []*engine.Ship) {
	for _, a := range arrangements {
		if a[wreck] != nil {
			ships = append(ships, a[wreck])
		}
	}
	return ships
}

// lengthsOf returns the different lengths of some ships, longest first.
func lengthsOf(ships []*engine.Ship) (lengths []int) {
	for length := layouts.MaxLength; length > 0; length-- {
		if slices.ContainsFunc(ships, func(ship *engine.Ship) bool { return ship.Len() == length }) {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

// wreckOver returns where a wreck sank that could also lie on another cell.
func (b Board) wreckOver(cell engine.Cell) (sankOn engine.Cell, found bool) {
	for _, s := range b.wrecks {
		if s.cell != cell && arrangement(b.ways(s)).cells().Has(geometry.Index(cell)) {
			return s.cell, true
		}
	}
	return sankOn, false
}

// sinkingOn returns the index of the sinking on a cell, or -1.
func (b Board) sinkingOn(cell engine.Cell) int {
	return slices.IndexFunc(b.sinkings, func(s sinking) bool { return s.cell == cell })
}

func (b Board) sunkShips() (ships []*engine.Ship) {
	for _, line := range b.marks.Sunk {
		ship, _ := b.marks.Rules.ParseShip(line) // A tidy line cannot be refused.
		ships = append(ships, ship)
	}
	return ships
}

// afloat counts the fleet's ships of a length, less those known to have sunk.
func (b Board) afloat(length int) (count int) {
	for _, other := range b.marks.Rules.Lengths() {
		if other == length {
			count++
		}
	}
	for _, ship := range b.sunkShips() {
		if ship.Len() == length {
			count--
		}
	}
	for _, s := range b.wrecks {
		if s.length == length {
			count--
		}
	}
	return count
}
