// Package helper follows a game that is being played elsewhere, from what its
// player writes down.
//
// Its lines are those of game.Notes, and two more for where ships may touch and
// an opponent says only which ship sank: "E5 sunk 3" and "E5 sunk ?". That ship
// covers the cell, and otherwise only hits. The helper never guesses how it lies.
//
// A board depends on the mark that each cell has, and not on when it got it, since
// a hit that was forgotten cannot be told from a new one. So a slip that has been
// corrected leaves no trace.
package helper

import (
	"slices"

	"battleship/engine"
	"battleship/engine/game"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
	"battleship/engine/odds"
)

// A Board is the marks that some lines leave. They may be mistaken: no fleet
// need fit them.
type Board struct {
	lines    []string  // the marks, with a hit for each sinking
	struck   board.Set // the cells that are hit or sunk
	sinkings []sinking

	// What reread makes of those.
	notes  game.Notes // in which the cells of a wreck are still hits
	wrecks []sinking  // the sinkings whose ships the hits alone do not show
}

// A sinking records that a ship sank at a cell, but not how it lies.
type sinking struct {
	cell   engine.Cell
	length int // or typed.UnknownLength
}

// Read returns the board that some tidy lines leave. It skips those that are
// off this board but on a larger one, so a change of rules loses no line.
func Read(rules engine.Rules, lines []string) (Board, error) {
	b := Board{notes: game.Notes{Rules: rules}}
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

// with adds a mark's line. The notes are then out of date until reread is called.
func (b Board) with(m mark) Board {
	cells := geometry.Set(m.ship.Cells())
	overruled := cells
	if !b.sidesMayTouch() {
		switch fresh := cells.Minus(b.struck); {
		case m.word == engine.Sunk.String() && m.length == 0 && fresh.Len() == 1:
			// The ship sank on its one cell that had no hit, and follows the hits if they are corrected.
			cell, _ := b.notes.Rules.Cell(board.RowCol(fresh.First()))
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
	b.lines = append(slices.Clip(b.lines), m.String())
	return b
}

// reread brings the notes and the wrecks up to date.
func (b Board) reread() Board {
	lines := slices.Clip(b.lines)
	if b.sidesMayTouch() {
		b.wrecks = b.sinkings
	} else {
		for _, s := range b.sinkings {
			lines = append(lines, mark{ship: b.runThrough(s.cell), word: engine.Sunk.String()}.String())
		}
	}
	b.notes, _ = game.ReadNotes(b.notes.Rules, lines) // Tidy lines cannot be refused.
	return b
}

// sidesMayTouch reports whether hits side by side can belong to different ships.
func (b Board) sidesMayTouch() bool {
	sides, _ := b.notes.Rules.MayTouch()
	return sides
}

// runThrough returns the longest line through a cell whose other cells are all hit or sunk.
func (b Board) runThrough(cell engine.Cell) (run *engine.Ship) {
	isPart := func(c engine.Cell) bool { return c == cell || b.struck.Has(geometry.Index(c)) }
	for length := 1; run == nil || run.Len() == length-1; length++ {
		for _, ship := range geometry.ShipsThrough(b.notes.Rules, cell, length) {
			if all(ship.Cells(), isPart) {
				run = ship
			}
		}
	}
	return run
}

// ways returns the ships of the fleet's lengths that a sinking could mean, as far
// as the hits alone show.
func (b Board) ways(s sinking) (ships []*engine.Ship) {
	rules := b.notes.Rules
	isPart := func(cell engine.Cell) bool {
		return cell == s.cell || b.sinkingOn(cell) < 0 && b.isHit(cell)
	}
	for _, length := range slices.Compact(rules.Lengths()) {
		for _, ship := range geometry.ShipsThrough(rules, s.cell, length) {
			if (s.length == typed.UnknownLength || s.length == length) && all(ship.Cells(), isPart) {
				ships = append(ships, ship)
			}
		}
	}
	return ships
}

func (b Board) isHit(cell engine.Cell) bool { return slices.Contains(b.notes.Hits, cell.String()) }

func all(cells []engine.Cell, holds func(engine.Cell) bool) bool {
	return !slices.ContainsFunc(cells, func(cell engine.Cell) bool { return !holds(cell) })
}

// Marks returns the marks as they were written, without counting any odds. A
// ship that sank without its cells being told is among the hits, and is also
// returned as a wreck, with every way that it could lie on them.
func (b Board) Marks() (game.Notes, []odds.Wreck) {
	var wrecks []odds.Wreck
	for _, s := range b.wrecks {
		wrecks = append(wrecks, odds.Wreck{Cell: s.cell, Ways: b.ways(s)})
	}
	return b.notes, wrecks
}

// Odds returns the odds over every way that the wrecks could lie, and what is
// known: a wreck that can lie only one way is a sunk ship of the view, and the
// others are returned with the ways left to them.
func (b Board) Odds() (odds.Odds, engine.View, []odds.Wreck, error) {
	o, wrecks, err := b.count()
	if err != nil {
		view, _ := b.notes.View()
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
	view, err := b.withSunk(sure).notes.View()
	return o, view, unsure, err
}

// count returns the odds, and the wrecks with the ways that fit.
func (b Board) count() (odds.Odds, []odds.Wreck, error) {
	notes, wrecks := b.Marks()
	view, err := notes.View()
	if err != nil {
		return odds.Odds{}, nil, err
	}
	return odds.OfWrecks(view, wrecks)
}

func refuse(why engine.Message) error { return refusal.New(game.ErrBadNote, why) }
