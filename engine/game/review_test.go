package game

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/odds"
)

func TestBeforeShowsTheBoardBeforeEachShot(t *testing.T) {
	g := solo(engine.Mini, "C1 A2 C3", "B2", "B2", "B2", "C1", "C1", "A2")
	for n, want := range []string{"B2 [] []", "B2 [B2] []", "B2 [B2] []", "C1 [B2] []", "C1 [B2] [C1]", "A2 [B2] [C1]"} {
		shot, view, err := g.Before(n)
		if got := fmt.Sprint(shot.Cell, view.Misses(), view.Sunk()); got != want || err != nil {
			t.Errorf("shot %d: %s, want %s", n, got, want)
		}
	}
	if _, _, err := g.Before(6); !errors.Is(err, ErrNoSuchShot) {
		t.Error(err)
	}
}

func TestBeforeSkipsTheComputersShots(t *testing.T) {
	fleet := must(engine.ParseFleet(engine.Classic, classicFleet))
	g := must(NewBattle(fleet, fleet, bot.Easy))
	for _, cell := range []string{"J5", "H5", "A1"} { // the player's, the computer's, the player's
		must(g.fire(must(engine.Classic.ParseCell(cell))))
	}
	if shot, view, _ := g.Before(1); fmt.Sprint(shot.Cell, view.Misses()) != "A1 [J5]" {
		t.Error(shot, view.Misses())
	}
}

func TestHardComputerRepeatsItselfAndTakesOnlyItsBestShots(t *testing.T) {
	var games [2]*Game
	for i := range games {
		games[i] = solo(engine.FiveShips, "a1-a2 b5-b6-b7 c1-d1-e1 j1-j2-j3-j4 e6-e7-e8-e9-e10")
		for games[i].Afloat() > 0 {
			must(games[i].Autoplay())
		}
	}
	for n := range games[0].Shots() {
		if shot, view, _ := games[0].Before(n); !slices.Contains(bot.Best(view, must(odds.Of(view))), shot.Cell) {
			t.Errorf("shot %d is at %v", n, shot.Cell)
		}
	}
	if games[0].Save() != games[1].Save() {
		t.Errorf("%s\n%s", games[0].Save(), games[1].Save())
	}
}
