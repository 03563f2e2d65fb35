package odds

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"battleship/engine"
)

// bruteForce lists the layouts one by one, from the words of the rules.
func bruteForce(view engine.View) (layouts float64, covering map[engine.Cell]float64) {
	rules, lengths := view.Rules(), view.Afloat()
	sides, corners := rules.MayTouch()
	clash := func(a, b []engine.Cell) bool {
		for _, p := range a {
			for _, q := range b {
				rows, cols := p.Row()-q.Row(), p.Col()-q.Col()
				if d := rows*rows + cols*cols; d == 0 || d == 1 && !sides || d == 2 && !corners {
					return true
				}
			}
		}
		return false
	}
	lines := map[int][][]engine.Cell{}
	for _, length := range slices.Compact(slices.Clone(lengths)) {
		for _, start := range rules.Cells() {
			for down := range min(length, 2) {
				var line []engine.Cell
				afloat := false
				for i := range length {
					if cell, ok := rules.Cell(start.Row()+i*down, start.Col()+i*(1-down)); ok && view.State(cell) != engine.Missed {
						line, afloat = append(line, cell), afloat || view.State(cell) == engine.Clear
					}
				}
				if len(line) == length && afloat {
					lines[length] = append(lines[length], line)
				}
			}
		}
	}
	covering = map[engine.Cell]float64{}
	var lay func(n, from int, taken []engine.Cell)
	lay = func(n, from int, taken []engine.Cell) {
		if n == len(lengths) {
			if !slices.ContainsFunc(view.Hits(), func(hit engine.Cell) bool { return !slices.Contains(taken, hit) }) {
				layouts++
				for _, cell := range taken {
					covering[cell]++
				}
			}
			return
		}
		if n == 0 || lengths[n] != lengths[n-1] {
			from = 0
		}
		for i, line := range lines[lengths[n]] {
			if i >= from && !clash(line, taken) {
				lay(n+1, i+1, append(taken, line...))
			}
		}
	}
	var wrecks []engine.Cell
	for _, ship := range view.Sunk() {
		wrecks = append(wrecks, ship.Cells()...)
	}
	lay(0, 0, wrecks)
	return layouts, covering
}

func names[T interface{ String() string }](list []T) (out []string) {
	for _, item := range list {
		out = append(out, item.String())
	}
	return out
}

// randomView fires at random. With lies, it then calls some clear cells hits.
func randomView(rules engine.Rules, rng *rand.Rand, shots, lies int) (engine.View, error) {
	field, cells := engine.RandomFleet(rules, rng).Field(), rules.Cells()
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for _, cell := range cells[:shots] {
		field.Shoot(cell.String())
	}
	v := field.View()
	return engine.NewView(rules, names(v.Misses()), names(append(v.Hits(), cells[shots:][:lies]...)), names(v.Sunk()))
}

func TestSmallPositionsAgreeWithBruteForce(t *testing.T) {
	possible, impossible := 0, 0
	for rules, fewest := range map[engine.Rules]int{engine.Mini: 0, engine.Classic: 65, engine.FiveShips: 60} {
		rng := rand.New(rand.NewPCG(uint64(fewest), 1))
		for range 150 {
			view, err := randomView(rules, rng, fewest+rng.IntN(len(rules.Cells())-fewest), rng.IntN(3)/2)
			if err != nil {
				continue
			}
			layouts, covering := bruteForce(view)
			o, err := Of(view)
			if layouts == 0 {
				if impossible++; !errors.Is(err, engine.ErrImpossible) {
					t.Fatalf("%v: no layout fits, but the error is %v", rules, err)
				}
				continue
			}
			if possible++; err != nil || !o.Exact || o.Layouts != layouts {
				t.Fatalf("%v: %.0f layouts, want %.0f; error %v", rules, o.Layouts, layouts, err)
			}
			for _, cell := range rules.Cells() {
				if o.At(cell) != covering[cell]/layouts {
					t.Fatalf("%v %v: %v, want %v", rules, cell, o.At(cell), covering[cell]/layouts)
				}
			}
		}
	}
	if possible < 250 || impossible < 30 {
		t.Errorf("only %d possible and %d impossible positions were tried", possible, impossible)
	}
}

func TestImpossiblePositionsAreRefusedWithTheCause(t *testing.T) {
	for _, c := range []struct {
		rules               engine.Rules
		misses, hits, cause string
	}{
		{engine.Mini, "", "a1", "hit on A1"},
		{engine.Mini, "a1 b1 c1 d1 a2 b2 c2 d2", "", "cannot all fit"},
		{engine.Mini, "a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3", "", "no room left"},
		{engine.Classic, "a2 b1", "a1", "hit on A1"},
		{engine.Classic, "", "j1 j2 j3 j4 j5", "hit on J1"},
		{engine.Classic, "", "j1 j2 j3 j8 j9 j10", "cannot cover"},
		{engine.FiveShips, "", "e1 f3 g5 h7 i9 j10", "cannot cover"},
	} {
		view, err := engine.NewView(c.rules, strings.Fields(c.misses), strings.Fields(c.hits), nil)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Of(view); !errors.Is(err, engine.ErrImpossible) || !strings.Contains(engine.Detail(err), c.cause) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestEstimateNeverClaimsCertainty(t *testing.T) {
	view, _ := engine.NewView(engine.Classic, []string{"b1"}, []string{"a1"}, nil) // so A2 is a ship
	o, err := Of(view)
	if err != nil || o.Exact || o.Cells[0][0] != 1 || o.Cells[0][1] < 0.99 || o.Cells[0][1] == 1 {
		t.Error(o.Exact, o.Cells[0], err)
	}
}

// Mistaken marks make the hardest positions: many hits, and few layouts or none.
func BenchmarkMistakenMarks(b *testing.B) {
	for _, rules := range []engine.Rules{engine.Classic, engine.FiveShips} {
		b.Run(rules.String(), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(3, 3))
			var worst time.Duration
			for b.Loop() {
				if view, err := randomView(rules, rng, rng.IntN(30), rng.IntN(10)); err == nil {
					start := time.Now()
					Of(view)
					worst = max(worst, time.Since(start))
				}
			}
			b.ReportMetric(float64(worst.Milliseconds()), "worst-ms")
		})
	}
}
