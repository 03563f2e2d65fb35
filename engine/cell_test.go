package engine

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

var allRules = []Rules{Mini, Classic, FiveShips}

func mustCell(t *testing.T, rules Rules, name string) Cell {
	t.Helper()
	cell, err := rules.ParseCell(name)
	if err != nil {
		t.Fatal(err)
	}
	return cell
}

func TestLetterIsTheColumnInMiniAndTheRowElsewhere(t *testing.T) {
	for rules, want := range map[Rules][2]int{Mini: {0, 2}, Classic: {2, 0}, FiveShips: {2, 0}} {
		if cell := mustCell(t, rules, "C1"); [2]int{cell.Row(), cell.Col()} != want {
			t.Errorf("%v: C1 is row %d, column %d", rules, cell.Row(), cell.Col())
		}
	}
}

func TestCellsAreReadAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"C1":  {"C1", "c1", " c 1 ", "1c", "1 C", "Ｃ１", "ｃ１．", "c1.", "c1 .", "\tc1\r\n", "c\u00a01", "\ufeffc1", "Ｃ\u3000１。"},
		"B7":  {"B-7", "B07", "b7,", "b\u20117", "\u200eb\u200b7\u2060", "7-b"},
		"A10": {"a10", "10a", "A 10.", "１０ａ"},
	} {
		for _, text := range spellings {
			if cell := mustCell(t, Classic, text); cell.String() != want {
				t.Errorf("%q read as %v, want %s", text, cell, want)
			}
		}
	}
}

func TestBadCellsAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"": "No cell is named", " ": "No cell is named", ".": "“.” is not a cell",
		"a": "“a” is not a cell", "6": "“6” is not a cell", "66": "is not a cell", "aa": "is not a cell",
		"a1x": "“a1x” is not a cell", "a--1": "is not a cell", "a0001": "is not a cell", "a1..": "is not a cell",
		"a+1": "is not a cell", "a99999999999999999999": "is not a cell", "[1": "is not a cell",
		"a0": "“a0” is off the board", "a11": "off the board", "k1": "from A1 to J10",
		"В1": "“В1” has a letter that is not Latin", "a\xff": "is not a cell",
	} {
		_, err := Classic.ParseCell(text)
		if !errors.Is(err, ErrInvalidCell) || !strings.Contains(Detail(err), cause) {
			t.Errorf("%q: %v; want %q", text, err, cause)
		}
	}
	if _, err := Mini.ParseCell("A10"); !errors.Is(err, ErrInvalidCell) || !strings.Contains(Detail(err), "A1 to D3") {
		t.Errorf("A10 in mini: %v", err)
	}
}

func TestDetailSeesThroughWrapping(t *testing.T) {
	_, err := Classic.ParseCell("k1")
	if got := Detail(fmt.Errorf("turn 3: %w", err)); !strings.HasPrefix(got, "“k1” is off the board") {
		t.Error(got)
	}
}

func TestTextIsLimitedTo4096Characters(t *testing.T) {
	longest := "a1" + strings.Repeat("\u3000", 4094)
	mustCell(t, Classic, longest)
	_, cellErr := Classic.ParseCell(longest + " ")
	_, shipErr := Classic.ParseShip(longest + " ")
	_, fleetErr := ParseFleet(Classic, longest+" ")
	for _, err := range []error{cellErr, shipErr, fleetErr} {
		if !errors.Is(err, ErrTooLong) {
			t.Errorf("got %v", err)
		}
	}
}

func FuzzParseCell(f *testing.F) {
	for _, seed := range []string{"a1", " 10 j.", "Ｃ１", "В1", "", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, rules := range allRules {
			cell, err := rules.ParseCell(text)
			if err != nil {
				if !errors.Is(err, ErrInvalidCell) && !errors.Is(err, ErrTooLong) {
					t.Fatal(err)
				}
			} else if again := mustCell(t, rules, cell.String()); again != cell {
				t.Fatalf("%q is %v, then %v", text, cell, again)
			}
		}
	})
}
