package helper

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/odds"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// boardOf enters marks with semicolons between.
func boardOf(rules engine.Rules, marks string) Board {
	empty := must(Read(rules, nil))
	if marks == "" {
		return empty
	}
	return must(Read(rules, must(empty.Enter(marks)).Lines))
}

func TestMarksAreReadAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"B7 hit":         {"B7 Hit!", "b7hit", "hit b7", "b7 h", "b7h", "7b h", "B-7 - hit.", "\u200eb 7 hit;"},
		"H7 hit":         {"h7 h", "7h h", "hit h7"},
		"B7 miss":        {"b7: miss", "b7, missed", "Miss: B07", "b7 m"},
		"B7 clear":       {"b7 erase", "clear b7"},
		"A1-A2-A3 sunk":  {"a1-a3 sunk", "a1:a3 sunk", "sunk a3 a2 a1", "a1-a3 s"},
		"A1 hit|J9 miss": {"a1 hit; j9 m"},
	} {
		for _, text := range spellings {
			if entry, err := boardOf(engine.Classic, "").Enter(text); strings.Join(entry.Lines, "|") != want {
				t.Errorf("%q read as %v, error %v", text, entry.Lines, err)
			}
		}
	}
}

func TestASinkingSaysAllThatIsSureAndNoMore(t *testing.T) {
	const row = "e3 h; e4 h; e6 h; e7 h"
	for _, c := range []struct {
		rules              engine.Rules
		marks, typed, want string
	}{
		{engine.Classic, "", "e5 sunk", "{[E5 sunk] [] false}"},
		{engine.Classic, "e4 h; e6 h", "e5 sunk 3", "{[E4-E5-E6 sunk] [] false}"},
		{engine.Classic, "c3 h; c4 s", "c5 sunk", "{[C3-C4-C5 sunk] [] true}"},
		{engine.FiveShips, "e4 h", "e5 sunk", "{[E5 sunk ?] [] false}"},
		{engine.FiveShips, row, "e5 sunk", "{[E5 sunk ?] [5 4 3 2] false}"},
		{engine.FiveShips, row + "; a1-a2 sunk", "e5 sunk", "{[E5 sunk ?] [5 4 3] false}"},
		{engine.FiveShips, row, "e5 sunk 3", "{[E5 sunk 3] [] false}"},
		{engine.FiveShips, row, "E5: Hit and sunk 3", "{[E5 sunk 3] [] false}"},
		{engine.FiveShips, row, "e5 sunk cruiser", "{[E5 sunk 3] [] false}"},
		{engine.FiveShips, row, "E5 sank my Submarine!", "{[E5 sunk 3] [] false}"},
		{engine.FiveShips, row, "e5 s battleship", "{[E5 sunk 4] [] false}"},
		{engine.Classic, "", "e5 sunk patrol boat", "{[E5 sunk] [] false}"},
		// A ship that an earlier wreck must be is not offered again.
		{engine.FiveShips, "h2 h; h3 s; j8 h; i8 h", "h8 sunk", "{[H8 sunk ?] [] false}"},
		{engine.FiveShips, "a1 h; a2 h; a3 h; a4 s; b1 m; j1 h; j2 h; j3 h", "j4 sunk", "{[J4 sunk ?] [3 2] false}"},
		// A sinking is answered again, from any of its cells, after a hit is corrected or marked late.
		{engine.FiveShips, "e5 m; f5 h; g5 s; e5 h", "g5 sunk", "{[G5 sunk ?] [3 2] false}"},
		{engine.FiveShips, "e5 m; f5 h; g5 s 2; e5 h", "f5 sunk", "{[G5 sunk ?] [3 2] false}"},
		{engine.FiveShips, "e5 m; f5 h; f5-g5 s; e5 h", "g5 sunk", "{[G5 sunk ?] [3 2] false}"},
		{engine.FiveShips, "f5 h; g5 s; e5 h", "g5 sunk", "{[G5 sunk ?] [3 2] false}"},
		{engine.FiveShips, "a2 h; a3 s; b1 m; a1 h", "a3 sunk", "{[A3 sunk ?] [] false}"},
		// A hit that lets a sunk ship be another asks again, unless the player has named it.
		{engine.FiveShips, "e5 h; f4 h; e6 s; f4 erase", "e4 hit", "{[E4 hit E6 sunk ?] [3 2] false}"},
		{engine.FiveShips, "e4 m; e5 h; e6 s", "e4 hit", "{[E4 hit E6 sunk ?] [3 2] false}"},
		{engine.FiveShips, "e5 h; e6 s 2", "e4 hit", "{[E4 hit] [] false}"},
		{engine.FiveShips, "e5 h; e6 s", "f5 hit", "{[F5 hit] [] false}"},
		{engine.FiveShips, row, "e5 sunk ?", "{[E5 sunk ?] [] false}"},
	} {
		if entry, err := boardOf(c.rules, c.marks).Enter(c.typed); fmt.Sprint(entry) != c.want {
			t.Errorf("%+v: %v, error %v", c, entry, err)
		}
	}
}

func TestBadMarksAreRefusedWithTheCause(t *testing.T) {
	for _, c := range []struct {
		rules        engine.Rules
		typed, cause string
	}{
		{engine.Classic, "", "is not a mark"},
		{engine.Classic, "7h", "is not a mark"},
		{engine.Classic, "a1 hit; b7 splash", "“b7 splash” is not a mark"},
		{engine.Classic, "k1 hit", "off the board"},
		{engine.Classic, "a1-a2 hit", "Only “sunk”"},
		{engine.Classic, "a1 h; a2 sunk 3", "make a destroyer (2), not a cruiser (3)"},
		{engine.Classic, "a1-a4 s; c1-c4 s", "No battleship (4) is afloat"},
		{engine.FiveShips, "e5 sunk", "No ship afloat can lie on E5"},
		{engine.FiveShips, "e4 h; e5 sunk 3", "No cruiser (3) afloat"},
		{engine.Classic, "c3 h; c4 s; d4 s", "D4 touches the sunk ship on C3-C4"},
		{engine.Classic, "e5 sunk submarine", "“submarine” is no ship of these rules"},
		{engine.FiveShips, "e5 hit cruiser", "“e5 hit cruiser” is not a mark"},
		{engine.FiveShips, "e5 sunk 1", "No patrol boat (1) is afloat."},
		{engine.FiveShips, "a1-a6 sunk", "No ship of 6 cells"},
	} {
		if _, err := boardOf(c.rules, "").Enter(c.typed); !strings.Contains(engine.Detail(err), c.cause) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestAWreckLiesOnAnyHitsAndLaterMarksNarrowIt(t *testing.T) {
	for marks, want := range map[string]string{
		"e3 h; e4 h; e6 h; e5 sunk 3":                  "[] [{E5 [E4-E5-E6 E3-E4-E5]}]",
		"e3 h; e4 h; e5 sunk ?; e6 h; e7 h; e5 sunk 3": "[] [{E5 [E5-E6-E7 E4-E5-E6 E3-E4-E5]}]",
		"e3 h; e4 h; e5 sunk 3; e6 h":                  "[] [{E5 [E4-E5-E6 E3-E4-E5]}]",
		"e3 h; e4 h; e6 h; e5 sunk 3; e3 m":            "[E4-E5-E6] []",
		"a1 h; a2 h; a3 sunk ?; b1 m":                  "[A1-A2-A3] []", // A1 could be in no other ship
		"e5 m; f5 h; g5 s; e5 h":                       "[] [{G5 [E5-F5-G5 F5-G5]}]",
		"e5 m; f5 h; g5 s; e5 erase; e5 h; g5 s 3":     "[E5-F5-G5] []",
		"f5 h; g5 s; e5 h":                             "[] [{G5 [E5-F5-G5 F5-G5]}]",
		"f5 h; g5 s; e5 h; g5 s 3":                     "[E5-F5-G5] []",
		"h2 h; h3 s; j8 h; i8 h; h8 s":                 "[H2-H3 H8-I8-J8] []",
		"e3 h; e4 h; e6 h; e5 sunk 3; e5 erase":        "[] []",
		"e3 h; e4 h; e5 sunk ?; j1 h; j2 sunk 2":       "[J1-J2 E3-E4-E5] []",
	} {
		_, view, wrecks, err := boardOf(engine.FiveShips, marks).Odds()
		sunk := slices.SortedFunc(slices.Values(view.Sunk()), func(a, b *engine.Ship) int { return a.Len() - b.Len() })
		if got := fmt.Sprint(sunk, wrecks); err != nil || got != want {
			t.Errorf("%s: %s, error %v", marks, got, err)
		}
	}
}

func TestWhereShipsKeepApartASunkShipFollowsItsHits(t *testing.T) {
	for marks, want := range map[string]string{
		"c3 h; c4 s; c2 h":       "[C2-C3-C4] []",
		"c2 h; c3 h; c4 s; c2 m": "[C3-C4] []",
		"c3 h; c4 h; c4 s; c3 m": "[C4] []",
		"c3 h; c4 s; c4 h":       "[] [C3 C4]",
		"c3 h; c4 s; c3 h":       "[] [C3 C4]",
		"c3 h; c4 s; c4 erase":   "[] [C3]",
	} {
		_, view, _, err := boardOf(engine.Classic, marks).Odds()
		if got := fmt.Sprint(view.Sunk(), view.Hits()); err != nil || got != want {
			t.Errorf("%s: %s, error %v", marks, got, err)
		}
	}
}

func TestWhereNoFleetFitsTheWrecksStayAndTheCauseIsNamed(t *testing.T) {
	const fourSunk = "a1 h; a2 h; a3 h; a4 h; a5 s; c1 h; c2 h; c3 h; c4 s; e1 h; e2 h; e3 s; g1 h; g2 s"
	allElseMissed := fourSunk
	for _, cell := range engine.FiveShips.Cells() {
		if !strings.Contains(fourSunk, strings.ToLower(cell.String())+" ") {
			allElseMissed += ";" + cell.String() + " m"
		}
	}
	for _, c := range []struct {
		marks, cause string
		sunk         int
	}{
		{allElseMissed, "no room left for a cruiser", 4},
		{allElseMissed + "; j1 h; j2 h", "no room left for a cruiser", 4},
		{"h2 h; h3 s; j10 h; j9 m; i10 m", "through the hit on J10", 1},
		{"h2 h; h3 s; a1 h; a2 s", "can have sunk on A2", 1},
	} {
		b := boardOf(engine.FiveShips, c.marks)
		notes, _ := b.Settled().Marks()
		if _, _, _, err := b.Odds(); !strings.Contains(engine.Detail(err), c.cause) || len(notes.Sunk) != c.sunk {
			t.Errorf("%.40s: %v sunk, error %v", c.marks, notes.Sunk, err)
		}
	}
}

func TestAGameWithOneCorrectedMissFitsAndMisplacesNoWreck(t *testing.T) {
	rules := must(engine.ParseRules("5x5/4-3-3-2/touching/alternate"))
	rng := rand.New(rand.NewPCG(2, 2))
	for range 60 {
		fleet, cells := engine.RandomFleet(rules, rng), rules.Cells()
		rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		field := fleet.Field()
		var lines, correction []string
		for _, cell := range cells {
			result := must(field.Shoot(cell.String()))
			line := fmt.Sprint(cell, " ", result.Outcome)
			if result.Ship != nil {
				entry, _ := must(Read(rules, append(slices.Clip(lines), correction...))).Enter(line)
				if len(entry.Lines) != 1 || entry.Lengths != nil && !slices.Contains(entry.Lengths, result.Ship.Len()) {
					t.Fatalf("%v: %s gives %v", lines, line, entry)
				}
				line += " ?"
			} else if result.Outcome == engine.Hit && correction == nil {
				line, correction = cell.String()+" miss", []string{line}
			}
			lines = append(lines, line)
		}
		b := must(Read(rules, append(lines, correction...)))
		if _, _, _, err := b.Odds(); err != nil {
			t.Fatalf("%v: %v", lines, err)
		}
		notes, _ := b.Settled().Marks()
		if slices.ContainsFunc(notes.Sunk, func(ship string) bool { return !slices.Contains(strings.Fields(fleet.String()), ship) }) {
			t.Fatalf("%v: %v sunk of %v", lines, notes.Sunk, fleet)
		}
	}
}

// The plain way is to count each choice of ways on a board of its own, and add up.
func TestOddsWeighEveryWayByItsLayouts(t *testing.T) {
	rules := must(engine.ParseRules("5x5/4-3-3-2-2/touching/alternate"))
	rng := rand.New(rand.NewPCG(1, 1))
	unsure := 0
	for range 150 {
		field, cells := engine.RandomFleet(rules, rng).Field(), rules.Cells()
		rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		var lines []string
		for _, cell := range cells[:10+rng.IntN(12)] {
			result := must(field.Shoot(cell.String()))
			line := fmt.Sprint(cell, " ", result.Outcome)
			if result.Ship != nil {
				line += []string{" ?", fmt.Sprint(" ", result.Ship.Len())}[rng.IntN(2)]
			}
			lines = append(lines, line)
		}
		b := boardOf(rules, strings.Join(lines, ";"))
		notes, wrecks := b.Marks()

		total, covering := 0.0, map[engine.Cell]float64{}
		var choose func(hits, sunk []string)
		choose = func(hits, sunk []string) {
			if len(sunk) < len(wrecks) {
				for _, way := range wrecks[len(sunk)].Ways {
					rest := slices.DeleteFunc(slices.Clone(hits), func(hit string) bool { return slices.Contains(strings.Split(way.String(), "-"), hit) })
					choose(rest, append(slices.Clip(sunk), way.String()))
				}
			} else if view, err := engine.NewView(rules, notes.Misses, hits, sunk); err == nil {
				o, _ := odds.Exact(view)
				total += o.Layouts
				for _, cell := range cells {
					covering[cell] += o.At(cell) * o.Layouts
				}
			}
		}
		choose(notes.Hits, nil)

		o, _, left, err := b.Odds()
		if err != nil || o.Layouts != total {
			t.Fatalf("%v: %v layouts, want %v; error %v", lines, o.Layouts, total, err)
		}
		for _, cell := range cells {
			if math.Abs(o.At(cell)-covering[cell]/total) > 1e-9 {
				t.Fatalf("%v: %v has %v, want %v", lines, cell, o.At(cell), covering[cell]/total)
			}
		}
		unsure += len(left)
	}
	if unsure < 30 {
		t.Errorf("only %d wrecks could lie several ways", unsure)
	}
}

func TestLinesOffASmallerBoardArePassedOver(t *testing.T) {
	notes, _ := must(Read(must(engine.ParseRules("8x8")), []string{"J10 miss", "A1 miss", "A8-A9 sunk"})).Marks()
	if fmt.Sprint(notes.Misses, notes.Sunk) != "[A1] []" {
		t.Error(notes)
	}
}

func FuzzEnter(f *testing.F) {
	for _, seed := range []string{"b7 hit", "e4 h; e5 sunk ?", "sunk a1:a3", "e4h;e5 s 2;e5 erase", "e5m;f5h;g5s;e5h;f5s;g5 sunk cruiser", "h"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, rules := range []engine.Rules{engine.Classic, engine.FiveShips} {
			entry, _ := boardOf(rules, "").Enter(text)
			for _, line := range entry.Lines {
				if m, err := readMark(rules, line); err != nil || m.String() != line {
					t.Fatalf("%q gives %q, then %v", text, line, err)
				}
			}
		}
	})
}
