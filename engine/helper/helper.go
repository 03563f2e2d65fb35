// Package helper follows a game that is being played elsewhere, from what its
// player writes down.
//
// Its lines are those of game.Notes, and two more for where ships may touch and
// an opponent says only which ship sank: "E5 sunk 3" and "E5 sunk ?". That ship
// covers the cell, and otherwise only earlier hits. The helper never guesses
// how it lies. A cell that is corrected keeps its place in the order.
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
	notes    game.Notes // in which the cells of a sinking are still hits
	lines    []string   // that the notes are read from
	marked   board.Set  // every cell that has had a mark, even if it was erased
	sinkings []sinking
}

// A sinking records that a ship sank at a cell, but not how it lies.
type sinking struct {
	cell    engine.Cell
	length  int       // or typed.UnknownLength
	earlier board.Set // the cells marked before it, whatever their marks were then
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
	isOverruled := func(s sinking) bool { return slices.Contains(m.ship.Cells(), s.cell) }
	before := b.sinkings
	b.sinkings = slices.DeleteFunc(slices.Clone(before), isOverruled)
	if m.length != 0 {
		s := sinking{m.cell(), m.length, b.marked}
		m = mark{ship: m.ship, word: engine.Hit.String()}
		if i := slices.IndexFunc(before, isOverruled); i >= 0 {
			// Naming the ship later does not change when it sank, unless it needs hits that were marked late.
			if same := (sinking{s.cell, s.length, before[i].earlier}); b.reread().ways(same) != nil {
				s = same
			}
		}
		b.sinkings = append(b.sinkings, s)
	}
	if m.word != "clear" {
		b.marked = b.marked.Or(geometry.Set(m.ship.Cells()))
	}
	b.lines = append(slices.Clip(b.lines), m.String())
	return b
}

// reread brings the notes up to date with the lines.
func (b Board) reread() Board {
	b.notes, _ = game.ReadNotes(b.notes.Rules, b.lines) // Tidy lines cannot be refused.
	return b
}

// ways returns the ships of the fleet's lengths that a sinking could mean, as far
// as the hits alone show.
func (b Board) ways(s sinking) (ships []*engine.Ship) {
	rules := b.notes.Rules
	isPart := func(cell engine.Cell) bool {
		return cell == s.cell || b.sinkingOn(cell) < 0 && s.earlier.Has(geometry.Index(cell)) && b.isHit(cell)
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
	for _, s := range b.sinkings {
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
