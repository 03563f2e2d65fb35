package engine

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
)

const classicFleet = "A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10"

func mustFleet(t *testing.T, rules Rules, text string) Fleet {
	t.Helper()
	fleet, err := ParseFleet(rules, text)
	if err != nil {
		t.Fatal(err)
	}
	return fleet
}

func TestFleetsAreReadAsPeopleTypeThem(t *testing.T) {
	spellings := []string{strings.ToLower(classicFleet), "\ufeff" + classicFleet + "\r\n", classicFleet + ".", classicFleet + "; \n", classicFleet + " ."}
	for _, separator := range []string{",", ", ", " ; ", "\n", "\r\n\r\n", "\r", "\t", "\u00a0", "\u2028", "，", ",\n"} {
		spellings = append(spellings, strings.ReplaceAll(classicFleet, " ", separator))
	}
	for _, dash := range []string{"–", "—", "‑", "−", "\u200b-", ":", " - ", " –", "— ", "－"} {
		spellings = append(spellings, strings.ReplaceAll(classicFleet, "-", dash))
	}
	for _, text := range spellings {
		if got := mustFleet(t, Classic, text).String(); got != classicFleet {
			t.Errorf("%q read as %s", text, got)
		}
	}
}

func TestBadFleetsAreRefusedWithThePiece(t *testing.T) {
	for _, c := range []struct {
		from, to string
		kind     error
		names    string
	}{
		{"J10", "", ErrMissingShips, "a patrol boat (1)"},
		{"C10 E10 G10 J10", "", ErrMissingShips, "needs 4 patrol boats (1)."},
		{"J10", "J10 J5", ErrNoSuchShip, "J5"},
		{"J10", "J 10", ErrInvalidCell, "“J”"},
		{"J10", "J10-", ErrInvalidCell, "J10-"},
		{"J10", "H10", ErrTouching, "G10"},
		{"C10", "С10", ErrInvalidCell, "not Latin"},
		{"G1-G2", "G1-,G2", ErrInvalidCell, "G1-"},
		{"G1-G2", "G1/G2", ErrInvalidCell, "G1/G2"},
	} {
		_, err := ParseFleet(Classic, strings.Replace(classicFleet, c.from, c.to, 1))
		if !errors.Is(err, c.kind) || !strings.Contains(Detail(err), c.names) {
			t.Errorf("%q: %v; want %v naming %s", c.to, err, c.kind, c.names)
		}
	}
}

func TestRandomFleetsAreLegal(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rules := range allRules {
		for range 200 {
			mustFleet(t, rules, RandomFleet(rules, rng).String())
		}
	}
}

func TestArrangingAFleet(t *testing.T) {
	fleet := mustFleet(t, Classic, classicFleet)
	move := func(on string, rows, cols int) (Fleet, error) {
		return fleet.Move(mustCell(t, Classic, on), rows, cols)
	}
	turn := func(on string) (Fleet, error) { return fleet.rotateAbout(mustCell(t, Classic, on)) }
	becomes := func(from, to string) func(Fleet, error) {
		return func(got Fleet, err error) {
			t.Helper()
			if err != nil || got.String() != strings.Replace(classicFleet, from, to, 1) {
				t.Errorf("%s to %s: %v, error %v", from, to, got, err)
			}
		}
	}
	refused := func(kind error) func(Fleet, error) {
		return func(_ Fleet, err error) {
			t.Helper()
			if !errors.Is(err, kind) {
				t.Errorf("%v, want %v", err, kind)
			}
		}
	}
	becomes("C1-C2-C3", "C2-C3-C4")(move("c2", 0, 1)) // a ship does not block itself
	refused(ErrTouching)(turn("a9"))
	becomes("I1-I2", "I1-J1")(turn("i1"))
	becomes("J10", "J10")(turn("j10"))
	refused(ErrInvalidCell)(move("a9", 0, 1))
	refused(ErrInvalidCell)(move("a1", -1, 0))
	refused(ErrInvalidCell)(move("a1", 0, 1<<30))
	refused(ErrTouching)(move("a1", 1, 0))
	refused(ErrOverlap)(turn("a1"))
	refused(ErrNoSuchShip)(turn("b5"))
	if fleet.String() != classicFleet {
		t.Errorf("the first fleet became %v", fleet)
	}
}

func TestTurningByTheEdgeNudgesTheShip(t *testing.T) {
	const others = " A1-A2-A3-A4 B1-B2-B3 C1-C2-C3 D1-D2"
	fleet := mustFleet(t, FiveShips, "J6-J7-J8-J9-J10"+others)
	for _, step := range [][2]string{{"j8", "F8-G8-H8-I8-J8"}, {"f8", "F6-F7-F8-F9-F10"}} {
		var err error
		if fleet, err = fleet.rotateAbout(mustCell(t, FiveShips, step[0])); err != nil || fleet.String() != step[1]+others {
			t.Fatal(fleet, err)
		}
	}
}

func TestRotateIsRefusedOnlyWhereNoNearPlaceHasRoom(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	taps, refusals := 0, 0
	for range 20 {
		fleet := RandomFleet(Classic, rng)
		for i, ship := range fleet.Ships()[:6] { // the others are boats of one cell
			for _, on := range ship.Cells() {
				taps++
				nearest := nearestTurn(fleet, i, on)
				turned, err := fleet.Rotate(on)
				if (err == nil) != (nearest <= 3) {
					t.Fatalf("%v on %v: the nearest place is %d away, but the error is %v", fleet, on, nearest, err)
				}
				if err != nil {
					refusals++
					continue
				}
				if got, _ := Classic.distances(on, turned.ships[i]); got != nearest || liesDown(turned.Ships()[i]) == liesDown(ship) {
					t.Fatalf("%v on %v became %v", fleet, on, turned)
				}
			}
		}
	}
	t.Logf("%d of %d taps were refused", refusals, taps)
	if refusals*4 > taps {
		t.Fail()
	}
}

func liesDown(ship *Ship) bool { return ship.Cells()[0].Col() == ship.Cells()[1].Col() }

// nearestTurn types the fleet with ship i in every place that lies the other
// way, and returns how near to a cell the nearest legal one comes.
func nearestTurn(fleet Fleet, i int, on Cell) int {
	ship, lines := fleet.Ships()[i], strings.Fields(fleet.String())
	nearest := 100
	for _, place := range NewField(Classic).View().Places(ship.Len()) {
		distance, _ := Classic.distances(on, place.cells)
		if liesDown(&place) == liesDown(ship) || distance >= nearest {
			continue
		}
		lines[i] = place.String()
		if _, err := ParseFleet(Classic, strings.Join(lines, " ")); err == nil {
			nearest = distance
		}
	}
	return nearest
}

func FuzzParseFleet(f *testing.F) {
	for _, seed := range []string{classicFleet, "a1,c1;b2.", "a1 - a2 –", "-", "\ufeff", "a1-a2-a3-a4-a5 b1-b2-b3-b4 c1-c2-c3 d1-d2-d3 e1-e2", "- a1 a5\n2. b1:b4", "Cruiser (3): a1 to a3", "sep=,\nS,,S,\n,,,\nS,,,", "  A B C D\n1 X . X .\n2 . . . .\n3 X . . ."} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, rules := range allRules {
			if fleet, err := ParseFleet(rules, text); err == nil {
				if again := mustFleet(t, rules, fleet.String()); again.String() != fleet.String() {
					t.Fatalf("%q is %v, then %v", text, fleet, again)
				}
			}
		}
	})
}

func BenchmarkRandomFleet(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rules := range allRules {
		b.Run(rules.String(), func(b *testing.B) {
			for b.Loop() {
				RandomFleet(rules, rng)
			}
		})
	}
}
