package game

import (
	"cmp"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
	"battleship/engine/odds"
)

// Notes are the marks on a board that is being played elsewhere. Unlike a
// View, they may be mistaken: no fleet need fit them.
//
// They are built from lines such as "B7 miss", "B7 hit", "B7-B8 sunk" and
// "B7 clear". A later line overrules an earlier one. Package helper builds on
// them, for a ship that sinks without its cells being told.
type Notes struct {
	Rules              engine.Rules
	Misses, Hits, Sunk []string // as engine.NewView takes them
}

type note struct {
	ship *engine.Ship // of one cell, unless the word is "sunk"
	word string
}

func (n note) String() string { return n.ship.String() + " " + n.word }

func parseNote(rules engine.Rules, line string) (note, error) {
	if err := refusal.CheckLength(line); err != nil {
		return note{}, err
	}
	m, ok := typed.ReadMark(line)
	if !ok || m.Length != 0 {
		return note{}, refusal.New(ErrBadNote, typed.NoMark(line))
	}
	ship, err := rules.ReadShip(m.Place)
	if err == nil && ship.Len() > 1 && m.Word != engine.Sunk.String() {
		err = refusal.New(ErrBadNote, message.New("note-needs-one-cell"))
	}
	return note{ship, m.Word}, err
}

// ReadNotes returns the marks that some lines leave.
func ReadNotes(rules engine.Rules, lines []string) (Notes, error) {
	notes := Notes{Rules: rules}
	for _, line := range lines {
		if err := refusal.CheckLength(line); err != nil {
			return Notes{}, err
		}
		for _, mark := range typed.Marks(line) {
			n, err := parseNote(rules, mark)
			if err != nil {
				return Notes{}, err
			}
			notes = notes.with(n)
		}
	}
	return notes, nil
}

// View returns the marks as a view, unless they contradict each other.
func (notes Notes) View() (engine.View, error) {
	return engine.NewView(notes.Rules, notes.Misses, notes.Hits, notes.Sunk)
}

// tidy spells marks that a caller has written as ReadNotes spells them.
func (notes Notes) tidy() (Notes, error) {
	for _, marks := range []*[]string{&notes.Misses, &notes.Hits, &notes.Sunk} {
		*marks = slices.Clone(*marks)
		for i, mark := range *marks {
			ship, err := notes.Rules.ParseShip(mark)
			if err != nil {
				return Notes{}, err
			}
			(*marks)[i] = ship.String()
		}
	}
	return notes, nil
}

func (notes Notes) with(n note) Notes {
	marked := typed.Split(n.ship.String(), "-")
	unmarked := func(cells []string) (rest []string) {
		for _, cell := range cells {
			if !slices.Contains(marked, cell) {
				rest = append(rest, cell)
			}
		}
		return rest
	}
	next := Notes{notes.Rules, unmarked(notes.Misses), unmarked(notes.Hits), nil}
	for _, ship := range notes.Sunk {
		cells := typed.Split(ship, "-")
		if rest := unmarked(cells); len(rest) < len(cells) {
			next.Hits = append(next.Hits, rest...) // it was not sunk after all
		} else {
			next.Sunk = append(next.Sunk, ship)
		}
	}
	switch n.word {
	case engine.Miss.String():
		next.Misses = append(next.Misses, marked...)
	case engine.Hit.String():
		next.Hits = append(next.Hits, marked...)
	case engine.Sunk.String():
		next.Sunk = append(next.Sunk, n.ship.String())
	}
	return next
}

// Meanings reads a typed line, and returns the tidy lines that it can mean.
// There is one, unless a single cell is called sunk and several ships among the
// hits could have sunk there.
//
// Deprecated: Use helper.Board.Enter, which does not make the player choose how
// a sunk ship lies.
func (notes Notes) Meanings(line string) ([]string, error) {
	n, err := parseNote(notes.Rules, line)
	if err != nil {
		return nil, err
	}
	if n.word != engine.Sunk.String() || n.ship.Len() > 1 {
		return []string{n.String()}, nil
	}
	if notes, err = notes.tidy(); err != nil {
		return nil, err
	}
	ships := notes.with(note{n.ship, engine.Hit.String()}).shipsOfHits(n.ship.Cells()[0])
	var lines []string
	for _, ship := range ships {
		sunk := note{ship, n.word}
		view, err := notes.with(sunk).View()
		if err == nil {
			_, err = odds.Of(view)
		}
		if err == nil {
			lines = append(lines, sunk.String())
		}
	}
	if lines == nil {
		// None fits. Mark the longest anyway, so that the odds can say what is wrong.
		lines = []string{note{ships[len(ships)-1], n.word}.String()}
	}
	return lines, nil
}

// shipsOfHits returns the ships through a cell that are hit all over: shortest
// first, those across before those down, and otherwise in reading order.
func (notes Notes) shipsOfHits(through engine.Cell) (ships []*engine.Ship) {
	isNoHit := func(cell engine.Cell) bool { return !slices.Contains(notes.Hits, cell.String()) }
	for length := 1; length <= notes.Rules.Lengths()[0]; length++ {
		ships = append(ships, geometry.ShipsThrough(notes.Rules, through, length)...)
	}
	ships = slices.DeleteFunc(ships, func(ship *engine.Ship) bool { return slices.ContainsFunc(ship.Cells(), isNoHit) })
	slices.SortFunc(ships, func(a, b *engine.Ship) int {
		p, q := geometry.Set(a.Cells()), geometry.Set(b.Cells())
		return cmp.Or(p.Len()-q.Len(), board.Step(p)-board.Step(q), p.First()-q.First())
	})
	return ships
}
