package puzzle

import (
	"errors"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"battleship/engine"
)

var slow = flag.Bool("slow", false, "make 1,000 puzzles of each size and grade, or 200 expert ones")

// followHints marks what each hint says until there is none, and returns the hints.
func followHints(t *testing.T, p Puzzle, marked Marks) (hints []Step) {
	t.Helper()
	for {
		hint, err := p.Hint(marked)
		if err != nil || hint != nil && hint.Mark == markErase {
			t.Fatalf("%v: %v, %v", p, hint, err)
		}
		if hint == nil {
			break
		}
		if hints = append(hints, *hint); hint.Mark == markShip {
			marked.Ships = append(marked.Ships, hint.Cells...)
		} else {
			marked.Water = append(marked.Water, hint.Cells...)
		}
	}
	if progress, _ := p.Check(marked); !progress.Solved {
		t.Fatalf("%v is not solved by its hints", p)
	}
	return hints
}

func checkGrade(t *testing.T, p Puzzle, grade Grade) {
	t.Helper()
	if solution, err := p.Solve(); err != nil || solution.Count != 1 || solution.Grade != grade {
		t.Fatalf("%v: %v, %v, want one solution and %v", p, solution, err, grade)
	}
	for cell := range p.Given {
		fewer := p
		fewer.Given = maps.Clone(p.Given)
		delete(fewer.Given, cell)
		if solution, _ := fewer.Solve(); solution.Grade != 0 && solution.Grade <= grade {
			t.Fatalf("%v does not need %v", p, cell)
		}
	}
}

func TestPuzzlesHaveTheirGradeAndAreSolvedByTheirHints(t *testing.T) {
	each := 5
	if *slow {
		each = 1000
	}
	for _, rules := range Sizes() {
		for grade := Easy; grade <= Expert; grade++ {
			each := each
			if grade == Expert {
				each /= 5 // These take several times as long to make.
			}
			counts := map[string][]int{}
			for seed := range each {
				p, err := New(rules, grade, rand.New(rand.NewPCG(uint64(seed), 5)))
				if err != nil {
					t.Fatal(rules, grade, err)
				}
				checkGrade(t, p, grade)
				hints, chains, longest := followHints(t, p, Marks{}), 0, 0
				for _, hint := range hints {
					if n := len(hint.Chain); n > 0 {
						chains, longest = chains+1, max(longest, n-2)
						if n > expertChain+2 || hint.Chain[0].Mark == hint.Mark || hint.Chain[n-1].Mark != "" {
							t.Fatalf("%v has the chain %v", p, hint.Chain)
						}
					}
				}
				if chains > 0 != (grade >= Hard) || longest > hardChain != (grade == Expert) {
					t.Fatalf("%v is %v, with %d chains of up to %d steps", p, grade, chains, longest)
				}
				zeros := slices.DeleteFunc(slices.Concat(p.Rows, p.Columns), func(total int) bool { return total > 0 })
				for name, n := range map[string]int{"givens": len(p.Given), "hints": len(hints), "chains": chains, "zeros": len(zeros)} {
					counts[name] = append(counts[name], n)
				}
			}
			for _, name := range slices.Sorted(maps.Keys(counts)) {
				all := slices.Sorted(slices.Values(counts[name]))
				t.Logf("%v %v %s: median %d, from %d to %d", rules, grade, name, all[each/2], all[0], all[each-1])
			}
		}
	}
}

func TestHintsFinishAPuzzleFromAnyRightMarks(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 7))
	for range 40 {
		p, _ := New(Sizes()[1], Hard, rng)
		c, _ := p.clues()
		ships, _ := c.onlySolution()
		water := c.board.Cells.Minus(ships)
		followHints(t, p, Marks{Water: cellsOf(p.Rules, someOf(someOf(water, rng), rng))})
		followHints(t, p, Marks{cellsOf(p.Rules, someOf(ships, rng)), cellsOf(p.Rules, someOf(water, rng))})
	}
}

func TestOtherRulesMakePuzzlesOrAreRefused(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 9))
	for _, text := range []string{"9x9", "10x4/3-2-2-1/apart/alternate", "7x7/4-3-3-2-2-2-1-1-1-1/apart/again", "10x10/5-5-5-5-5-4-4-4-4-4/apart/again"} {
		for grade := Easy; grade <= Hard; grade++ {
			p, err := New(rulesOf(t, text), grade, rng)
			if err != nil {
				t.Fatal(text, grade, err)
			}
			checkGrade(t, p, grade)
		}
	}
	for text, key := range map[string]string{"4x4/1/apart/again": "puzzle-not-found", "mini": "puzzle-needs-apart", "five-ships": "puzzle-needs-apart"} {
		if _, err := New(rulesOf(t, text), Hard, rng); !errors.Is(err, ErrBadPuzzle) || engine.MessageOf(err).Key() != key {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestTheWeekGrowsFromMondayToSunday(t *testing.T) {
	for day := time.Date(1899, 12, 1, 0, 0, 0, 0, time.UTC); day.Year() < 2102; day = day.AddDate(0, 0, 5) {
		want := week[(day.Weekday()+6)%7]
		if rules, grade, err := Plan(day.Format(time.DateOnly)); err != nil || rules != Sizes()[want.size] || grade != want.grade {
			t.Fatal(day, rules, grade, err)
		}
	}
	for _, date := range []string{"", "2027-5-4", "2027-02-29", "2100-02-29", "2027-13-01", "0000-01-01", "2027-04-31", "+027-05-04", "2027-05-04 ", "2027-0x-04"} {
		if _, err := Daily(date); engine.MessageOf(err).Key() != "puzzle-bad-date" {
			t.Errorf("%q: %v", date, err)
		}
	}
}

func TestNoFleetComesTwiceInAYear(t *testing.T) {
	days := 60
	if *slow {
		days = 3653
	}
	lastSeen := map[string]int{}
	for n := range days {
		date := time.Date(2027, 1, 1+n, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		p, err := Daily(date)
		if err != nil {
			t.Fatal(date, err)
		}
		_, grade, _ := Plan(date)
		checkGrade(t, p, grade)
		solution, _ := p.Solve()
		if last, seen := lastSeen[solution.Fleet.String()]; seen && n-last <= 366 {
			t.Errorf("%s has the fleet of %d days before", date, n-last)
		}
		lastSeen[solution.Fleet.String()] = n
	}
}

func samples(t *testing.T, name string) (rows [][]string) {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows
}

// The wasm is held to the same file. Record it anew when the maker improves.
func TestADateGivesItsRecordedPuzzle(t *testing.T) {
	for _, row := range samples(t, "daily.tsv") {
		p, _ := Daily(row[0])
		if code, _ := p.Code(); code != row[1] {
			t.Errorf("got\n%s\t%s", row[0], code)
		}
	}
}
