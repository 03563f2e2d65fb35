package puzzle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"battleship/engine"
	"battleship/engine/internal/board"
)

func rulesOf(t testing.TB, text string) engine.Rules {
	t.Helper()
	rules, err := engine.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// allLayouts lists the ship cells of every legal fleet, by brute force.
func allLayouts(c clues) (found []board.Set) {
	seen := map[board.Set]bool{}
	var lay func(lengths []int, ships board.Set)
	lay = func(lengths []int, ships board.Set) {
		if seen[ships] {
			return
		}
		if seen[ships] = true; len(lengths) == 0 {
			found = append(found, ships)
			return
		}
		for _, ship := range board.Lines(c.board.Cells.Minus(c.board.Zone(ships)), lengths[0]) {
			lay(lengths[1:], ships.Or(ship))
		}
	}
	lay(c.rules.Lengths(), board.Set{})
	return found
}

func (c *clues) fit(ships board.Set) bool {
	for line, cells := range c.lines {
		if ships.And(cells).Len() != c.totals[line] {
			return false
		}
	}
	return !slices.ContainsFunc(c.givens, func(g given) bool { return !g.agreesWith(ships) })
}

// eachSmallPuzzle visits random puzzles, sound or not, each with all its solutions.
func eachSmallPuzzle(t *testing.T, each int, visit func(c clues, solutions []board.Set, rng *rand.Rand)) {
	for _, text := range []string{"4x4/2-1-1", "5x5/3-2-1-1", "6x4/2-2-2-1", "4x7/4-3-1", "5x5/1-1-1-1-1", "6x5/5-3-3", "6x6/3-3-2-2"} {
		m := maker{rng: rand.New(rand.NewPCG(1, 2))}
		m.clues, _ = blankClues(rulesOf(t, text+"/apart/again"))
		layouts := allLayouts(m.clues)
		for n := range each {
			ships := layouts[m.rng.IntN(len(layouts))]
			m.setTotals(ships)
			if n%5 == 0 {
				m.totals[0], m.totals[1] = m.totals[1], m.totals[0]
			}
			m.givens = nil
			for _, number := range m.rng.Perm(m.board.Cells.Len())[:m.rng.IntN(4)] {
				cell := m.board.Cells.Nth(number)
				piece := pieceAt(cell, ships)
				if piece != Water && m.rng.IntN(3) == 0 {
					piece = Ship
				}
				if m.rng.IntN(8) == 0 {
					piece = allPieces[m.rng.IntN(len(allPieces))]
				}
				m.givens = append(m.givens, given{cell, piece})
			}
			m.sortGivens()
			var solutions []board.Set
			for _, layout := range layouts {
				if m.fit(layout) {
					solutions = append(solutions, layout)
				}
			}
			visit(m.clues, solutions, m.rng)
		}
	}
}

func TestTheSearchCountsAsBruteForceDoes(t *testing.T) {
	var seen [3]int
	eachSmallPuzzle(t, 400, func(c clues, solutions []board.Set, _ *rand.Rand) {
		count, ships, err := c.countSolutions()
		if err != nil || count != min(len(solutions), 2) || count > 0 && !slices.Contains(solutions, ships) {
			t.Fatalf("%v: counted %d (%v), want %d", c.puzzle(), count, err, len(solutions))
		}
		seen[count]++
	})
	if slices.Min(seen[:]) < 100 {
		t.Errorf("puzzles with 0, 1 and more solutions: %v", seen)
	}
}

// someOf keeps about one cell in five.
func someOf(cells board.Set, rng *rand.Rand) (some board.Set) {
	for ; !cells.Empty(); cells = cells.Rest() {
		if rng.IntN(5) == 0 {
			some = some.Or(board.Only(cells.First()))
		}
	}
	return some
}

func TestEveryStepHoldsInEverySolution(t *testing.T) {
	used := map[string]bool{}
	eachSmallPuzzle(t, 300, func(c clues, solutions []board.Set, rng *rand.Rand) {
		if len(solutions) == 0 {
			return
		}
		s := newSolver(c)
		if rng.IntN(2) == 0 {
			s.marks = marks{s.ship.Or(someOf(solutions[0], rng)), s.water.Or(someOf(c.board.Cells.Minus(solutions[0]), rng))}
		}
		for {
			if fault, found := s.first(faults, Expert); found {
				t.Fatalf("%v: right marks have the fault %s", c.puzzle(), fault.reason)
			}
			next, _, ok := s.next(Expert)
			if !ok {
				return
			}
			for _, st := range s.steps([]step{next}, deductions, Medium, noLimit) {
				used[st.reason] = true
				for _, ships := range solutions {
					agrees := ships.Contains(s.ship) && !ships.Intersects(s.water)
					holds := st.mark == markShip && ships.Contains(st.cells) || st.mark == markWater && !ships.Intersects(st.cells)
					if agrees && !holds || !s.open().Contains(st.cells) {
						t.Fatalf("%v: %s marks %v", c.puzzle(), st.reason, cellsOf(c.rules, st.cells))
					}
				}
			}
			s.apply(next)
		}
	})
	if want := len(deductions) + 1; len(used) != want {
		t.Errorf("%d of %d reasons were tested: %v", len(used), want, used)
	}
}

func TestOnlyASolutionIsSolved(t *testing.T) {
	eachSmallPuzzle(t, 100, func(c clues, solutions []board.Set, rng *rand.Rand) {
		m := maker{clues: c, rng: rng}
		// Swapping the columns of two ship cells keeps the totals, and may break any other rule.
		for _, ships := range append(solutions, m.drawFleet()) {
			row, col := board.RowCol(ships.Nth(rng.IntN(ships.Len())))
			otherRow, otherCol := board.RowCol(ships.First())
			swapped := ships.Minus(board.Only(board.Index(row, col))).Minus(board.Only(ships.First())).
				Or(board.Only(board.Index(row, otherCol))).Or(board.Only(board.Index(otherRow, col)))
			for _, marked := range []board.Set{ships, swapped} {
				s := newSolver(c)
				want := slices.Contains(solutions, marked.Minus(s.water).Or(s.ship))
				if got, err := c.puzzle().Check(Marks{Ships: cellsOf(c.rules, marked)}); err == nil && got.Solved != want {
					t.Fatalf("%v with %v: solved is %t", c.puzzle(), cellsOf(c.rules, marked), got.Solved)
				}
			}
		}
	})
}

func TestTotalsThatAlmostFitAreCountedWithinTheLimit(t *testing.T) {
	each := 20
	if *slow {
		each = 1000
	}
	for _, fleet := range []string{"4-3-3-2-2-2-1-1-1-1", "2-2-2-2-2-2-2-2-2-2", "3-3-3-3-3-3-3-3-3-3", "3-3-3-3-3-2-2-2-2-2", "5-4-4-3-3-3-2-2-2-1"} {
		m := maker{rng: rand.New(rand.NewPCG(3, 4))}
		m.clues, _ = blankClues(rulesOf(t, "10x10/"+fleet+"/apart/again"))
		most := 0
		for range each {
			m.setTotals(m.drawFleet())
			m.rng.Shuffle(m.rows, func(i, j int) { m.totals[i], m.totals[j] = m.totals[j], m.totals[i] })
			most = max(most, m.search().nodes)
		}
		if t.Logf("%s: at most %d nodes", fleet, most); most > maxSearchNodes {
			t.Error("that is over the limit")
		}
	}
}
