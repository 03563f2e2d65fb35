package engine

import (
	"errors"
	"fmt"
	"maps"
	"testing"
)

func TestARefusalCarriesItsFacts(t *testing.T) {
	for _, c := range []struct {
		rules       Rules
		fleet, want string
	}{
		{Classic, "a1-a3 b4-b5", "ships-touch map[cells:[B4 B5] other:3 otherCells:[A1 A2 A3] ship:2]"},
		{FiveShips, "a1-a5 c1-c4", "ships-missing map[ships:[3 3 2]]"},
		{Mini, "a1 a2", "ships-touch map[cells:[A2] other:1 otherCells:[A1] ship:1]"},
		{Classic, "k1", "cell-off-board map[last:J10 text:k1]"},
		{Classic, "a1-boat", "not-a-ship map[text:a1-boat]"},
	} {
		_, err := ParseFleet(c.rules, c.fleet)
		m := MessageOf(fmt.Errorf("wrapped: %w", err))
		if got := fmt.Sprint(m.Key(), " ", maps.Collect(m.Values())); got != c.want || m.String() != Detail(err) {
			t.Errorf("%s: got %s, %q; want %s, %q", c.fleet, got, m, c.want, Detail(err))
		}
	}
}

var handMade = &Error{ErrGap, "Mind the gap."}

func TestOtherErrorsHaveNoMessage(t *testing.T) {
	for _, err := range []error{nil, errors.New("other"), ErrGap, &Error{}, handMade} {
		if m := MessageOf(err); m != (Message{}) {
			t.Errorf("%v has the message %s", err, m.Key())
		}
	}
}
