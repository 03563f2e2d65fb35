package puzzle

// The hard step is proof by contradiction, one level deep. For each open cell and
// each mark, it supposes that mark and takes all the deductions that follow, round
// by round, until a rule breaks. Then it drops, last first, every deduction that
// the fault does not need. Of the chains that are short enough, the shortest wins.

import (
	"slices"

	"battleship/engine/internal/board"
)

// maxChain is the most deductions that may stand between a supposition and its fault.
const maxChain = 3

// A chain is a supposition, the deductions that follow from it, and the fault that they lead to.
type chain []step

var (
	supposeShip  = rule{reason: "suppose", mark: markShip}
	supposeWater = rule{reason: "suppose", mark: markWater}
	cannotBeShip = rule{reason: "chain", grade: Hard, mark: markWater}
	mustBeShip   = rule{reason: "chain", grade: Hard, mark: markShip}
)

// conclusion returns the step that a chain proves.
func (c chain) conclusion() step {
	proved := &mustBeShip
	if c[0].mark == markShip {
		proved = &cannotBeShip
	}
	return step{rule: proved, cells: c[0].cells, focus: c[0].cells}
}

// isPlainerThan prefers the shorter chain, and then the one with fewer medium steps.
func (c chain) isPlainerThan(other chain) bool {
	if len(c) != len(other) {
		return len(c) < len(other)
	}
	var harder Grade
	for i := range c {
		harder += c[i].grade - other[i].grade
	}
	return harder < 0
}

// shortestChain returns the plainest chain from the marks, or nil. It leaves them as they were.
func (s *solver) shortestChain() (best chain) {
	start, limit := s.marks, maxChain
	taken := make([]step, 0, 64)
	for open := s.open(); !open.Empty(); open = open.Rest() {
		for _, suppose := range [...]*rule{&supposeShip, &supposeWater} {
			cell := board.Only(open.First())
			c := s.refute(step{rule: suppose, cells: cell, focus: cell}, limit, taken)
			if c != nil && (best == nil || c.isPlainerThan(best)) {
				best, limit = c, len(c)-2
			}
			s.marks = start
		}
	}
	return best
}

// refute returns a chain of at most limit deductions from a supposition, or nil.
// It changes the marks, and uses taken as room to work in.
func (s *solver) refute(supposition step, limit int, taken []step) chain {
	s.apply(supposition)
	supposed := s.marks
	for round := 0; !s.hasFault(); round++ {
		if round == limit {
			return nil
		}
		before := len(taken)
		if taken = s.steps(taken, deductions, Medium, noLimit); len(taken) == before {
			return nil
		}
		s.retake(taken[before:])
	}

	needed := 0
	for i := len(taken) - 1; i >= 0; i-- {
		s.marks = supposed
		s.retake(taken[:i])
		if s.retake(taken[i+1:]); s.hasFault() {
			taken = slices.Delete(taken, i, i+1)
		} else if needed++; needed > limit {
			return nil
		}
	}

	s.marks = supposed
	c := chain{supposition}
	for _, old := range taken {
		if st, ok := s.try(old.rule, old.subject); ok && !s.hasFault() {
			s.apply(st)
			c = append(c, st)
		}
	}
	fault, _ := s.first(faults, Medium)
	return append(c, fault)
}

// retake works out some steps again from the present marks, and applies those that still hold.
func (s *solver) retake(steps []step) {
	for i := range steps {
		if st, ok := s.try(steps[i].rule, steps[i].subject); ok {
			s.apply(st)
		}
	}
}

func (s *solver) hasFault() bool {
	_, found := s.first(faults, Medium)
	return found
}
