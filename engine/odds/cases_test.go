package odds

import (
	"encoding/json"
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"testing"

	"battleship/engine"
)

var slow = flag.Bool("slow", false, "also run the checks that take minutes and gigabytes")

type knownCase struct {
	Position struct {
		Rules              string
		Misses, Hits, Sunk []string
	}
	Layouts  float64
	Covering [][]float64
	view     engine.View
}

func knownCases(t testing.TB) (cases []knownCase) {
	for _, name := range []string{"odds.json", "rules.json"} {
		data, err := os.ReadFile("testdata/" + name)
		var file struct{ Cases []knownCase }
		if err = errors.Join(err, json.Unmarshal(data, &file)); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, file.Cases...)
	}
	for i := range cases {
		p := cases[i].Position
		rules, err := engine.ParseRules(p.Rules)
		if err != nil {
			t.Fatal(err)
		}
		if cases[i].view, err = engine.NewView(rules, p.Misses, p.Hits, p.Sunk); err != nil {
			t.Fatal(err)
		}
	}
	if len(cases) != 38+18 {
		t.Fatal(len(cases), "cases")
	}
	return cases
}

// worstError returns the largest difference on any cell.
func (c knownCase) worstError(o Odds) (worst float64) {
	for _, cell := range c.view.Rules().Cells() {
		worst = max(worst, math.Abs(o.At(cell)-c.Covering[cell.Row()][cell.Col()]/c.Layouts))
	}
	return worst
}

func TestExactReproducesKnownCounts(t *testing.T) {
	for i, c := range knownCases(t) {
		if !*slow && c.Layouts > 5e7 && len(c.view.Rules().Cells()) == 100 {
			continue
		}
		o, err := Exact(c.view)
		if err != nil || !o.Exact || o.Layouts != c.Layouts || c.worstError(o) != 0 {
			t.Errorf("case %d: %.0f layouts, want %.0f; error %v", i, o.Layouts, c.Layouts, err)
		}
	}
}

func TestOfIsExactOrWithinOneAndAHalfPoints(t *testing.T) {
	for i, c := range knownCases(t) {
		o, err := Of(c.view)
		if err != nil {
			t.Fatalf("case %d: %v", i, err)
		}
		if o.Exact && (o.Layouts != c.Layouts || c.worstError(o) != 0) {
			t.Errorf("case %d is called exact, but has %.0f layouts for %.0f", i, o.Layouts, c.Layouts)
		}
		if again, _ := Of(c.view); !reflect.DeepEqual(o, again) {
			t.Errorf("case %d has two answers", i)
		}
		for _, o := range []Odds{o, estimate(t, c.view)} {
			if c.worstError(o) > 0.015 || math.Abs(o.Layouts-c.Layouts) > 1+0.03*c.Layouts {
				t.Errorf("case %d: off by %.4f, %.0f layouts for %.0f", i, c.worstError(o), o.Layouts, c.Layouts)
			}
		}
	}
}

// estimate samples even where Of would count.
func estimate(t *testing.T, view engine.View) Odds {
	p, err := newProblem(view, nil)
	if err != nil {
		t.Fatal(err)
	}
	o, _ := p.odds(p.Estimate())
	return o
}

// The share of random fleets on each cell is within 4.5 standard errors of the
// empty board's exact odds.
func TestRandomFleetsAgreeWithTheEmptyBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range knownCases(t) {
		rules := c.view.Rules()
		if len(c.view.Targets()) < len(rules.Cells()) {
			continue
		}
		fleets := 2500.0
		if *slow {
			fleets = 500_000
		}
		if rules != engine.Mini && rules != engine.Classic && rules != engine.FiveShips {
			fleets /= 50 // Crowded boards are slow to draw.
		}
		covered := map[engine.Cell]float64{}
		for range int(fleets) {
			for _, ship := range engine.RandomFleet(rules, rng).Ships() {
				for _, cell := range ship.Cells() {
					covered[cell]++
				}
			}
		}
		for _, cell := range rules.Cells() {
			want := c.Covering[cell.Row()][cell.Col()] / c.Layouts
			if got := covered[cell] / fleets; math.Abs(got-want) > 4.5*math.Sqrt(want*(1-want)/fleets) {
				t.Errorf("%v %v: %.4f of fleets, want %.4f", rules, cell, got, want)
			}
		}
	}
}
