package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
)

var smallSalvo = must(engine.ParseRules("5x5/2-1-1/apart/salvo"))

func smallSalvoFleet() engine.Fleet { return must(engine.ParseFleet(smallSalvo, "A1-A2 C1 E5")) }

// friendsAfter plays some volleys between two friends who have the same fleet.
func friendsAfter(volleys ...string) *Game {
	g := must(NewFriends(smallSalvoFleet(), smallSalvoFleet()))
	for _, volley := range volleys {
		must(g.Volley(strings.Fields(volley)))
	}
	return g
}

// unfired returns the cells not fired at, in reading order, and those of them that are not ruled out.
func (m *model) unfired(rules engine.Rules) (all, targets []string) {
	sides, corners := rules.MayTouch()
	for _, cell := range rules.Cells() {
		if slices.Contains(m.shot, cell.String()) {
			continue
		}
		ruledOut := false
		for _, ship := range m.ships {
			sunk := !slices.ContainsFunc(ship, func(part string) bool { return !slices.Contains(m.shot, part) })
			for _, part := range ship {
				at := must(rules.ParseCell(part))
				rows, cols := at.Row()-cell.Row(), at.Col()-cell.Col()
				beside, diagonal := rows*rows+cols*cols == 1, rows*rows+cols*cols == 2
				ruledOut = ruledOut || sunk && beside && !sides || slices.Contains(m.shot, part) && diagonal && !corners
			}
		}
		if all = append(all, cell.String()); !ruledOut {
			targets = append(targets, cell.String())
		}
	}
	return all, targets
}

func TestWholeSalvoBattlesFollowAModelOfTheRules(t *testing.T) {
	boards := []string{
		"4x4/1-1-1-1/apart", "4x4/4-4-4-4/touching", "4x4/2-2-1-1-1/corners", "5x5/5-4-3-3-2-2-2-1-1-1/touching",
		"5x5/1-1-1-1-1-1-1-1-1/apart", "4x4/1/apart", "6x6/3-2-2-1-1-1/apart", "7x5/3-2-2-1/corners",
	}
	var shortVolleys, shotsAfterTheEnd int
	for seed := range 10*len(boards) + 2 {
		rng, board := rand.New(rand.NewPCG(uint64(seed), 0)), "10x10/5-4-3-3-2/touching"
		if seed < 10*len(boards) {
			board = boards[seed/10]
		}
		rules := must(engine.ParseRules(board + "/salvo"))
		enemy, own := engine.RandomFleet(rules, rng), engine.RandomFleet(rules, rng)
		g := must(NewFriends(enemy, own))
		if level := bot.Level(seed % 5); level <= bot.Expert {
			g = must(NewBattle(enemy, own, level))
		}
		models, turn := [2]*model{newModel(enemy), newModel(own)}, Player
		var log []string
		for over := false; !over; {
			unfired, targets := models[turn].unfired(rules)
			size := min(models[1-turn].afloat(), len(targets))
			if size < models[1-turn].afloat() {
				shortVolleys++
			}
			if g.VolleySize() != size {
				t.Fatalf("%s: a volley of %d, want %d", g.Save(), g.VolleySize(), size)
			}
			var fired []string
			if turn == Player || g.Friends() {
				for _, i := range rng.Perm(len(unfired))[:size] {
					fired = append(fired, unfired[i])
				}
				if shots := must(g.Volley(fired)); !slices.Equal(shots, g.Log()[len(log):]) {
					t.Fatalf("%s: returned %v", g.Save(), shots)
				}
			} else {
				last := must(g.Reply(rng))
				for _, shot := range g.Log()[len(log):] {
					fired = append(fired, shot.Cell.String())
				}
				wasted := slices.ContainsFunc(fired, func(cell string) bool { return !slices.Contains(targets, cell) })
				if len(fired) != size || wasted || last != g.Log()[len(log)+size-1] {
					t.Fatalf("%s: replied %v, and returned %v", g.Save(), fired, last)
				}
			}
			for _, cell := range unfired {
				if slices.Contains(fired, cell) {
					if models[turn].afloat() == 0 {
						shotsAfterTheEnd++
					}
					log = append(log, fmt.Sprintf("{%v %s %s}", turn, cell, models[turn].fire(cell)))
				}
			}
			if over = models[turn].afloat() == 0; !over {
				turn = 1 - turn
			}
			g = must(Restore(g.Save()))
			if side, isOver := g.Turn(); side != turn || isOver != over || fmt.Sprint(g.Log()) != fmt.Sprint(log) {
				t.Fatalf("%s: %s; want %v", g.Save(), summary(g), log)
			}
		}
		if _, err := g.Volley(nil); !errors.Is(err, ErrGameOver) || g.VolleySize() != 0 {
			t.Fatalf("%s: %v", g.Save(), err)
		}
	}
	if shortVolleys == 0 || shotsAfterTheEnd == 0 {
		t.Errorf("%d volleys were short of cells, and %d shots landed after the last sinking", shortVolleys, shotsAfterTheEnd)
	}
}

func TestARefusedVolleyFiresNoShot(t *testing.T) {
	g := friendsAfter("B4 C4 D2", "B4 C4 D2")
	before := g.Save()
	for cells, want := range map[string]error{
		"":            ErrBadVolley,
		"A1 A2":       ErrBadVolley,
		"A1 A2 A3 A4": ErrBadVolley,
		"A1 A2 2a":    engine.ErrAlreadyShot,
		"A1 A2 D2":    engine.ErrAlreadyShot,
		"A1 A2 F1":    engine.ErrInvalidCell,
	} {
		if _, err := g.Volley(strings.Fields(cells)); !errors.Is(err, want) || g.Save() != before {
			t.Errorf("%q: %v, want %v and no change", cells, err, want)
		}
	}
	if _, err := g.Shoot("A1"); !errors.Is(err, ErrBadVolley) || g.Save() != before {
		t.Error(err)
	}
}

func TestAShotLandsThoughItsOwnVolleyRulesItOut(t *testing.T) {
	g := friendsAfter("C2 D2 C1")
	if got := fmt.Sprint(g.Log(), g.VolleySize()); got != "[{player C1 sunk} {player C2 miss} {player D2 miss}] 2" {
		t.Error(got)
	}
}

func TestShootIsAVolleyOfOne(t *testing.T) {
	if answer := must(friendsAfter("C1 E5 A5").Shoot("A1")); answer != "Hit!" {
		t.Error(answer)
	}
	for _, g := range []*Game{must(NewSolo(smallSalvoFleet())), solo(engine.Classic, classicFleet), solo(engine.Mini, "A1 C1 D3")} {
		if _, err := g.Volley([]string{"A1", "A2"}); !errors.Is(err, ErrBadVolley) || g.Salvo() {
			t.Errorf("%v: %v", g.Rules(), err)
		}
		if shots := must(g.Volley([]string{"a1"})); len(shots) != 1 || must(Restore(g.Save())).VolleySize() != 1 {
			t.Errorf("%v: %v", g.Rules(), shots)
		}
	}
}

// Two fleets that have given the same answers so far must draw the same volley.
func TestNoShotOfAVolleyDependsOnAnAnswerInIt(t *testing.T) {
	rules := must(engine.ParseRules("6x6/3-2-2/touching/salvo"))
	rng := rand.New(rand.NewPCG(1, 1))
	enemy := must(engine.ParseFleet(rules, "F1-F3 E5-E6 F5-F6"))
	past := []engine.Fleet{engine.RandomFleet(rules, rng), engine.RandomFleet(rules, rng)}
	for level := bot.Easy; level <= bot.Expert; level++ {
		volleys, otherAnswers := map[string]string{}, 0 // by what the computer had seen
		answers := map[string]string{}
		for range 60 {
			own := engine.RandomFleet(rules, rng)
			g := must(NewBattle(enemy, own, level))
			if level == bot.Expert {
				g = must(NewExpertBattle(enemy, own, past))
			}
			for _, row := range []string{"A", "B"} {
				must(g.Volley([]string{row + "1", row + "2", row + "3"}[:g.VolleySize()]))
				seen, fired := fmt.Sprint(g.Log(), g.View(Opponent).Sunk()), len(g.Log())
				must(g.Reply(rand.New(rand.NewPCG(2, 2))))
				var cells []engine.Cell
				for _, shot := range g.Log()[fired:] {
					cells = append(cells, shot.Cell)
				}
				volley, answer := fmt.Sprint(cells), fmt.Sprint(g.Log()[fired:])
				if earlier, met := volleys[seen]; met && earlier != volley {
					t.Fatalf("%v, after %s: %s at one fleet, and %s at another", level, seen, earlier, volley)
				} else if met && answers[seen] != answer {
					otherAnswers++
				}
				volleys[seen], answers[seen] = volley, answer
			}
		}
		if otherAnswers < 30 {
			t.Errorf("%v: only %d volleys were answered differently", level, otherAnswers)
		}
	}
}

func TestASalvoSaveHoldsWholeVolleysInReadingOrder(t *testing.T) {
	const start = ":5x5/2-1-1/apart/salvo:friend:A1-A2,C1,E5:A1-A2,C1,E5:"
	for body, cause := range map[string]string{
		"battleship3" + start + "A1":                      "middle of a volley",
		"battleship3" + start + "A1,A2,B4,A1":             "middle of a volley",
		"battleship3" + start + "A2,A1,B4":                "spelled",
		"battleship3" + start + "A1,A1,B4":                "twice",
		"battleship3" + start + "B4*3":                    "middle of a volley",
		"battleship3" + start + "A1,A2,C1,A5,C3,D3,E5,B5": "over",
		"battleship2" + start + "A1,A2,B4":                "spelled",
	} {
		if _, err := Restore(withChecksum(body + ":")); !errors.Is(err, ErrBadSave) || !strings.Contains(engine.Detail(err), cause) {
			t.Errorf("%s: %v; want %q", body, err, cause)
		}
	}
}

func TestASalvoBattleIsReviewedByVolleysOnly(t *testing.T) {
	g := friendsAfter("A1 B4 C1", "E5 A5", "A2 C4")
	for _, c := range []struct {
		side Side
		n    int
		want string
	}{
		{Player, 0, "[{player A1 hit} {player B4 miss} {player C1 sunk}] [] []"},
		{Player, 1, "[{player A2 sunk} {player C4 miss}] [B4] [A1]"},
		{Opponent, 0, "[{opponent A5 miss} {opponent E5 sunk}] [] []"},
	} {
		if shots, view, err := g.BeforeVolley(c.side, c.n); err != nil || fmt.Sprint(shots, view.Misses(), view.Hits()) != c.want {
			t.Errorf("%+v: %v, %v", c, shots, err)
		}
	}
	_, _, negative := g.BeforeVolley(Player, -1)
	_, _, unfired := g.BeforeVolley(Opponent, 1)
	_, _, inSolo := solo(smallSalvo, "A1-A2 C1 E5", "A1").BeforeVolley(Player, 0)
	_, _, single := g.Before(0)
	for i, err := range []error{negative, unfired, inSolo, single} {
		if !errors.Is(err, ErrNoSuchShot) {
			t.Errorf("%d: %v", i, err)
		}
	}
	if _, err := g.Solo(Opponent); !errors.Is(err, ErrBadSetup) {
		t.Error(err)
	}
}

func TestAutoplayFiresAWholeVolley(t *testing.T) {
	g := friendsAfter()
	if last := must(g.Autoplay()); len(g.Log()) != 3 || last != g.Log()[2] {
		t.Error(g.Log())
	}
}
