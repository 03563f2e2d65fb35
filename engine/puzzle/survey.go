package puzzle

import (
	"battleship/engine/internal/board"
	"battleship/engine/internal/layouts"
)

// A survey is what some marks show of the fleet. Its arrays go by length.
type survey struct {
	of      marks
	made    bool
	whole   [layouts.MaxLength + 1]places // the ships that are marked, and closed at both ends
	missing [layouts.MaxLength + 1]int    // how many more the fleet has: below 0 if too many are whole
	places  [layouts.MaxLength + 1]places // where a missing ship could lie
	covered board.Set                     // the cells of all of those, whole or missing
}

// places are some ways for a ship of one length to lie, by their first cells.
// A ship of one cell lies across.
type places struct{ across, down board.Set }

func (p places) count() int { return p.across.Len() + p.down.Len() }

// cells returns the cells of any of the places.
func (p places) cells(length int) (cells board.Set) {
	for i := range length {
		cells = cells.Or(p.across.Lsh(i)).Or(p.down.Lsh(i * down))
	}
	return cells
}

// list returns the cells of each place.
func (p places) list(length int) (ships []board.Set) {
	for starts := p.across; !starts.Empty(); starts = starts.Rest() {
		ships = append(ships, board.Line(starts.First(), length, across))
	}
	for starts := p.down; !starts.Empty(); starts = starts.Rest() {
		ships = append(ships, board.Line(starts.First(), length, down))
	}
	return ships
}

// surveyWork is about how many other rules can be tried in the time of one survey.
const surveyWork = 40

func (s *solver) survey() *survey {
	v := &s.latest
	if v.made && v.of == s.marks {
		return v
	}
	s.work += surveyWork
	*v = survey{of: s.marks, made: true}

	var needs [maxLines]int
	open := s.open()
	free := s.ship.Or(open)
	for line, cells := range s.lines {
		if needs[line] = s.needs(line); needs[line] <= 0 {
			free = free.Minus(cells.And(open))
		}
	}
	// withinTotals keeps the places whose own line can take their open cells.
	withinTotals := func(starts board.Set, length, step int) board.Set {
		for rest := starts; length > 1 && !rest.Empty(); rest = rest.Rest() {
			first := rest.First()
			if room := needs[s.lineAlong(first, step)]; room < length && board.Line(first, length, step).And(open).Len() > room {
				starts = starts.Minus(board.Only(first))
			}
		}
		return starts
	}

	notWater := s.notWater()
	for length := 1; length <= s.longest; length++ {
		fits := s.placesWithin(free, length)
		whole := closedPlaces(fits, length, s.ship, notWater)
		v.whole[length], v.missing[length] = whole, int(s.fleet[length])-whole.count()
		if v.missing[length] > 0 {
			v.places[length] = places{
				withinTotals(fits.across.Minus(whole.across), length, across),
				withinTotals(fits.down.Minus(whole.down), length, down),
			}
		}
		v.covered = v.covered.Or(whole.cells(length)).Or(v.places[length].cells(length))
	}
	return v
}

// notWater returns the cells that neither a mark nor a given piece shows to be water.
func (s *solver) notWater() board.Set { return s.open().Minus(s.roundPieces).Or(s.ship) }

// placesWithin returns the places on free cells that touch no ship cell but their
// own, and agree with the given pieces.
func (s *solver) placesWithin(free board.Set, length int) places {
	free = free.Minus(s.board.Diagonals(s.ship))
	// as returns the cells that are not given, or are given as one kind of piece.
	as := func(cells, kind board.Set) board.Set { return cells.Minus(s.pieces.Minus(kind)) }
	if length == 1 {
		return places{across: as(free, s.single).Minus(neighbours(s.ship, across)).Minus(neighbours(s.ship, down))}
	}
	starts := func(step, sideways int, first, last board.Set) board.Set {
		cells := free.Minus(neighbours(s.ship, sideways))
		found := as(cells, first).Minus(s.ship.Lsh(step))
		for i := 1; i < length-1; i++ {
			found = found.And(as(cells, s.middle).Rsh(i * step))
		}
		return found.And(as(cells, last).Minus(s.ship.Rsh(step)).Rsh((length - 1) * step))
	}
	return places{starts(across, down, s.left, s.right), starts(down, across, s.top, s.bottom)}
}

// closedPlaces keeps the places that are all ship cells, with water or the edge at both ends.
func closedPlaces(p places, length int, ship, notWater board.Set) places {
	closed := func(starts board.Set, step int) board.Set {
		return starts.Minus(notWater.Lsh(step)).Minus(notWater.Rsh(length * step))
	}
	allAcross, allDown := board.Starts(ship, length)
	p = places{closed(p.across.And(allAcross), across), closed(p.down.And(allDown), down)}
	if length == 1 {
		p.across = closed(p.across, down)
	}
	return p
}
