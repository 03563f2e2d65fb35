package odds

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
)

// randomRules returns rules whose sides are at most side, with at most some ships.
func randomRules(rng *rand.Rand, side, ships int) engine.Rules {
	for {
		var lengths []string
		for range 1 + rng.IntN(ships) {
			lengths = append(lengths, fmt.Sprint(1+rng.IntN(5)))
		}
		touch := []string{"apart", "corners", "touching"}[rng.IntN(3)]
		spelling := fmt.Sprintf("%dx%d/%s/%s/again", 4+rng.IntN(side-3), 4+rng.IntN(side-3), strings.Join(lengths, "-"), touch)
		if rules, err := engine.ParseRules(spelling); err == nil {
			return rules
		}
	}
}

func TestRandomRulesAgreeWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	possible := 0
	for range 300 {
		rules := randomRules(rng, 6, 4)
		view, err := randomView(rules, rng, rng.IntN(len(rules.Cells())/2), rng.IntN(3)/2)
		if err != nil {
			continue
		}
		layouts, covering := bruteForce(view)
		o, err := Exact(view)
		if (err != nil) != (layouts == 0) || o.Layouts != layouts {
			t.Fatalf("%v: %.0f layouts, want %.0f; error %v", rules, o.Layouts, layouts, err)
		}
		for _, cell := range rules.Cells() {
			if layouts > 0 && o.At(cell) != covering[cell]/layouts {
				t.Fatalf("%v %v: %v, want %v", rules, cell, o.At(cell), covering[cell]/layouts)
			}
		}
		possible += min(int(layouts), 1)
	}
	if possible < 200 {
		t.Errorf("only %d possible positions were tried", possible)
	}
}

func TestFleetsOfRandomRulesAgreeWithTheCounts(t *testing.T) {
	const fleets = 1500
	sets := 6
	if *slow {
		sets = 20
	}
	rng := rand.New(rand.NewPCG(5, 5))
	for range sets {
		rules := randomRules(rng, 6, 5)
		o, _ := Exact(engine.NewField(rules).View())
		covered := map[engine.Cell]float64{}
		for range fleets {
			for _, ship := range engine.RandomFleet(rules, rng).Ships() {
				for _, cell := range ship.Cells() {
					covered[cell]++
				}
			}
		}
		for _, cell := range rules.Cells() {
			if got, want := covered[cell]/fleets, o.At(cell); math.Abs(got-want) > 4.5*math.Sqrt(want*(1-want)/fleets) {
				t.Errorf("%v %v: %.4f of fleets, want %.4f", rules, cell, got, want)
			}
		}
	}
}

func TestABoardTooCrowdedToSampleIsCounted(t *testing.T) {
	rules, _ := engine.ParseRules("10x9/5-5-5-5-5-4-4-3-3-3/corners/again")
	if o, err := Of(engine.NewField(rules).View()); !o.Exact {
		t.Error("estimated; error", err)
	}
}

// It searches for bad estimates among positions made by random shots. With -slow
// -v, it prints the accuracy that docs/odds.md reports.
func TestEstimatesOfRandomPositionsAreCloseToTheCounts(t *testing.T) {
	for _, c := range []struct {
		rules         string
		fewest, most  int // shots
		slowPositions int
		bound         float64
	}{
		{"classic", 8, 40, 300, 1.5},
		{"five-ships", 8, 45, 300, 1.5},
		{"10x10/5-4-4-3-3-3-2-2-2-2/apart/alternate", 8, 30, 100, 1.5},
		{"", 0, 0, 200, 1.5},
		{"10x10/5-5-5-5-5-4-4-3-3-2/corners/again", 0, 2, 15, 3}, // so crowded that its samples are the smallest allowed
	} {
		t.Run(strings.ReplaceAll(cmp.Or(c.rules, "random"), "/", " "), func(t *testing.T) {
			t.Parallel()
			positions := min(2, c.slowPositions/100)
			if *slow {
				positions = c.slowPositions
			}
			rng := rand.New(rand.NewPCG(2, 2))
			errs := []float64{0}
			for tries := 0; len(errs) <= positions && tries < 30*positions; tries++ {
				rules, _ := engine.ParseRules(c.rules)
				shots := c.fewest + rng.IntN(c.most-c.fewest+1)
				if c.rules == "" {
					rules = randomRules(rng, 10, 10)
					shots = len(rules.Cells()) * (10 + rng.IntN(30)) / 100
				}
				view, _ := randomView(rules, rng, shots, 0)
				o, err := Of(view)
				if err != nil {
					t.Fatal(err)
				}
				if o.Exact {
					continue
				}
				p, _ := newProblem(view, nil)
				counts, ok := p.CountWithin(100_000_000)
				if !ok {
					continue
				}
				exact, _ := p.odds(counts)
				worst := 0.0
				for _, cell := range rules.Cells() {
					worst = max(worst, 100*math.Abs(o.At(cell)-exact.At(cell)))
				}
				if errs = append(errs, worst); worst > c.bound {
					t.Errorf("%v, misses %v, hits %v, sunk %v: off by %.2f points", rules, view.Misses(), view.Hits(), view.Sunk(), worst)
				}
			}
			slices.Sort(errs)
			t.Logf("worst cell of %d estimates: median %.2f points, highest %.2f", len(errs)-1, errs[len(errs)/2], errs[len(errs)-1])
		})
	}
}
