//lint:file-ignore SA1019 What is deprecated must keep working too.

package released

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
	"battleship/engine/odds"
)

// Each sample is what its questions wrote when run on that release. They leave
// out what may improve: estimates, the computer's choices, the coach's judgement,
// and the wording of refusals and reasons.
func TestTheFirstReleasesAnswersStand(t *testing.T)  { compare(t, "answers-v1.txt", ask) }
func TestTheSecondReleasesAnswersStand(t *testing.T) { compare(t, "answers-v2.txt", askV2) }

func compare(t *testing.T, sample string, questions func(io.Writer)) {
	released, err := os.ReadFile("testdata/" + sample)
	if err != nil {
		t.Fatal(err)
	}
	var answers strings.Builder
	questions(&answers)
	got, want := strings.Split(answers.String(), "\n"), strings.Split(string(released), "\n")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("line %d:\n got %s\nwant %s", i+1, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Errorf("%d lines, want %d", len(got), len(want))
	}
}

// sayTo returns a Println that writes a refusal as its kind alone.
func sayTo(w io.Writer) func(...any) {
	return func(values ...any) {
		for i, value := range values {
			if refusal, ok := value.(*engine.Error); ok {
				values[i] = errors.Unwrap(refusal)
			}
		}
		fmt.Fprintln(w, values...)
	}
}

func ask(w io.Writer) {
	say := sayTo(w)
	say(int(engine.Sunk), int(engine.Missed), int(bot.Hard), int(game.Computer), odds.Noise, game.MiniBestMean, engine.Rules{})

	grid := engine.Grid{{2: "X"}, {"X"}, {2: "X"}}
	for _, cell := range []string{"C1", "C1", "c3", " A2", "E1", "B-2", "B02"} {
		say(engine.Shoot(&grid, cell))
		say(engine.Ships(grid), engine.DisplayGrid(w, grid))
	}

	field := engine.NewField(engine.Classic)
	for _, line := range []string{"a1-a3", "a1:a3", "a1,a2,a3", "a1-b2-c3", "a1-a2", "a1-a1-a2", "k1-k2-k3", "a3 – a1-2a", "b4-b5-b6", "a2-b2-c2", "j01-j02-j03"} {
		say(field.AddShip(line, 3))
	}
	say(field.Unplaced(), field.Ships())

	for _, rules := range []engine.Rules{engine.Mini, engine.Classic, engine.FiveShips} {
		askOfRules(w, say, rules)
	}

	notes, err := game.ReadNotes(engine.FiveShips, []string{"e3 hit", "E4 Hit", "a1 miss", "j1-j2 sunk", "a1 clear"})
	say(notes, err)
	say(notes.Meanings("e5 sunk"))
	say(game.DailyFleet(2027, 5, 4))
	say(game.Summarize([]game.Grade{{Chance: 0.25, Likeliest: 0.5}, {Chance: 0.5, Likeliest: 0.5, Hit: true, Sound: true}}))
}

func askOfRules(w io.Writer, say func(...any), rules engine.Rules) {
	say(rules, rules.Lengths(), rules.FireAgain(), rules.ShipName(1), rules.Cells()[5])
	say(rules.Size())
	say(rules.MayTouch())
	say(rules.ParseCell(" 2 b."))

	rng := rand.New(rand.NewPCG(7, 7))
	fleet := engine.RandomFleet(rules, rng)
	say(fleet, engine.RandomFleet(rules, rng))
	say(engine.ParseFleet(rules, strings.ToLower(strings.ReplaceAll(fleet.String(), " ", ";\n"))))
	for _, ship := range fleet.Ships() {
		say(fleet.Turn(ship.Cells()[0]))
		say(fleet.Move(ship.Cells()[0], 1, -1))
	}
	say(game.Challenge{Fleet: fleet, Score: 50}.Code())

	g, _ := game.NewSolo(fleet)
	cells := rules.Cells()
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for _, cell := range append(cells[:len(cells)*2/3], cells[0]) {
		say(g.Shoot(cell.String()))
	}
	view := g.View(game.Player)
	say(g.Save(), g.Log(), g.Afloat(), g.Message(), g.Display(w), view.Display(w))
	say(view.Misses(), view.Hits(), view.Sunk(), view.RuledOut(), view.Targets(), view.Afloat(), view.Places(2))
	say(odds.Exact(view))
	step, err := g.Step(g.Shots() - 1)
	say(step.Shot, step.Chance, step.Likeliest, step.Hit, err)
}
