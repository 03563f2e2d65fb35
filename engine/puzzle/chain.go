package puzzle

// A hard or expert step is proof by contradiction, one level deep. For each open cell and
// each mark, it supposes that mark and takes all the deductions that follow, round
// by round, until a rule breaks. Then it drops, last first, every deduction that
// the fault does not need. Of the chains that are short enough, the shortest wins.

import (
	"slices"

	"battleship/engine/internal/board"
)

// The most deductions that may stand between a supposition and its fault.
const hardChain, expertChain = 3, 6

// A reach is how far a search for a chain may go.
type reach struct {
	grade      Grade // of the step that such a chain proves
	deductions int   // the most that it may take
	fault      Grade // the hardest that it may end in
}

// reaches are tried in turn, so that no chain is harder than it has to be.
var reaches = []reach{
	{Hard, hardChain, Medium},
	{Expert, expertChain, Medium},
	{Expert, expertChain, Expert},
}

// A chain is a supposition, the deductions that follow from it, and the fault that they lead to.
type chain []step

var (
	supposeShip  = rule{reason: "suppose", mark: markShip}
	supposeWater = rule{reason: "suppose", mark: markWater}
)

// conclusion returns the step that a chain proves.
func (c chain) conclusion(grade Grade) step {
	proved := &rule{reason: "chain", grade: grade, mark: markShip}
	if c[0].mark == markShip {
		proved.mark = markWater
	}
	return step{rule: proved, cells: c[0].cells, focus: c[0].cells}
}

// deductions returns the steps between the supposition and the fault.
func (c chain) deductions() []step { return c[1 : len(c)-1] }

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
func (s *solver) shortestChain(within reach) (best chain) {
	start := s.marks
	taken := make([]step, 0, 64)
	for open := s.open(); !open.Empty(); open = open.Rest() {
		for _, suppose := range [...]*rule{&supposeShip, &supposeWater} {
			cell := board.Only(open.First())
			c := s.refute(step{rule: suppose, cells: cell, focus: cell}, within, taken)
			if c != nil && (best == nil || c.isPlainerThan(best)) {
				best, within.deductions = c, len(c.deductions())
			}
			s.marks = start
		}
	}
	return best
}

// refute returns a chain within reach of a supposition, or nil.
// It changes the marks, and uses taken as room to work in.
func (s *solver) refute(supposition step, within reach, taken []step) chain {
	s.apply(supposition)
	supposed := s.marks
	for round := 0; !s.hasFault(within.fault); round++ {
		if round == within.deductions {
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
		if s.retake(taken[i+1:]); s.hasFault(within.fault) {
			taken = slices.Delete(taken, i, i+1)
		} else if needed++; needed > within.deductions {
			return nil
		}
	}

	s.marks = supposed
	return s.follow(supposition, taken, within.fault)
}

// follow works out some steps again from a supposition, and returns those that still
// hold as a chain, or nil if they lead to no fault up to a grade. It changes the marks.
func (s *solver) follow(supposition step, steps []step, hardest Grade) chain {
	s.apply(supposition)
	c := chain{supposition}
	for _, old := range steps {
		if st, ok := s.try(old.rule, old.subject); ok && !s.hasFault(hardest) {
			s.apply(st)
			c = append(c, st)
		}
	}
	if fault, found := s.first(faults, hardest); found {
		return append(c, fault)
	}
	return nil
}

// retake works out some steps again from the present marks, and applies those that still hold.
func (s *solver) retake(steps []step) {
	for i := range steps {
		if st, ok := s.try(steps[i].rule, steps[i].subject); ok {
			s.apply(st)
		}
	}
}

func (s *solver) hasFault(hardest Grade) bool {
	_, found := s.first(faults, hardest)
	return found
}
