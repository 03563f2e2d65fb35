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

func TestAMessageIsFoundThroughCopiesWrappingAndJoining(t *testing.T) {
	_, err := Classic.ParseCell("k1")
	copied, other := *err.(*Error), errors.New("other")
	for _, found := range []error{
		&copied, errors.Join(other, err), fmt.Errorf("%w, and %w", other, err),
		fmt.Errorf("wrapped: %w", errors.Join(nil, other, fmt.Errorf("twice: %w", &copied))),
	} {
		if m := MessageOf(found); m.Key() != "cell-off-board" || Detail(found) != m.String() || !errors.Is(found, ErrInvalidCell) {
			t.Errorf("%v has the message %q, and the detail %q", found, m.Key(), Detail(found))
		}
	}
}

func TestOtherErrorsHaveNoMessage(t *testing.T) {
	for _, err := range []error{nil, errors.New("other"), ErrGap, &Error{}} {
		if m := MessageOf(err); m != (Message{}) {
			t.Errorf("%v has the message %s", err, m.Key())
		}
	}
}
