package engine

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func viewOf(rules Rules, misses, hits, sunk string) (View, error) {
	return NewView(rules, strings.Fields(misses), strings.Fields(hits), strings.Fields(sunk))
}

func TestRuledOutFollowsTheTouchRule(t *testing.T) {
	for _, c := range []struct {
		rules                    Rules
		misses, hits, sunk, want string
	}{
		{Classic, "b1", "e10", "a1-a2", "[A3 B2 B3 D9 F9]"},
		{FiveShips, "b1", "e10", "a1-a2", "[]"},
		{Mini, "", "", "a1", "[B1 A2]"},
	} {
		view, err := viewOf(c.rules, c.misses, c.hits, c.sunk)
		if got := fmt.Sprint(view.RuledOut()); err != nil || got != c.want {
			t.Errorf("%v: %s, want %s; error %v", c.rules, got, c.want, err)
		}
	}
}

func TestContradictoryMarksAreRefused(t *testing.T) {
	for cause, marks := range map[string][3]string{
		"both a miss and a hit": {"a1", "a1", ""},
		"A2 is marked as a mis": {"a2", "", "a1-a2"},
		"hit on a ship afloat":  {"", "a2", "a1-a2"},
		"touches a sunk ship":   {"", "b3", "a1-a2"},
		"diagonal to another":   {"", "a1 b2", ""},
		"would touch":           {"", "", "a1 a2"},
		"no ship of length 4":   {"", "", "a1-a2-a3-a4 c1-c2-c3-c4"},
		"bent":                  {"", "", "a1-a2-b2"},
	} {
		_, err := viewOf(Classic, marks[0], marks[1], marks[2])
		if !errors.Is(err, ErrImpossible) || !strings.Contains(Detail(err), cause) {
			t.Errorf("%v: %v; want %q", marks, err, cause)
		}
	}
}

func TestPlacesKeepClearOfHitsThatTheyDoNotCover(t *testing.T) {
	view, _ := viewOf(Classic, "", "a1", "")
	if got := fmt.Sprint(view.Places(2)[:2]); got != "[A1-A2 A3-A4]" {
		t.Error(got)
	}
}

func TestViewIsNotChangedByLaterShots(t *testing.T) {
	field := fieldWith(t, Classic, "a1", "c1", "e1-e2")
	field.Shoot("a1")
	view := field.View()
	before := shown(view)
	field.Shoot("c1")
	field.Shoot("e1")
	if shown(view) != before || len(view.Sunk()) != 1 || len(view.Afloat()) != 9 {
		t.Error(shown(view))
	}
}

func TestStrayValuesHaveHarmlessAnswers(t *testing.T) {
	view, _ := NewView(Classic, []string{"a3"}, nil, nil)
	got := []string{
		view.State(mustCell(t, Mini, "c1")).String(), view.State(mustCell(t, FiveShips, "a3")).String(),
		(&Error{}).Error(), Detail(nil),
		Outcome(3).String(), CellState(9).String(), Result{Outcome: Sunk}.String(), Result{Outcome: 3}.String(),
	}
	for i, want := range []string{"clear", "missed", "", "", "unknown", "unknown", "You sunk my ship!", "unknown"} {
		if got[i] != want {
			t.Errorf("answer %d is %q, want %q", i, got[i], want)
		}
	}
}
