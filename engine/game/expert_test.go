package game

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
)

func randomFleets(rules engine.Rules, count int) (fleets []engine.Fleet) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range count {
		fleets = append(fleets, engine.RandomFleet(rules, rng))
	}
	return fleets
}

// Two battles differ only in the player's fleet. Until a shot is answered
// differently, the expert must fire the very same shots in both.
func TestThePresentFleetCannotAffectTheExpertsShots(t *testing.T) {
	fleets := randomFleets(engine.FiveShips, 30)
	past, compared := []engine.Fleet{fleets[0], fleets[1], fleets[1], fleets[2]}, 0
	for i := 1; i < len(fleets); i++ {
		a, b := must(NewExpertBattle(fleets[0], fleets[i-1], past)), must(NewExpertBattle(fleets[0], fleets[i], past))
		for n, cell := range engine.FiveShips.Cells() {
			reply := func(g *Game) Shot {
				must(g.Shoot(cell.String()))
				return must(g.Reply(rand.New(rand.NewPCG(uint64(n), uint64(i)))))
			}
			first, second := reply(a), reply(b)
			if compared++; first.Cell != second.Cell {
				t.Fatalf("shot %d: %v against one fleet, %v against another", n, first.Cell, second.Cell)
			}
			if first.Outcome != second.Outcome || first.Outcome == engine.Sunk {
				break
			}
		}
	}
	if compared < 60 {
		t.Errorf("only %d shots were compared", compared)
	}
}

func TestARestoredExpertKeepsItsLatestFleets(t *testing.T) {
	fleets := randomFleets(engine.Classic, bot.Memory+2)
	own := fleets[0]
	g := must(Restore(must(NewExpertBattle(own, own, append(fleets, own, own, own))).Save()))
	if len(g.past) != bot.Memory || g.past[0].String() != fleets[5].String() || !strings.HasPrefix(g.Save(), "battleship2:classic:expert+") {
		t.Fatal(g.Save())
	}
	g.turn = Opponent
	for _, over := g.Turn(); !over; _, over = g.Turn() {
		if shot := must(g.Reply(nil)); shot.Outcome == engine.Miss {
			t.Fatalf("missed %v", shot.Cell)
		}
	}
}

func TestTheLongestExpertsSaveIsWithinTheLimit(t *testing.T) {
	rules := must(engine.ParseRules("10x10/5-5-5-5-5-5-5-5-5-5/touching/alternate"))
	fleet := must(engine.ParseFleet(rules, "J1-J5 J6-J10 I1-I5 I6-I10 H1-H5 H6-H10 G1-G5 G6-G10 F1-F5 F6-F10"))
	g := must(NewExpertBattle(fleet, fleet, slices.Repeat([]engine.Fleet{fleet}, bot.Memory)))
	for _, cell := range rules.Cells()[:99] {
		must(g.fire(cell))
		must(g.fire(cell))
	}
	must(Restore(g.Save()))
}

func TestPastFleetsMustBeOfTheBattlesRules(t *testing.T) {
	fleet := randomFleets(engine.Classic, 1)[0]
	for _, past := range [][]engine.Fleet{randomFleets(engine.FiveShips, 1), {{}}} {
		if _, err := NewExpertBattle(fleet, fleet, past); !errors.Is(err, ErrBadSetup) {
			t.Error(err)
		}
	}
}
