package puzzle

// Long ships may have places enough, and still no way to use them all at once. A
// person sees that by trying the few places in turn, and so does this file.

import "battleship/engine/internal/board"

// fewPlaces is the most places that a person is asked to try against each other.
const fewPlaces = 8

// crowdingWork is about how many other rules can be tried in the time of laying one ship here.
const crowdingWork = 4

// noRoomTogether finds a length whose missing ships and all longer ones have few
// places, of which every choice touches or overfills a line. It gives those places.
func noRoomTogether(s *solver, i int) (cells, focus board.Set) {
	v, length := s.survey(), s.length(i)
	if ships, places := v.atLeast(length); v.missing[length] <= 0 || ships < 2 || places > fewPlaces {
		return
	}
	var choices [][]board.Set
	for longer := s.longest; longer >= length; longer-- {
		for range v.missing[longer] {
			choices = append(choices, v.places[longer].list(longer))
		}
		cells = cells.Or(v.places[longer].cells(longer))
	}
	if s.fitTogether(choices, board.Set{}) {
		return board.Set{}, board.Set{}
	}
	return cells, cells
}

// atLeast counts the missing ships of a length or more, and their places.
func (v *survey) atLeast(length int) (ships, places int) {
	for ; length < len(v.missing); length++ {
		ships, places = ships+max(v.missing[length], 0), places+v.places[length].count()
	}
	return ships, places
}

// fitTogether reports whether each ship can take one of its choices of place, beside those already laid.
func (s *solver) fitTogether(choices [][]board.Set, laid board.Set) bool {
	if len(choices) == 0 {
		return true
	}
	taken := s.board.Zone(laid)
	for _, ship := range choices[0] {
		s.work += crowdingWork
		if more := laid.Or(ship); !ship.Intersects(taken) && !s.overfills(more) && s.fitTogether(choices[1:], more) {
			return true
		}
	}
	return false
}

// overfills reports whether more ship cells would take some line over its total.
func (s *solver) overfills(more board.Set) bool {
	all := s.ship.Or(more)
	for line, cells := range s.lines {
		if all.And(cells).Len() > s.totals[line] {
			return true
		}
	}
	return false
}
