package helper

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"battleship/engine"
)

func TestLaterMarksOverruleEarlierOnes(t *testing.T) {
	for lines, want := range map[string]string{
		"a1 hit, A 1 MISS.":              "[A1] [] []",
		"a1 hit, a2 hit, a1-a2-a3 sunk":  "[] [] [A1-A2-A3]",
		"a1-a2-a3 sunk, a3 miss":         "[A3] [A1 A2] []",
		"a1 miss, b2 hit, ａ１\u3000clear": "[] [B2] []",
	} {
		if n, _ := must(Read(engine.Classic, strings.Split(lines, ","))).Marks(); fmt.Sprint(n.Misses, n.Hits, n.Sunk) != want {
			t.Errorf("%s: %+v, want %s", lines, n, want)
		}
	}
}

func TestWhatIsNoMarkIsRefused(t *testing.T) {
	for line, kind := range map[string]error{
		"": ErrBadMark, "b7": ErrBadMark, "b7 splash": ErrBadMark, "a1-a2 hit": ErrBadMark,
		"hit": engine.ErrInvalidCell, "k1 hit": engine.ErrInvalidCell, "a1-a2-a4 sunk": engine.ErrGap,
	} {
		if _, err := Read(engine.Classic, []string{line}); !errors.Is(err, kind) {
			t.Errorf("%q: %v, want %v", line, err, kind)
		}
	}
}
