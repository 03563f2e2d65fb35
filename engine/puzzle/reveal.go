package puzzle

import "battleship/engine/internal/board"

var (
	revealShip  = rule{reason: "reveal", mark: markShip}
	revealWater = rule{reason: "reveal", mark: markWater}
)

// reveal returns an open cell of the solution, for when no step applies. It is the
// one that takes the easy and medium steps furthest, or else one that allows a chain.
func (s *solver) reveal(solution board.Set) step {
	start := s.marks
	defer func() { s.marks = start }()

	var reveals []step
	for open := s.open(); !open.Empty(); open = open.Rest() {
		cell, shown := board.Only(open.First()), &revealWater
		if solution.Contains(cell) {
			shown = &revealShip
		}
		reveals = append(reveals, step{rule: shown, cells: cell, focus: cell})
	}

	best, fewestOpen := reveals[0], len(reveals)-1
	for _, st := range reveals {
		s.marks = start
		s.apply(st)
		if s.solve(Medium, 0); s.open().Len() < fewestOpen {
			best, fewestOpen = st, s.open().Len()
		}
	}
	if fewestOpen < len(reveals)-1 {
		return best
	}
	for _, st := range reveals {
		s.marks = start
		s.apply(st)
		if _, _, ok := s.next(Expert); ok {
			return st
		}
	}
	return best
}
