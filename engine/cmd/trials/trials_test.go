package main

import (
	"flag"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
)

var slow = flag.Bool("slow", false, "play more games")

// These few games show only that the learning is at work. The trials measure it.
func TestTheExpertTurnsEachPlainHabitAgainstThePlayer(t *testing.T) {
	games := 2
	if *slow {
		games = 8
	}
	for name, h := range map[string]habit{"on the edge": onTheEdge, "in one part": inOnePart} {
		if hard, expert := againstHabit(engine.FiveShips, h, games); expert.mean() > 0.8*hard.mean() {
			t.Errorf("%s: hard %v, expert %v", name, hard, expert)
		}
	}
}

func TestHardsVolleysBeatTheLikeliestCellsByThreeStandardErrors(t *testing.T) {
	if !*slow {
		t.Skip("needs -slow")
	}
	const games = 500
	saved := turnsToSink(engine.FiveShips, likeliestCells, games).minus(turnsToSink(engine.FiveShips, bot.Hard.Volley, games))
	if saved.mean() < 3*saved.standardError() {
		t.Errorf("%v turns saved", saved)
	}
}

func TestABattleCountsForItsWinnerInEitherSeat(t *testing.T) {
	rules := must(engine.ParseRules("9x9"))
	better, worse := percentWon(rules, bot.Normal.Volley, bot.Easy.Volley, 4), percentWon(rules, bot.Easy.Volley, bot.Normal.Volley, 4)
	if better.mean() != 100 || worse.mean() != 0 {
		t.Errorf("normal won %v%%, and easy %v%%", better, worse)
	}
}

func TestASampleGivesItsMeanAndStandardError(t *testing.T) {
	if got := (sample{4, 7, 10}).minus(sample{1, 1, 1}).String(); got != "  6.00 ± 1.73" {
		t.Error(got)
	}
}
