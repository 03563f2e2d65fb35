package puzzle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"battleship/engine/internal/geometry"
)

// barePuzzle has only the givens that it needs for one solution, so the steps may not finish it.
func barePuzzle(rng *rand.Rand) Puzzle {
	m := maker{grade: Medium, rng: rng}
	m.clues, _ = blankClues(Sizes()[2])
	ships := m.drawFleet()
	m.setTotals(ships)
	m.addGivens(ships)
	for _, g := range m.givens {
		fewer := m.clues
		if fewer.givens = without(m.givens, g); fewer.search().count == 1 {
			m.clues = fewer
		}
	}
	return m.puzzle()
}

func TestOnlyAPuzzleWithNoGradeHasCellsRevealed(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	seen := map[Grade]bool{}
	for range 40 {
		p := barePuzzle(rng)
		grade, _ := p.Grade()
		hints, reveals := followHints(t, p, Marks{}), 0
		for i, hint := range hints {
			if hint.Reason != "reveal" {
				continue
			}
			if reveals++; len(hint.Cells) != 1 || i+1 < len(hints) && hints[i+1].Reason == "reveal" {
				t.Errorf("%v: revealing %v lets no step go on", p, hint.Cells)
			}
		}
		if seen[grade] = true; reveals > 0 != (grade == 0) {
			t.Errorf("%v is %v, with %d cells revealed", p, grade, reveals)
		}
	}
	if !seen[0] || !seen[Expert] {
		t.Errorf("the grades were %v", seen)
	}
}

// checkChain plays a chain on the solver's marks, and holds each link to the board as it then stands.
func checkChain(t *testing.T, s solver, links []Step) {
	t.Helper()
	for i, link := range links {
		cells := geometry.Set(link.Cells)
		holds := slices.ContainsFunc(s.steps(nil, slices.Concat(deductions, faults), Expert, noLimit), func(st step) bool {
			d := s.describe(st)
			return d.Reason == link.Reason && d.Count == link.Count && d.Places == link.Places && (st.cells == cells || d.Reason == "no-room")
		})
		if i > 0 && !holds || link.Mark != "" && !s.open().Contains(cells) {
			t.Fatalf("%v with %v: link %d of %+v does not hold", s.puzzle(), s.marks, i, links)
		}
		s.apply(step{rule: &rule{mark: link.Mark}, cells: cells})
	}
}

func TestAChainIsTrueOfThePlayersMarks(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	searched, replayed := 0, 0
	for range 30 {
		p := barePuzzle(rng)
		c, _ := p.clues()
		ships, _ := c.onlySolution()
		s := newSolver(c)
		s.water = s.water.Or(someOf(someOf(c.board.Cells.Minus(ships), rng), rng))
		if s.solve(Medium, 0) != 0 {
			continue
		}
		if hint, _ := p.Hint(Marks{cellsOf(p.Rules, s.ship), cellsOf(p.Rules, s.water)}); hint.Chain != nil {
			searched++
			checkChain(t, *s, hint.Chain)
		}
		if proof, before := s.hiddenChain(), *s; proof != nil {
			replayed++
			checkChain(t, before, s.hint(proof.conclusion(Expert), proof).Chain)
		}
	}
	if searched < 5 || replayed < 5 {
		t.Errorf("%d chains were searched for, and %d replayed", searched, replayed)
	}
}

func TestShipsWhosePlacesAllTouchHaveNoRoomTogether(t *testing.T) {
	c, _ := Puzzle{Rules: rulesOf(t, "5x5/3-3/apart/again"), Rows: []int{3, 3, 0, 0, 0}, Columns: []int{1, 1, 2, 1, 1}}.clues()
	s := newSolver(c)
	fault, _ := s.first(faults, Expert)
	if got := s.describe(fault); got.Reason != "no-room-together" || got.Count != 2 || got.Places != 6 || len(got.Cells) != 10 {
		t.Errorf("%+v", got)
	}
}
