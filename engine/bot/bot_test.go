package bot_test

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
	"battleship/engine/odds"
)

var slow = flag.Bool("slow", false, "also run the checks that take minutes")

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // little is live, so the default would collect on almost every move
	m.Run()
}

var bigRules = []engine.Rules{engine.Classic, engine.FiveShips}

// A strict player fails on a shot that is repeated or ruled out.
type strict struct{ bot.Player }

func (s strict) Shot(view engine.View, rng *rand.Rand) (engine.Cell, error) {
	cell, err := s.Player.Shot(view, rng)
	if view.State(cell) != engine.Clear || slices.Contains(view.RuledOut(), cell) {
		return cell, fmt.Errorf("wasted a shot on %v", cell)
	}
	return cell, err
}

// Hard is slow on 10×10, so its strength there is measured only with -slow. On
// the small boards it is quick, and its limits are at most three standard errors
// above its mean. Normal needs 19.0 and 19.1 shots on them.
func TestLevelsWasteNoShotAndPlayAtTheirStrength(t *testing.T) {
	hardGames := 3
	if *slow {
		hardGames = 1000
	}
	smallNoTouch, _ := engine.ParseRules("6x6/3-2-2-2/apart/again")
	smallCorners, _ := engine.ParseRules("6x6/3-3-2-2/corners/again")
	for _, c := range []struct {
		rules     engine.Rules
		level     bot.Level
		games     int
		low, high float64
	}{
		{engine.Classic, bot.Easy, 1000, 66, 72},
		{engine.FiveShips, bot.Easy, 1000, 66, 72},
		{engine.Classic, bot.Normal, 1000, 56.8, 58.2},
		{engine.FiveShips, bot.Normal, 1000, 43.9, 45.5},
		{engine.Classic, bot.Hard, hardGames, 20, 55.9 + 2*6/math.Sqrt(float64(hardGames))},
		{engine.FiveShips, bot.Hard, hardGames, 17, 44.3 + 2*8/math.Sqrt(float64(hardGames))},
		{smallNoTouch, bot.Hard, 200, 9, 18.05},
		{smallCorners, bot.Hard, 200, 10, 18.95},
	} {
		score, err := game.Measure(c.rules, strict{c.level}, c.games, nil)
		if err != nil || score.Mean < c.low || score.Mean > c.high {
			t.Errorf("%+v: mean %.2f, error %v", c, score.Mean, err)
		}
	}
}

func shots(t *testing.T, level bot.Level, view engine.View, tries int) []string {
	var cells []string
	for seed := range tries {
		cell, err := level.Shot(view, rand.New(rand.NewPCG(uint64(seed), 0)))
		if err != nil {
			t.Fatal(err)
		}
		cells = append(cells, cell.String())
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func TestALineOfHitsIsFollowed(t *testing.T) {
	for _, rules := range bigRules {
		view, _ := engine.NewView(rules, nil, []string{"e9", "f9"}, nil)
		for _, level := range []bot.Level{bot.Normal, bot.Hard} {
			for _, cell := range shots(t, level, view, 5) {
				if cell != "D9" && cell != "G9" {
					t.Errorf("%v in %v fires at %s", level, rules, cell)
				}
			}
		}
	}
}

func TestShipsSideBySideAreBothSunk(t *testing.T) {
	fleet, _ := engine.ParseFleet(engine.FiveShips, "e4-e5-e6 f4-f5-f6 a1-a2-a3-a4-a5 j1-j2-j3-j4 j9-j10")
	for _, level := range []bot.Level{bot.Normal, bot.Hard} {
		field, rng := fleet.Field(), rand.New(rand.NewPCG(1, 1))
		field.Shoot("e5")
		field.Shoot("f5")
		for range 12 {
			cell, _ := level.Shot(field.View(), rng)
			field.Shoot(cell.String())
		}
		if ships := field.Ships(); ships[0].Afloat() || ships[1].Afloat() {
			t.Errorf("%v left %v", level, field.View().Hits())
		}
	}
}

func TestHardVariesItsOpening(t *testing.T) {
	for _, rules := range bigRules {
		if openings := shots(t, bot.Hard, engine.NewField(rules).View(), 30); len(openings) < 4 {
			t.Errorf("%v: only %v", rules, openings)
		}
	}
}

func TestHardPlaysMiniAsWellAsCanBe(t *testing.T) {
	type position struct {
		misses, sunk string
		all          bool
	}
	sorted := func(cells []string) string { return strings.Join(slices.Sorted(slices.Values(cells)), "") }
	known := map[position]float64{}

	// mean is the expected number of shots left, taking the best of all cells or of Hard's.
	var mean func(misses, sunk []string, all bool) float64
	mean = func(misses, sunk []string, all bool) float64 {
		key := position{sorted(misses), sorted(sunk), all}
		if result, ok := known[key]; ok || len(sunk) == 3 {
			return result
		}
		view, _ := engine.NewView(engine.Mini, misses, nil, sunk)
		o, _ := odds.Of(view)
		cells := view.Targets()
		if !all {
			cells = bot.Best(view, o)
		}
		var results []float64
		for _, cell := range cells {
			p := o.At(cell)
			if p == 0 {
				continue
			}
			result := 1 + p*mean(misses, append(slices.Clip(sunk), cell.String()), all)
			if p < 1 {
				result += (1 - p) * mean(append(slices.Clip(misses), cell.String()), sunk, all)
			}
			results = append(results, result)
		}
		known[key] = slices.Min(results)
		return slices.Min(results)
	}
	for _, all := range []bool{true, false} {
		if got := mean(nil, nil, all); math.Abs(got-game.MiniBestMean) > 1e-9 {
			t.Errorf("choosing among all cells %v: %v shots, want %v", all, got, game.MiniBestMean)
		}
	}
}

func TestNoShotOnAFinishedBoard(t *testing.T) {
	view, _ := engine.NewView(engine.Mini, nil, nil, []string{"a1", "c1", "a3"})
	for _, level := range []bot.Level{bot.Easy, bot.Normal, bot.Hard, bot.Expert} {
		if _, err := level.Shot(view, nil); !errors.Is(err, bot.ErrNoShot) {
			t.Error(level, err)
		}
	}
}

func TestHardFiresAmongTheBestByTheTrueOdds(t *testing.T) {
	for _, rules := range bigRules {
		view := engine.NewField(rules).View()
		o, _ := odds.Of(view)
		best := fmt.Sprint(bot.Best(view, o))
		for _, cell := range shots(t, bot.Hard, view, 5) {
			if !slices.Contains(strings.Fields(strings.Trim(best, "[]")), cell) {
				t.Errorf("%v: %s is not in %s", rules, cell, best)
			}
		}
	}
}

// oddsWith gives every cell of a 10×10 board a chance of 10%, but for some.
func oddsWith(exact bool, chances map[string]float64) odds.Odds {
	o := odds.Odds{Cells: make([][]float64, 10), Exact: exact}
	for _, cell := range engine.Classic.Cells() {
		o.Cells[cell.Row()] = append(o.Cells[cell.Row()], max(0.1, chances[cell.String()]))
	}
	return o
}

func TestOnlyAnEstimateTreatsCloseChancesAsEqual(t *testing.T) {
	view := engine.NewField(engine.Classic).View()
	for exact, want := range map[bool]string{true: "[A1]", false: "[A1 B2]"} {
		if got := fmt.Sprint(bot.Best(view, oddsWith(exact, map[string]float64{"A1": 0.3, "B2": 0.299, "C3": 0.29}))); got != want {
			t.Errorf("exact %v: %s, want %s", exact, got, want)
		}
	}
}

// After misses on A1 and A3, their colour of the chessboard has the fewest cells left.
func TestHardKeepsToALatticeUnlessAnotherCellIsFarLikelier(t *testing.T) {
	view, _ := engine.NewView(engine.FiveShips, []string{"a1", "a3"}, nil, nil)
	for off, want := range map[float64]string{0.23: "[E5]", 0.25: "[E6]"} {
		if got := fmt.Sprint(bot.Best(view, oddsWith(true, map[string]float64{"E5": 0.2, "E6": off}))); got != want {
			t.Errorf("with %v off the lattice: %s, want %s", off, got, want)
		}
	}
}

func TestAnotherBoardsOddsGiveNoChanceAndNoShot(t *testing.T) {
	mini, classic := engine.NewField(engine.Mini).View(), engine.NewField(engine.Classic).View()
	miniOdds, _ := odds.Of(mini)
	for _, c := range []struct {
		view engine.View
		odds odds.Odds
	}{{classic, miniOdds}, {mini, oddsWith(true, nil)}, {mini, odds.Odds{}}} {
		if chance, best := c.odds.At(c.view.Targets()[0]), bot.Best(c.view, c.odds); chance != 0 || best != nil {
			t.Error(c.view.Rules(), chance, best)
		}
	}
}

func TestLevelsWasteNoShotUnderOtherRules(t *testing.T) {
	for _, name := range []string{"8x8", "7x5/3-2-2-1/corners/again", "5x5/5-4-3-3-2-2-2-1-1-1/touching/alternate", "4x10/5/apart/again"} {
		rules, _ := engine.ParseRules(name)
		for _, level := range []bot.Level{bot.Easy, bot.Normal, bot.Hard} {
			if _, err := game.Measure(rules, strict{level}, 4, nil); err != nil {
				t.Error(rules, level, err)
			}
		}
	}
}
