// Package helper follows a game that is being played elsewhere, from what its
// player writes down.
//
// Its lines are such as "B7 miss", "B7 hit", "B7-B8 sunk" and "B7 clear", and a later
// one overrules an earlier one. There are two more for where ships may touch and
// an opponent says only which ship sank: "E5 sunk 3" and "E5 sunk ?". That ship
// covers the cell, and otherwise only hits. The helper never guesses how it lies.
//
// A board depends on the mark that each cell has, and not on when it got it, since
// a hit that was forgotten cannot be told from a new one. So a slip that has been
// corrected leaves no trace.
package helper

import (
	"errors"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
	"battleship/engine/odds"
)

// ErrBadMark is the kind of refusal of a line that is no mark, or sinks no ship of the fleet.
var ErrBadMark = errors.New("bad mark")

// A Board is the marks that some lines leave. They may be mistaken: no fleet
// need fit them.
type Board struct {
	written  Marks     // with a hit for each sinking
	struck   board.Set // the cells that are hit or sunk
	sinkings []sinking

	// What reread makes of those.
	marks  Marks     // in which the cells of a wreck are still hits
	wrecks []sinking // the sinkings whose ships the hits alone do not show
}

// A sinking records that a ship sank at a cell, but not how it lies.
type sinking struct {
	cell   engine.Cell
	length int // or typed.UnknownLength
}

// Read returns the board that some tidy lines leave. It skips those that are
// off this board but on a larger one, so a change of rules loses no line.
func Read(rules engine.Rules, lines []string) (Board, error) {
	b := Board{written: Marks{Rules: rules}, marks: Marks{Rules: rules}}
	for _, line := range lines {
		m, err := readMark(rules, line)
		if err == nil {
			b = b.with(m)
		} else if _, onLargest := readMark(engine.Classic, line); onLargest != nil {
			return Board{}, err
		}
	}
	return b.reread(), nil
}

// with adds a mark. b.marks are then out of date until reread is called.
func (b Board) with(m mark) Board {
	cells := geometry.Set(m.ship.Cells())
	overruled := cells
	if !b.sidesMayTouch() {
		switch fresh := cells.Minus(b.struck); {
		case m.word == engine.Sunk.String() && m.length == 0 && fresh.Len() == 1:
			// The ship sank on its one cell that had no hit, and follows the hits if they are corrected.
			cell, _ := b.marks.Rules.Cell(board.RowCol(fresh.First()))
			m, cells, overruled = b.sinkingMark(cell), fresh, fresh
		case m.word == engine.Hit.String() && fresh.Empty() && b.sinkingOn(m.cell()) < 0:
			// To call a part of a sunk ship a hit is to say that it has not sunk.
			overruled = geometry.Set(b.runThrough(m.cell()).Cells())
		}
	}
	b.sinkings = slices.DeleteFunc(slices.Clone(b.sinkings), func(s sinking) bool { return overruled.Has(geometry.Index(s.cell)) })
	if m.length != 0 {
		b.sinkings = append(b.sinkings, sinking{m.cell(), m.length})
		m = mark{ship: m.ship, word: engine.Hit.String()}
	}
	if b.struck = b.struck.Minus(cells); m.word == engine.Hit.String() || m.word == engine.Sunk.String() {
		b.struck = b.struck.Or(cells)
	}
	b.written = b.written.with(m)
	return b
}

// reread brings the marks and the wrecks up to date.
func (b Board) reread() Board {
	b.marks = b.written
	if b.sidesMayTouch() {
		b.wrecks = b.sinkings
		return b
	}
	for _, s := range b.sinkings {
		b.marks = b.marks.with(mark{ship: b.runThrough(s.cell), word: engine.Sunk.String()})
	}
	return b
}

// sidesMayTouch reports whether hits side by side can belong to different ships.
func (b Board) sidesMayTouch() bool {
	sides, _ := b.marks.Rules.MayTouch()
	return sides
}

// runThrough returns the longest line through a cell whose other cells are all hit or sunk.
func (b Board) runThrough(cell engine.Cell) (run *engine.Ship) {
	isPart := func(c engine.Cell) bool { return c == cell || b.struck.Has(geometry.Index(c)) }
	for length := 1; run == nil || run.Len() == length-1; length++ {
		for _, ship := range shipsThrough(b.marks.Rules, cell, length) {
			if all(ship.Cells(), isPart) {
				run = ship
			}
		}
	}
	return run
}

// shipsThrough returns every ship of a length that covers a cell: those across
// and then those down, each starting one cell further back than the last.
func shipsThrough(rules engine.Rules, cell engine.Cell, length int) (ships []*engine.Ship) {
	for down := range min(length, 2) {
		for back := range length {
			first, onBoard := rules.Cell(cell.Row()-back*down, cell.Col()-back*(1-down))
			if ship, fits := rules.Ship(first, length, down == 1); onBoard && fits {
				ships = append(ships, ship)
			}
		}
	}
	return ships
}

// ways returns the ships of the fleet's lengths that a sinking could mean, as far
// as the hits alone show.
func (b Board) ways(s sinking) (ships []*engine.Ship) {
	rules := b.marks.Rules
	isPart := func(cell engine.Cell) bool {
		return cell == s.cell || b.sinkingOn(cell) < 0 && b.isHit(cell)
	}
	for _, length := range slices.Compact(rules.Lengths()) {
		for _, ship := range shipsThrough(rules, s.cell, length) {
			if (s.length == typed.UnknownLength || s.length == length) && all(ship.Cells(), isPart) {
				ships = append(ships, ship)
			}
		}
	}
	return ships
}

func (b Board) isHit(cell engine.Cell) bool { return slices.Contains(b.marks.Hits, cell.String()) }

func all(cells []engine.Cell, holds func(engine.Cell) bool) bool {
	return !slices.ContainsFunc(cells, func(cell engine.Cell) bool { return !holds(cell) })
}

// Marks returns the marks as they were written, without counting any odds. A
// ship that sank without its cells being told is among the hits, and is also
// returned as a wreck, with every way that it could lie on them.
func (b Board) Marks() (Marks, []odds.Wreck) {
	var wrecks []odds.Wreck
	for _, s := range b.wrecks {
		wrecks = append(wrecks, odds.Wreck{Cell: s.cell, Ways: b.ways(s)})
	}
	return b.marks, wrecks
}

// Odds returns the odds over every way that the wrecks could lie, and what is
// known: a wreck that can lie only one way is a sunk ship of the view, and the
// others are returned with the ways left to them.
func (b Board) Odds() (odds.Odds, engine.View, []odds.Wreck, error) {
	o, wrecks, err := b.count()
	if err != nil {
		view, _ := b.marks.View()
		return o, view, nil, b.explain(err)
	}
	var sure arrangement
	var unsure []odds.Wreck
	for _, w := range wrecks {
		if len(w.Ways) == 1 {
			sure = append(sure, w.Ways[0])
		} else {
			unsure = append(unsure, w)
		}
	}
	view, err := b.withSunk(sure).marks.View()
	return o, view, unsure, err
}

// count returns the odds, and the wrecks with the ways that fit.
func (b Board) count() (odds.Odds, []odds.Wreck, error) {
	marks, wrecks := b.Marks()
	view, err := marks.View()
	if err != nil {
		return odds.Odds{}, nil, err
	}
	return odds.OfWrecks(view, wrecks)
}

func refuse(why engine.Message) error { return refusal.New(ErrBadMark, why) }
