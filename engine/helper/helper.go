// Package helper follows a game that is being played elsewhere, from what its
// player writes down.
//
// Its lines are those of game.Notes, and two more for where ships may touch and
// an opponent says only which ship sank: "E5 sunk 3" and "E5 sunk ?". That ship
// covers the cell, and otherwise only earlier hits. The helper never guesses
// how it lies.
package helper

import (
	"slices"

	"battleship/engine"
	"battleship/engine/game"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
	"battleship/engine/odds"
)

// A Board is the marks that some lines leave. They may be mistaken: no fleet
// need fit them.
type Board struct {
	notes  game.Notes // where a wreck's cells are still hits
	lines  []string   // of those notes
	wrecks []wreck
}

// A wreck is a ship that sank at a cell, and is not known to lie one way.
type wreck struct {
	cell    engine.Cell
	length  int      // or typed.Unsure
	earlier []string // the hits before it
}

// Read returns the board that some tidy lines leave. It passes over those that
// only a larger board has room for, so a change of rules loses no line.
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
	return b.settled(), nil
}

// with adds a mark's line. The notes are then behind until the board is settled.
func (b Board) with(m mark) Board {
	isOverruled := func(w wreck) bool { return slices.Contains(m.ship.Cells(), w.cell) }
	before := b.wrecks
	b.wrecks = slices.DeleteFunc(slices.Clone(before), isOverruled)
	if m.length != 0 {
		earlier := b.settled().notes.Hits
		if i := slices.IndexFunc(before, isOverruled); i >= 0 {
			earlier = before[i].earlier // Naming the ship later does not change when it sank.
		}
		b.wrecks = append(b.wrecks, wreck{m.cell(), m.length, earlier})
		m = mark{ship: m.ship, word: engine.Hit.String()}
	}
	b.lines = append(slices.Clip(b.lines), m.String())
	return b
}

func (b Board) settled() Board {
	b.notes, _ = game.ReadNotes(b.notes.Rules, b.lines) // which are tidy
	return b
}

// ways returns the ships of the fleet's lengths that a wreck could be, as far
// as the hits alone show.
func (b Board) ways(w wreck) (ships []*engine.Ship) {
	rules := b.notes.Rules
	isPart := func(cell engine.Cell) bool {
		isAnothers := slices.ContainsFunc(b.wrecks, func(other wreck) bool { return other.cell == cell })
		return cell == w.cell || !isAnothers && slices.Contains(w.earlier, cell.String()) && b.isHit(cell)
	}
	for _, length := range slices.Compact(rules.Lengths()) {
		for _, ship := range geometry.ShipsThrough(rules, w.cell, length) {
			if (w.length == typed.Unsure || w.length == length) && all(ship.Cells(), isPart) {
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

// Marks returns the marks as they were written, with each wreck among the hits
// and every way that those leave it. It counts nothing.
func (b Board) Marks() (game.Notes, []odds.Wreck) {
	var wrecks []odds.Wreck
	for _, w := range b.wrecks {
		wrecks = append(wrecks, odds.Wreck{Cell: w.cell, Ways: b.ways(w)})
	}
	return b.notes, wrecks
}

// Odds returns the odds over every way that the wrecks could lie, and what is
// known: a wreck that can lie only one way is a sunk ship of the view, and the
// others are returned with the ways left to them.
func (b Board) Odds() (odds.Odds, engine.View, []odds.Wreck, error) {
	notes, wrecks := b.Marks()
	view, err := notes.View()
	if err != nil {
		return odds.Odds{}, view, nil, err
	}
	o, wrecks, err := odds.OfWrecks(view, wrecks)
	if err != nil {
		return o, view, nil, err
	}
	var unsure []odds.Wreck
	for _, w := range wrecks {
		if len(w.Ways) == 1 {
			b = b.with(mark{ship: w.Ways[0], word: engine.Sunk.String()})
		} else {
			unsure = append(unsure, w)
		}
	}
	view, err = b.settled().notes.View()
	return o, view, unsure, err
}

func refuse(why engine.Message) error { return refusal.New(game.ErrBadNote, why) }
