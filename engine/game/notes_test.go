package game

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"battleship/engine"
)

func notesOf(rules engine.Rules, lines string) Notes {
	return must(ReadNotes(rules, strings.FieldsFunc(lines, func(r rune) bool { return r == ',' })))
}

func TestLaterNotesOverruleEarlierOnes(t *testing.T) {
	for lines, want := range map[string]string{
		"a1 hit, A 1 MISS.":              "[A1] [] []",
		"a1 hit, a2 hit, a1-a2-a3 sunk":  "[] [] [A1-A2-A3]",
		"a1-a2-a3 sunk, a3 miss":         "[A3] [A1 A2] []",
		"a1 miss, b2 hit, ａ１\u3000clear": "[] [B2] []",
	} {
		if n := notesOf(engine.Classic, lines); fmt.Sprint(n.Misses, n.Hits, n.Sunk) != want {
			t.Errorf("%s: %+v, want %s", lines, n, want)
		}
	}
}

func TestSunkShipIsWorkedOutFromItsHits(t *testing.T) {
	for _, c := range []struct {
		rules              engine.Rules
		lines, typed, want string
	}{
		{engine.Classic, "", "e5 sunk", "E5 sunk"},
		{engine.Classic, "e4 hit, e6 hit", "e5 sunk", "E4-E5-E6 sunk"},
		{engine.Classic, "e4 hit, e5 hit", "e5 sunk", "E4-E5 sunk"},
		{engine.FiveShips, "e4 hit", "e5 sunk", "E4-E5 sunk"},
		{engine.FiveShips, "e3 hit, e4 hit", "e5 sunk", "E4-E5 sunk|E3-E4-E5 sunk"},
		{engine.FiveShips, "e3 hit, e4 hit, a1-a2 sunk", "e5 sunk", "E3-E4-E5 sunk"},
		{engine.FiveShips, "a1 hit, a2 hit, b1 miss", "a3 sunk", "A1-A2-A3 sunk"}, // A1 could be in no other ship
		{engine.FiveShips, "e4 hit, d5 hit", "e5 sunk", "E4-E5 sunk|D5-E5 sunk"},
		{engine.FiveShips, "", "e5 sunk", "E5 sunk"}, // impossible, for the board to explain
	} {
		if got := strings.Join(must(notesOf(c.rules, c.lines).Meanings(c.typed)), "|"); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestBadNotesAreRefused(t *testing.T) {
	for line, kind := range map[string]error{
		"": ErrBadNote, "b7": ErrBadNote, "b7 splash": ErrBadNote, "a1-a2 hit": ErrBadNote,
		"hit": engine.ErrInvalidCell, "k1 hit": engine.ErrInvalidCell, "a1-a2-a4 sunk": engine.ErrGap,
	} {
		if _, err := (Notes{Rules: engine.Classic}).Meanings(line); !errors.Is(err, kind) {
			t.Errorf("%q: %v, want %v", line, err, kind)
		}
	}
}

func TestNotesMayBeWrittenAsTyped(t *testing.T) {
	notes := Notes{Rules: engine.Classic, Hits: []string{"c3", " 4c"}, Sunk: []string{"a2-a1"}}
	if lines, err := notes.Meanings("c5 sunk"); err != nil || len(lines) != 1 || lines[0] != "C3-C4-C5 sunk" || notes.Hits[0] != "c3" {
		t.Error(lines, err, notes.Hits)
	}
	notes.Hits = []string{"nowhere"}
	if _, err := notes.Meanings("c5 sunk"); !errors.Is(err, engine.ErrInvalidCell) {
		t.Error(err)
	}
}
