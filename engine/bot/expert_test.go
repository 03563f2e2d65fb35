package bot_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
)

// fleetsWhere draws random fleets in which every ship passes a test.
func fleetsWhere(rules engine.Rules, count int, rng *rand.Rand, passes func(first, last engine.Cell) bool) (fleets []engine.Fleet) {
	for len(fleets) < count {
		fleet := engine.RandomFleet(rules, rng)
		if !slices.ContainsFunc(fleet.Ships(), func(s *engine.Ship) bool { return !passes(s.Cells()[0], s.Cells()[s.Len()-1]) }) {
			fleets = append(fleets, fleet)
		}
	}
	return fleets
}

func anywhere(_, _ engine.Cell) bool { return true }

func TestTheExpertNamesTheHabitThatIsThere(t *testing.T) {
	for habit, passes := range map[bot.Habit]func(first, last engine.Cell) bool{
		bot.Edges:  func(a, b engine.Cell) bool { return a.Row() == 0 || a.Col() == 0 || b.Row() == 9 || b.Col() == 9 },
		bot.Middle: func(a, b engine.Cell) bool { return a.Row() > 0 && a.Col() > 0 && b.Row() < 9 && b.Col() < 9 },
		bot.Top:    func(_, b engine.Cell) bool { return b.Row() < 5 },
		bot.Right:  func(a, _ engine.Cell) bool { return a.Col() > 4 },
		bot.Down:   func(a, b engine.Cell) bool { return a.Col() == b.Col() },
	} {
		rng := rand.New(rand.NewPCG(uint64(len(habit)), 1))
		if got := bot.Study(fleetsWhere(engine.FiveShips, 10, rng, passes)).Habits(); len(got) == 0 || got[0] != habit {
			t.Errorf("%v, want %s first", got, habit)
		}
	}
}

func TestTheExpertSeldomSeesAHabitInRandomFleets(t *testing.T) {
	players := 100
	if *slow {
		players = 2000
	}
	for _, name := range []string{"classic", "five-ships", "8x8", "5x5/3-2-1/corners/again"} {
		rules, _ := engine.ParseRules(name)
		rng, fooled := rand.New(rand.NewPCG(2, 2)), 0
		for range players {
			habits := bot.Study(fleetsWhere(rules, 10, rng, anywhere)).Habits()
			fooled += min(len(habits), 1)
		}
		if t.Log(name, fooled); fooled > players/50 {
			t.Errorf("%v: %d of %d", rules, fooled, players)
		}
	}
}

func TestOnlyTheLatestFleetsAreStudied(t *testing.T) {
	fleets := fleetsWhere(engine.Classic, bot.Memory, rand.New(rand.NewPCG(3, 3)), anywhere)
	if habits := bot.Study(append(fleets[:1:1], fleets...)).Habits(); slices.Contains(habits, bot.SameFleet) {
		t.Error(habits)
	}
	if habits := bot.Study(append(fleets, fleets[1])).Habits(); !slices.Contains(habits, bot.SameFleet) {
		t.Error(habits)
	}
	if habits := bot.Study([]engine.Fleet{fleets[0], fleets[0], {}}).Habits(); habits != nil {
		t.Error(habits)
	}
}

func TestAFavouriteIsSunkAtOnceAmongOthersOrMirrored(t *testing.T) {
	favourite, _ := engine.ParseFleet(engine.Classic, "A1-A4 C1-C3 E1-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10")
	mirrored, _ := engine.ParseFleet(engine.Classic, "A1-D1 A3-C3 A5-C5 A7-B7 A9-B9 I1-J1 J3 J5 J7 J10")
	rng := rand.New(rand.NewPCG(4, 4))
	expert := bot.Study(append(fleetsWhere(engine.Classic, 7, rng, anywhere), favourite, favourite, favourite))
	for most, fleet := range map[int]engine.Fleet{22: favourite, 35: mirrored} {
		shots := 0
		for field := fleet.Field(); field.Afloat() > 0; shots++ {
			cell, err := strict{expert}.Shot(field.View(), rng)
			if err != nil {
				t.Fatal(err)
			}
			field.Shoot(cell.String())
		}
		if shots > most {
			t.Errorf("%v took %d shots", fleet, shots)
		}
	}
}

func TestAMisledExpertStillWastesNoShot(t *testing.T) {
	for _, name := range []string{"five-ships", "8x8", "7x5/3-2-2-1/corners/again", "5x5/5-4-3-3-2-2-2-1-1-1/touching/alternate", "4x10/5/apart/again"} {
		rules, _ := engine.ParseRules(name)
		past := fleetsWhere(rules, 20, rand.New(rand.NewPCG(5, 5)), func(a, b engine.Cell) bool {
			return a.Row() == b.Row() || len(rules.Lengths()) != 5 && len(rules.Lengths()) != 4
		})
		if _, err := game.Measure(rules, strict{bot.Study(past)}, 4, nil); err != nil {
			t.Error(rules, err)
		}
	}
}

func TestHiddenFleetsAreVariedAndScoreAboveRandomOnes(t *testing.T) {
	const fleets = 100
	for _, rules := range bigRules {
		rng, gain := rand.New(rand.NewPCG(6, 6)), 0.0
		seen, uses := map[string]bool{}, map[engine.Cell]int{}
		for range fleets {
			fleet := bot.Hide(rules, rng)
			hidden, _ := bot.Secrecy(fleet)
			random, _ := bot.Secrecy(engine.RandomFleet(rules, rng))
			seen[fleet.String()], gain = true, gain+(hidden-random)/fleets
			for _, ship := range fleet.Ships() {
				for _, cell := range ship.Cells() {
					uses[cell]++
				}
			}
		}
		if gain < 2 || len(seen) < fleets {
			t.Errorf("%v: gains %.1f, with %d different fleets", rules, gain, len(seen))
		}
		for _, cell := range rules.Cells() {
			if uses[cell] == 0 || uses[cell] > fleets*6/10 {
				t.Errorf("%v: %v is used %d times", rules, cell, uses[cell])
			}
		}
	}
}
