package game

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
)

func grades(g *Game) (all []Grade) {
	for n := range g.Shots() {
		all = append(all, must(g.Step(n)).Grade)
	}
	return all
}

func TestStepsShowTheBoardBeforeEachShot(t *testing.T) {
	g := solo(engine.Mini, "C1 A2 C3", "B2", "B2", "B2", "C1", "C1", "A2")
	for n, want := range []string{"B2 [] []", "B2 [B2] []", "B2 [B2] []", "C1 [B2] []", "C1 [B2] [C1]", "A2 [B2] [C1]"} {
		s := must(g.Step(n))
		if got := fmt.Sprint(s.Shot.Cell, s.View.Misses(), s.View.Sunk()); got != want {
			t.Errorf("step %d: %s, want %s", n, got, want)
		}
	}
	all := grades(g)
	if all[0] != (Grade{Chance: 17.0 / 84, Likeliest: 25.0 / 84}) || all[1].Chance != 0 || !all[3].Hit || all[4].Chance != 0 || all[4].Hit {
		t.Errorf("%+v", all)
	}
	if _, err := g.Step(6); !errors.Is(err, ErrNoSuchShot) {
		t.Error(err)
	}
}

func TestStepsSkipTheComputersShots(t *testing.T) {
	fleet := must(engine.ParseFleet(engine.Classic, classicFleet))
	g := must(NewBattle(fleet, fleet, bot.Easy))
	for _, cell := range []string{"J5", "H5", "A1"} { // the player's, the computer's, the player's
		must(g.fire(must(engine.Classic.ParseCell(cell))))
	}
	if s := must(g.Step(1)); fmt.Sprint(s.Shot.Cell, s.View.Misses()) != "A1 [J5]" {
		t.Error(s.Shot, s.View.Misses())
	}
}

func TestSummaryGivesAimLuckAndTheCostliestShots(t *testing.T) {
	r := Summarize([]Grade{
		{0.1, 0.2, true, false}, {0.1, 0.9, false, true}, {0, 0.5, false, false},
		{0.4, 0.45, false, false}, {0.2, 0.4, true, false}, {0.2, 0.55, false, true},
	})
	if math.Abs(r.Aim-1.0/3) > 1e-9 || math.Abs(r.Luck-1) > 1e-9 || !slices.Equal(r.Costliest, []int{2, 4, 0}) {
		t.Errorf("%+v", r)
	}
}

func TestHardComputerRepeatsItselfAndMakesNoCostlyShot(t *testing.T) {
	var games [2]*Game
	for i := range games {
		games[i] = solo(engine.FiveShips, "a1-a2 b5-b6-b7 c1-d1-e1 j1-j2-j3-j4 e6-e7-e8-e9-e10")
		for games[i].Afloat() > 0 {
			must(games[i].Autoplay())
		}
	}
	if r := Summarize(grades(games[0])); games[0].Save() != games[1].Save() || r.Costliest != nil || r.Aim < 0.9 {
		t.Errorf("%+v\n%s\n%s", r, games[0].Save(), games[1].Save())
	}
}
