package puzzle

import "battleship/engine/internal/board"

// marks are the cells known so far, given ones included. No cell is in both sets.
type marks struct{ ship, water board.Set }

// A solver applies deductions to its marks.
type solver struct {
	clues
	marks

	pieces                                   board.Set // the given ship cells whose shape is told
	single, middle, top, bottom, left, right board.Set // those cells, by what they show
	roundPieces                              board.Set // the cells that a given end or single shows to be water

	latest survey // kept until the marks change
	work   int    // how many times a rule has been tried

	longestChain int // the most deductions in a chain that solve has taken
}

func newSolver(c clues) *solver {
	s := &solver{
		clues: c, single: c.showing(Single), middle: c.showing(Middle),
		top: c.showing(Top), bottom: c.showing(Bottom), left: c.showing(Left), right: c.showing(Right),
	}
	s.pieces = s.single.Or(s.middle).Or(s.top).Or(s.bottom).Or(s.left).Or(s.right)
	s.marks = marks{s.pieces.Or(c.showing(Ship)), c.showing(Water)}
	for _, g := range c.givens {
		s.roundPieces = s.roundPieces.Or(s.waterRound(g))
	}
	return s
}

// waterRound returns the cells next to a given end or single that must be water.
func (s *solver) waterRound(g given) board.Set {
	if g.piece != Single && !g.isEnd() {
		return board.Set{}
	}
	cell := board.Only(g.cell)
	return s.board.Zone(cell).Minus(cell).Minus(g.next())
}

// open returns the cells that have no mark.
func (s *solver) open() board.Set { return s.board.Cells.Minus(s.ship).Minus(s.water) }

// needs returns how many more ship cells a line must have.
func (s *solver) needs(line int) int { return s.totals[line] - s.ship.And(s.lines[line]).Len() }

// A rule is a deduction, or a way for marks to be wrong.
type rule struct {
	reason string
	grade  Grade
	mark   string // that a deduction makes
	about  subject
	// find returns the cells to mark, or those at fault, or none if the rule does
	// not apply to subject i. The focus is the cells that show why.
	find func(s *solver, i int) (cells, focus board.Set)
}

// A subject is the kind of thing that a rule looks at, one at a time.
type subject int

const (
	wholeBoard subject = iota
	eachLine
	eachGiven
	eachLength // longest first: see solver.length
)

func (s *solver) subjects(about subject) int {
	switch about {
	case eachLine:
		return len(s.lines)
	case eachGiven:
		return len(s.givens)
	case eachLength:
		return s.longest
	}
	return 1
}

// length returns the length that is subject i.
func (s *solver) length(i int) int { return s.longest - i }

// A step is a rule that applies to one subject.
type step struct {
	*rule
	subject      int
	cells, focus board.Set
}

// try returns a rule's step for a subject, and whether there is one.
func (s *solver) try(r *rule, subject int) (step, bool) {
	s.work++
	cells, focus := r.find(s, subject)
	return step{r, subject, cells, focus}, !cells.Empty()
}

const noLimit = -1

// steps appends to found the steps of some rules, up to a grade and in their
// order, and stops once it holds limit of them, which may be noLimit.
func (s *solver) steps(found []step, rules []rule, grade Grade, limit int) []step {
	for i := range rules {
		r := &rules[i]
		if r.grade > grade {
			break
		}
		for subject := range s.subjects(r.about) {
			s.work++ // This is try, written out because it is the innermost loop.
			if cells, focus := r.find(s, subject); !cells.Empty() {
				if found = append(found, step{r, subject, cells, focus}); len(found) == limit {
					return found
				}
			}
		}
	}
	return found
}

// first returns the first step of some rules, up to a grade.
func (s *solver) first(rules []rule, grade Grade) (step, bool) {
	var room [1]step
	found := s.steps(room[:0], rules, grade, 1)
	return room[0], len(found) > 0
}

func (s *solver) apply(st step) {
	if st.mark == markShip {
		s.ship = s.ship.Or(st.cells)
	} else {
		s.water = s.water.Or(st.cells)
	}
}

// next returns the easiest step up to a grade, with its chain if it has one.
func (s *solver) next(grade Grade) (step, chain, bool) {
	if st, ok := s.first(deductions, grade); ok {
		return st, nil, true
	}
	for _, within := range reaches {
		if within.grade > grade {
			break
		}
		if c := s.shortestChain(within); c != nil {
			return c.conclusion(within.grade), c, true
		}
	}
	return step{}, nil, false
}

// anyChains is more chains than any puzzle can use, since each marks a cell.
const anyChains = board.Size

// solve takes steps up to a grade, at most some of them chains, and returns the
// hardest that it needed, or 0 if cells are left open. The puzzle must have a solution.
func (s *solver) solve(grade Grade, chains int) Grade {
	hardest := Easy
	for !s.open().Empty() {
		if chains == 0 {
			grade = min(grade, Medium)
		}
		st, proof, ok := s.next(grade)
		if !ok {
			return 0
		}
		if s.apply(st); proof != nil {
			chains--
			s.longestChain = max(s.longestChain, len(proof.deductions()))
		}
		hardest = max(hardest, st.grade)
	}
	return hardest
}
