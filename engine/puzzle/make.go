package puzzle

// A puzzle is made by drawing a fleet, giving cells until the steps solve it, and
// taking back every given that the grade's steps can do without. If the grade
// below solves what is left, another fleet is drawn.

import (
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/message"
)

// Work is counted in tries of a rule, and other tasks are charged at about their cost in those.
const (
	maxWork = 30_000_000
	// After this much, any puzzle of the grade will do, even a dull one.
	choosyWork = maxWork / 2
	// Each try at an expert puzzle costs more, so even a dull one may take this much.
	maxExpertWork = 2 * maxWork

	shipWork        = 5 // laying one ship
	solverWork      = 200
	searchWork      = 2_000
	searchNodeWork  = 15
	crowdedDrawWork = maxWork / 8
)

// mostChains is how many chains a puzzle may need before it is a chore.
var mostChains = [...]int{Hard: 4, Expert: 16}

// New makes a puzzle that its grade's steps solve, that the grade below does not,
// and that needs every given cell. It refuses rules for which it finds none within
// its limit of work. A nil rng stands for fresh randomness.
func New(rules engine.Rules, grade Grade, rng *rand.Rand) (Puzzle, error) {
	if rng == nil {
		rng = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	m := maker{grade: grade, rng: rng}
	return m.make(rules, func(board.Set) bool { return true })
}

type maker struct {
	clues
	grade Grade
	rng   *rand.Rand
	work  int

	extraZeros, refusedInARow int // see acceptsZeros
}

// make makes a puzzle whose ship cells are allowed.
func (m *maker) make(rules engine.Rules, allowed func(ships board.Set) bool) (p Puzzle, err error) {
	if m.grade.String() == "" {
		return p, refuse(message.New("puzzle-grade-unknown", "text", ""))
	}
	if m.clues, err = blankClues(rules); err != nil {
		return p, err
	}
	limit := maxWork
	if m.grade == Expert {
		limit = maxExpertWork
	}
	for m.work < limit {
		ships := m.drawFleet()
		if !allowed(ships) {
			continue
		}
		zeros := m.setTotals(ships)
		choosy := m.work < choosyWork
		if choosy && !m.acceptsZeros(zeros) {
			continue
		}
		chains := anyChains
		if choosy {
			chains = mostChains[m.grade]
		}
		m.addGivens(ships)
		m.removeGivens(chains)
		if choosy && len(m.givens) == 0 || m.isTooEasy() {
			continue
		}
		if m.grade < Hard || !m.hasSpareGiven() {
			return m.puzzle(), nil
		}
	}
	return p, refuse(message.New("puzzle-not-found"))
}

// isTooEasy reports whether the grade below solves the puzzle, or an expert one takes no long chain.
func (m *maker) isTooEasy() bool {
	if m.grade < Expert {
		return m.grade > Easy && m.solves(m.grade-1, 0)
	}
	s := newSolver(m.clues)
	s.solve(Expert, anyChains)
	m.work += solverWork + s.work
	return s.longestChain <= hardChain
}

// acceptsZeros reports whether so many totals may be 0. Such lines are filled in
// without thought, so few are allowed, until fleet after fleet has had more.
func (m *maker) acceptsZeros(zeros int) bool {
	const fleetsPerExtraZero = 500
	if zeros <= len(m.lines)/8+m.extraZeros {
		m.refusedInARow = 0
		return true
	}
	if m.refusedInARow++; m.refusedInARow%fleetsPerExtraZero == 0 {
		m.extraZeros++
	}
	return false
}

// drawFleet lays each ship, longest first, in any place that the others have left.
// That is quick, though not every layout is equally likely.
func (m *maker) drawFleet() board.Set {
	const tries = 5_000
	for range tries {
		if ships, ok := m.layShips(); ok {
			return ships
		}
	}
	m.work += crowdedDrawWork
	var ships board.Set
	for _, ship := range engine.RandomFleet(m.rules, m.rng).Ships() {
		ships = ships.Or(geometry.Set(ship.Cells()))
	}
	return ships
}

func (m *maker) layShips() (ships board.Set, ok bool) {
	free := m.board.Cells
	for length := m.longest; length > 0; length-- {
		for range m.fleet[length] {
			m.work += shipWork
			startsAcross, startsDown := board.Starts(free, length)
			count := startsAcross.Len() + startsDown.Len()
			if count == 0 {
				return ships, false
			}
			var ship board.Set
			if n := m.rng.IntN(count); n < startsAcross.Len() {
				ship = board.Line(startsAcross.Nth(n), length, across)
			} else {
				ship = board.Line(startsDown.Nth(n-startsAcross.Len()), length, down)
			}
			ships, free = ships.Or(ship), free.Minus(m.board.Zone(ship))
		}
	}
	return ships, true
}

// setTotals returns how many of them are 0.
func (m *maker) setTotals(ships board.Set) (zeros int) {
	m.work += len(m.lines)
	for line, cells := range m.lines {
		if m.totals[line] = ships.And(cells).Len(); m.totals[line] == 0 {
			zeros++
		}
	}
	return zeros
}

// addGivens starts with none, and gives one open cell whenever the deductions are stuck.
func (m *maker) addGivens(ships board.Set) {
	m.givens = nil
	for {
		s := newSolver(m.clues)
		s.solve(min(m.grade, Medium), 0)
		m.work += solverWork + s.work
		open := s.open()
		if open.Empty() {
			return
		}
		// Pieces give a player more to go on than water, so most givens are pieces.
		if pieces := open.And(ships); !pieces.Empty() && m.rng.IntN(3) > 0 {
			open = pieces
		}
		cell := open.Nth(m.rng.IntN(open.Len()))
		m.givens = append(m.givens, given{cell, pieceAt(cell, ships)})
		m.sortGivens()
	}
}

// removeGivens takes back, in random order, each given that the steps can do
// without while they use at most some chains.
func (m *maker) removeGivens(chains int) {
	order := slices.Clone(m.givens)
	m.rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	for _, g := range order {
		if m.solvesWithout(g, chains) {
			m.givens = without(m.givens, g)
		}
	}
}

// hasSpareGiven reports whether any number of chains could make up for some given.
func (m *maker) hasSpareGiven() bool {
	return slices.ContainsFunc(m.givens, func(g given) bool { return m.solvesWithout(g, anyChains) })
}

func (m *maker) solvesWithout(g given, chains int) bool {
	all := m.givens
	m.givens = without(all, g)
	solved := m.solves(m.grade, chains)
	m.givens = all
	return solved
}

func without(givens []given, g given) []given {
	return slices.DeleteFunc(slices.Clone(givens), func(other given) bool { return other == g })
}

// solves reports whether a grade's steps solve the puzzle with at most some chains.
func (m *maker) solves(grade Grade, chains int) bool {
	s := newSolver(m.clues)
	solved := s.solve(min(grade, Medium), 0) != 0
	if !solved && grade >= Hard {
		// Finding a second solution is much quicker than running out of chains.
		found := m.search()
		m.work += searchWork + found.nodes*searchNodeWork
		solved = found.count == 1 && s.solve(grade, chains) != 0
	}
	m.work += solverWork + s.work
	return solved
}
