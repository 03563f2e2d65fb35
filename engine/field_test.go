package engine

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

func fieldWith(t *testing.T, rules Rules, lines ...string) *Field {
	t.Helper()
	field := NewField(rules)
	for _, line := range lines {
		if _, err := field.AddShip(line, strings.Count(line, "-")+1); err != nil {
			t.Fatal(err)
		}
	}
	return field
}

func shown(board interface{ Display(io.Writer) error }) string {
	var text strings.Builder
	board.Display(&text)
	return text.String()
}

func TestRefusedShipLeavesFieldUnchanged(t *testing.T) {
	for _, c := range []struct {
		line   string
		length int
		kind   error
		names  string
	}{
		{"a10-a11", 2, ErrInvalidCell, "“a11”"},
		{"c1-c2-", 3, ErrInvalidCell, "“c1-c2-”"},
		{"c1-c1", 2, ErrCellTwice, "C1"},
		{"c1-c2-d2", 3, ErrNotStraight, "c1-c2-d2"},
		{"c1-d2", 2, ErrNotStraight, "c1-d2"},
		{"a9-a10-b1", 3, ErrNotStraight, "a9-a10-b1"},
		{"a1-a3", 2, ErrGap, "a1-a3"},
		{"c1-e1", 2, ErrGap, "c1-e1"},
		{"c1-d1-f1", 3, ErrGap, "c1-d1-f1"},
		{"c1-c2", 3, ErrWrongLength, "not 3"},
		{"c1-c2-c3-c4-c5", 5, ErrNoSuchShip, "length 5"},
		{"c1-c2-c3-c4", 4, ErrNoSuchShip, "length 4"},
		{"a5-b5", 2, ErrOverlap, "A5"},
		{"a2-a3-a4", 3, ErrTouching, "A5"},
		{"b6-c6", 2, ErrTouching, "A5"},
	} {
		field := fieldWith(t, Classic, "a5", "j1-j2-j3-j4")
		before := shown(field) + fmt.Sprint(field.Unplaced())
		_, err := field.AddShip(c.line, c.length)
		if !errors.Is(err, c.kind) || !strings.Contains(Detail(err), c.names) {
			t.Errorf("%s: %v; want %v naming %s", c.line, err, c.kind, c.names)
		}
		if shown(field)+fmt.Sprint(field.Unplaced()) != before {
			t.Errorf("%s changed the field", c.line)
		}
		if _, err := field.AddShip("a1-a2-a3", 3); err != nil {
			t.Errorf("after %s: %v", c.line, err)
		}
	}
}

func TestShipsMayLieAlongEdgesAndInAnyOrder(t *testing.T) {
	field := fieldWith(t, Classic, "a10-a8-a9-a7", "b1", "j10 - i10")
	if got := fmt.Sprint(field.Ships()); got != "[A7-A8-A9-A10 B1 I10-J10]" {
		t.Error(got)
	}
	fieldWith(t, Classic, "a10", "b1")
	fieldWith(t, FiveShips, "a1-a2-a3", "b1-b2-b3")
	fieldWith(t, Mini, "a1", "b2")
}

func TestNoShipIsPlacedOnceFiringHasBegun(t *testing.T) {
	field := fieldWith(t, Classic, "a1")
	field.Shoot("j10")
	if _, err := field.AddShip("e5", 1); !errors.Is(err, ErrFiringBegun) {
		t.Error(err)
	}
}

func TestA10IsNotA1(t *testing.T) {
	field := fieldWith(t, Classic, "a8-a9-a10")
	result, _ := field.Shoot("a10")
	if state, _ := field.CellState("a1"); result.Outcome != Hit || state != Clear {
		t.Error(result, state)
	}
}

func TestRepeatedShotIsRefused(t *testing.T) {
	field := fieldWith(t, Classic, "a1-a2-a3")
	field.Shoot("a1")
	for range 2 {
		if _, err := field.Shoot("a1"); !errors.Is(err, ErrAlreadyShot) {
			t.Error(err)
		}
	}
	if ship := field.Ships()[0]; !ship.Afloat() || len(ship.Hits()) != 1 {
		t.Error(ship.Hits())
	}
}

func TestSunkShipsAreNamedByLength(t *testing.T) {
	for name, line := range map[string]string{
		"carrier": "a1-a2-a3-a4-a5", "battleship": "a1-a2-a3-a4", "cruiser": "a1-a2-a3", "destroyer": "a1-a2", "patrol boat": "a1",
	} {
		rules := Classic
		if name == "carrier" {
			rules = FiveShips
		}
		field := fieldWith(t, rules, line)
		var result Result
		for cell := range strings.SplitSeq(line, "-") {
			result, _ = field.Shoot(cell)
		}
		if result.String() != "You sunk my "+name+"!" || result.Ship.String() != strings.ToUpper(line) {
			t.Error(result, result.Ship)
		}
	}
}

func TestFiveStatesAreNamedAndDisplayed(t *testing.T) {
	field := fieldWith(t, Classic, "a1-a2", "a10")
	for _, cell := range []string{"a1", "a10", "a5"} {
		field.Shoot(cell)
	}
	for cell, want := range map[string]string{"a1": "hit", "a2": "undamaged", "a3": "clear", "a5": "missed", "a10": "destroyed"} {
		if state, _ := field.CellState(cell); state.String() != want {
			t.Errorf("%s is %v, want %s", cell, state, want)
		}
	}
	rest := ""
	for _, letter := range "BCDEFGHIJ" {
		rest += string(letter) + strings.Repeat(" ", 20) + "\n"
	}
	const header = "  1 2 3 4 5 6 7 8 9 10\n"
	if got := shown(field); got != header+"A x 1     .         X\n"+rest {
		t.Errorf("shown:\n%q", got)
	}
	if got := shown(field.View()); got != header+"A x       .         X\n"+rest {
		t.Errorf("hidden:\n%q", got)
	}
}
