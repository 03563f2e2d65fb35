package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"battleship/engine"
)

// samples reads lines of a stored text, a tab, and what it must open as.
func samples(t testing.TB, names ...string) map[string]string {
	lines := map[string]string{}
	for _, name := range names {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil || len(data) == 0 {
			t.Fatal("no samples:", err)
		}
		for line := range strings.Lines(string(data)) {
			text, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
			lines[text] = want
		}
	}
	return lines
}

// summary writes a game as the samples do, which spell out the rules of Junior and
// Salvo, and call the second side the computer.
func summary(g *Game) string {
	side, over := g.Turn()
	rules, turn := g.Rules().String(), [...]string{Player: "player", Opponent: "computer"}[side]
	if rules == "junior" || rules == "salvo" {
		rules = g.Rules().Spelling()
	}
	return fmt.Sprintf("%v; %d shots of %d; %d afloat; %v, over %v; %q", rules, g.Shots(), len(g.Log()), g.Afloat(), turn, over, g.Message())
}

func TestSavesOfEachVersionOpenAsPasted(t *testing.T) {
	for save, want := range samples(t, "saves-v1.tsv", "saves-v2.tsv", "saves-v3.tsv") {
		for _, text := range []string{"\ufeff \t" + save + "\r\n", "“" + save + "”.", `"` + save[:20] + "\r\n" + save[20:] + `"`, strings.ReplaceAll(save, "-", "\u00ad‑")} {
			if g := must(Restore(text)); summary(g) != want || g.Save() != save {
				t.Errorf("%s\nopens as %s\n    want %s", text, summary(g), want)
			}
		}
	}
}

func TestEveryCutAndTypoIsRefused(t *testing.T) {
	for save := range samples(t, "saves-v1.tsv", "saves-v2.tsv", "saves-v3.tsv") {
		for i := range len(save) {
			for _, text := range []string{save[:i], save[:i] + save[i+1:], save[:i] + string(save[i]^1) + save[i+1:]} {
				if _, err := Restore(text); !errors.Is(err, ErrBadSave) {
					t.Fatalf("%s: %v", text, err)
				}
			}
		}
	}
}

func TestSavesThatBreakTheRulesAreRefusedWithTheCause(t *testing.T) {
	classic := strings.ReplaceAll(classicFleet, " ", ",")
	for body, cause := range map[string]string{
		"battleship4:anything":                            "newer version",
		"hello":                                           "not a saved game",
		"battleship1:maxi:solo:A1,C1,A3::":                "“maxi”",
		"battleship1:mini:solo:A1,B1,A3::":                "touch",
		"battleship1:mini:easy:A1,C1,A3:A1,C1,A3:":        "other than mini",
		"battleship1:mini:solo:A1,C1,A3:A1:":              "spelled",
		"battleship1:mini:solo:A1,C1,A3::b2":              "spelled",
		"battleship1:mini:solo:A1,C1,A3::E1":              "off the board",
		"battleship1:mini:solo:A1,C1,A3::A1,C1,A3,B2":     "over",
		"battleship1:mini:solo:A1,C1,A3::A1*2":            "A1*2",
		"battleship1:mini:solo:A1,C1,A3::B2*-5":           "B2*-5",
		"battleship1:mini:solo:A1,C1,A3::B2*99999999999":  "B2*99999999999",
		"battleship1:classic:solo:" + classic + "::B7*2":  "B7*2",
		"battleship1:classic:solo:" + classic + "::A1,A1": "already",
	} {
		if _, err := Restore(withChecksum(body + ":")); !errors.Is(err, ErrBadSave) || !strings.Contains(engine.Detail(err), cause) {
			t.Errorf("%s: %v; want %q", body, err, cause)
		}
	}
	if _, err := Restore(strings.Repeat(" ", 4097)); !errors.Is(err, engine.ErrTooLong) {
		t.Error(err)
	}
}

func TestMiniRestoresHoweverOftenACellWasFiredAt(t *testing.T) {
	g, rng := solo(engine.Mini, "A1 C1 D3"), rand.New(rand.NewPCG(1, 1))
	fired := map[engine.Cell]int{}
	for n := range 20_000 {
		cell := engine.Mini.Cells()[rng.IntN(11)] // never D3
		must(g.Shoot(cell.String()))
		if fired[cell]++; n%997 != 0 {
			continue
		}
		log := must(Restore(g.Save())).Log()
		counts := map[engine.Cell]int{}
		for _, shot := range log {
			counts[shot.Cell]++
		}
		if fmt.Sprint(log) != fmt.Sprint(g.Log()) || fmt.Sprint(counts) != fmt.Sprint(fired) || log[n].Cell != cell {
			t.Fatalf("after %d shots: %s", n+1, g.Save())
		}
	}
}

func TestMiniCanBeFinishedAfterAMillionShots(t *testing.T) {
	g := must(Restore(withChecksum("battleship1:mini:solo:A1,C1,A3::B2*1000000:")))
	if _, err := g.Shoot("B2"); !errors.Is(err, engine.ErrAlreadyShot) {
		t.Error(err)
	}
	for _, cell := range []string{"D3", "A1", "C1", "A3"} {
		must(g.Shoot(cell))
	}
	if g = must(Restore(g.Save())); g.Afloat() != 0 || g.Shots() != 1_000_004 {
		t.Error(summary(g))
	}
}

func FuzzRestore(f *testing.F) {
	for save := range samples(f, "saves-v1.tsv", "saves-v2.tsv", "saves-v3.tsv") {
		f.Add(save[:len(save)-8])
	}
	f.Fuzz(func(t *testing.T, text string) {
		// A fuzzer would seldom get past the checksum on its own.
		for _, save := range []string{text, withChecksum(text)} {
			if g, err := Restore(save); err == nil && summary(must(Restore(g.Save()))) != summary(g) {
				t.Fatal(save)
			}
		}
	})
}
