package game

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
)

var slow = flag.Bool("slow", false, "play more games")

const classicFleet = "A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10"

var allRules = []engine.Rules{engine.Mini, engine.Classic, engine.FiveShips}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solo(rules engine.Rules, fleet string, shots ...string) *Game {
	g := must(NewSolo(must(engine.ParseFleet(rules, fleet))))
	for _, cell := range shots {
		must(g.Shoot(cell))
	}
	return g
}

func randomRules(rng *rand.Rand) engine.Rules {
	for {
		lengths := fmt.Sprint(1 + rng.IntN(5))
		for range rng.IntN(7) {
			lengths += fmt.Sprint("-", 1+rng.IntN(5))
		}
		touch, turn := []string{"apart", "corners", "touching"}[rng.IntN(3)], []string{"again", "alternate"}[rng.IntN(2)]
		if rules, err := engine.ParseRules(fmt.Sprintf("%dx%d/%s/%s/%s", 4+rng.IntN(7), 4+rng.IntN(7), lengths, touch, turn)); err == nil {
			return rules
		}
	}
}

// A model is one board of the rules, kept in the slowest and plainest way.
type model struct {
	ships [][]string
	shot  []string
}

func newModel(fleet engine.Fleet) *model {
	m := &model{}
	for ship := range strings.FieldsSeq(fleet.String()) {
		m.ships = append(m.ships, strings.Split(ship, "-"))
	}
	return m
}

func (m *model) afloat() (count int) {
	for _, ship := range m.ships {
		if slices.ContainsFunc(ship, func(cell string) bool { return !slices.Contains(m.shot, cell) }) {
			count++
		}
	}
	return count
}

func (m *model) fire(cell string) string {
	before, repeat := m.afloat(), slices.Contains(m.shot, cell)
	m.shot = append(m.shot, cell)
	switch {
	case m.afloat() < before:
		return "sunk"
	case !repeat && slices.Contains(slices.Concat(m.ships...), cell):
		return "hit"
	}
	return "miss"
}

func TestWholeGamesFollowAModelOfTheRules(t *testing.T) {
	games := uint64(36)
	if *slow {
		games = 120
	}
	for seed := range games {
		rng := rand.New(rand.NewPCG(seed, 0))
		rules := allRules[seed%3]
		if seed >= games/2 {
			rules = randomRules(rng)
		}
		cells := rules.Cells()
		enemy, own := engine.RandomFleet(rules, rng), engine.RandomFleet(rules, rng)
		g, battle := must(NewSolo(enemy)), rules != engine.Mini && seed%4 != 0
		if battle {
			g = must(NewBattle(enemy, own, bot.Level(seed%2)))
		}
		boards, turn := [2]*model{newModel(enemy), newModel(own)}, Player
		var log []string

		for boards[0].afloat() > 0 && boards[1].afloat() > 0 {
			before, cell := g.Save(), cells[rng.IntN(len(cells))].String()
			var refusal, want error
			if turn == Opponent {
				_, refusal = g.Shoot(cell)
				want = ErrNotYourTurn
			} else if _, refusal = g.Reply(rng); rules != engine.Mini && slices.Contains(boards[0].shot, cell) {
				_, refusal = g.Shoot(cell)
				want = engine.ErrAlreadyShot
			} else {
				want = ErrNotYourTurn
			}
			if !errors.Is(refusal, want) || g.Save() != before {
				t.Fatalf("seed %d: %v, want %v and no change", seed, refusal, want)
			}
			switch {
			case want == engine.ErrAlreadyShot:
				continue
			case turn == Player:
				must(g.Shoot(cell))
			default:
				cell = must(g.Reply(rng)).Cell.String()
			}
			outcome := boards[turn].fire(cell)
			log = append(log, fmt.Sprintf("{%v %s %s}", turn, cell, outcome))
			over := boards[turn].afloat() == 0
			if battle && !over && (outcome == "miss" || rules == engine.FiveShips || strings.HasSuffix(rules.String(), "alternate")) {
				turn = 1 - turn
			}

			g = must(Restore(g.Save()))
			side, isOver := g.Turn()
			if side != turn || isOver != over || g.Afloat() != boards[0].afloat() || g.Shots() != len(boards[0].shot) || fmt.Sprint(g.Log()) != fmt.Sprint(log) {
				t.Fatalf("seed %d: %s\nwant turn %v and log %v", seed, g.Save(), turn, log)
			}
		}
		_, shootErr := g.Shoot("A1")
		_, replyErr := g.Reply(rng)
		if !errors.Is(shootErr, ErrGameOver) || !errors.Is(replyErr, ErrGameOver) {
			t.Fatalf("seed %d, after the end: %v, %v", seed, shootErr, replyErr)
		}
	}
}

func TestSecondMiniShotCountsButKeepsTheMark(t *testing.T) {
	g := solo(engine.Mini, "C1 A2 C3", " c 1 ", "B2", "B2")
	if message := must(g.Shoot("C1")); message != "Miss!" || g.Shots() != 4 {
		t.Error(message, g.Shots())
	}
	if view := g.View(Player); fmt.Sprint(view.Misses(), view.Sunk()) != "[B2] [C1]" {
		t.Error(view.Misses(), view.Sunk())
	}
	if _, err := g.Shoot("E1"); !errors.Is(err, engine.ErrInvalidCell) || g.Shots() != 4 {
		t.Error(err, g.Shots())
	}
}

func TestBadSetupsAreRefused(t *testing.T) {
	mini, classic, five := engine.RandomFleet(engine.Mini, nil), engine.RandomFleet(engine.Classic, nil), engine.RandomFleet(engine.FiveShips, nil)
	_, none := NewSolo(engine.Fleet{})
	_, small := NewBattle(mini, mini, bot.Easy)
	_, mixed := NewBattle(classic, five, bot.Easy)
	_, level := NewBattle(classic, classic, 9)
	if !errors.Is(none, ErrBadSetup) || !errors.Is(small, ErrBadSetup) || !errors.Is(mixed, ErrBadSetup) || !errors.Is(level, bot.ErrUnknownLevel) {
		t.Error(none, small, mixed, level)
	}
}

// The two fleets differ only in J10 and J5, so until one of those is fired at
// the computer has seen the same of both.
func TestComputerCannotPeek(t *testing.T) {
	enemy := must(engine.ParseFleet(engine.Classic, classicFleet))
	other := must(engine.ParseFleet(engine.Classic, strings.Replace(classicFleet, "J10", "J5", 1)))
	for _, level := range []bot.Level{bot.Easy, bot.Normal, bot.Hard} {
		var logs [2][]engine.Cell
		for i, own := range []engine.Fleet{enemy, other} {
			g, rng := must(NewBattle(enemy, own, level)), rand.New(rand.NewPCG(4, 4))
			for range 40 {
				g.turn = Opponent
				cell := must(g.Reply(rng)).Cell
				if logs[i] = append(logs[i], cell); cell.String() == "J10" || cell.String() == "J5" {
					break
				}
			}
		}
		if len(logs[0]) < 5 || !reflect.DeepEqual(logs[0], logs[1]) {
			t.Errorf("%v:\n%v\n%v", level, logs[0], logs[1])
		}
	}
}

func TestTheComputerPlaysAtItsLevel(t *testing.T) {
	fleet := must(engine.ParseFleet(engine.Classic, classicFleet))
	for _, level := range []bot.Level{bot.Easy, bot.Normal, bot.Hard} {
		g := must(Restore(must(NewBattle(fleet, fleet, level)).Save()))
		for seed := range uint64(5) {
			g.turn = Opponent
			want := must(level.Shot(g.View(Opponent), rand.New(rand.NewPCG(seed, 0))))
			if got := must(g.Reply(rand.New(rand.NewPCG(seed, 0)))).Cell; got != want {
				t.Errorf("%v fired at %v, want %v", level, got, want)
			}
		}
	}
}

func TestABattleDisplaysTheEnemysBoard(t *testing.T) {
	enemy := must(engine.ParseFleet(engine.Classic, classicFleet))
	g := must(NewBattle(enemy, engine.RandomFleet(engine.Classic, rand.New(rand.NewPCG(1, 1))), bot.Easy))
	field := enemy.Field()
	must(g.Shoot("B7"))
	must(field.Shoot("B7"))
	var got, want strings.Builder
	if err := errors.Join(g.Display(&got), field.Display(&want)); err != nil || got.String() != want.String() {
		t.Errorf("%v\n%s", err, &got)
	}
}

func TestTheZeroGameIsOver(t *testing.T) {
	var g Game
	_, over := g.Turn()
	_, battle := g.Level()
	if !over || battle || g.Rules() != engine.Mini || g.Afloat() != 0 || g.Log() != nil || len(g.View(Player).Targets()) != 12 {
		t.Error(over, battle, g.Rules(), g.Afloat(), g.Log())
	}
	_, shot := g.Shoot("A1")
	_, reply := g.Reply(nil)
	_, auto := g.Autoplay()
	_, _, before := g.Before(0)
	_, restored := Restore(g.Save())
	for i, want := range []error{ErrGameOver, ErrGameOver, ErrGameOver, ErrNoSuchShot, ErrBadSave, nil} {
		if err := []error{shot, reply, auto, before, restored, g.Display(&strings.Builder{})}[i]; !errors.Is(err, want) {
			t.Errorf("call %d: %v, want %v", i, err, want)
		}
	}
	if got := Side(2).String(); got != "unknown" {
		t.Error(got)
	}
}
