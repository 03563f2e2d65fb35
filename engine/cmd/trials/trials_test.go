package main

import (
	"testing"

	"battleship/engine"
)

// These few games show only that the learning is at work. The trials measure it.
func TestTheExpertTurnsEachPlainHabitAgainstThePlayer(t *testing.T) {
	for name, h := range map[string]habit{"on the edge": onTheEdge, "in one part": inOnePart} {
		if hard, expert := againstHabit(engine.FiveShips, h, 8); expert.mean() > 0.8*hard.mean() {
			t.Errorf("%s: hard %v, expert %v", name, hard, expert)
		}
	}
}

func TestASampleGivesItsMeanAndStandardError(t *testing.T) {
	if got := (sample{4, 7, 10}).minus(sample{1, 1, 1}).String(); got != "  6.00 ± 1.73" {
		t.Error(got)
	}
}
