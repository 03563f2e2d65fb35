package main

import (
	"strings"
	"testing"

	"battleship/engine"
)

func TestAGameInATerminal(t *testing.T) {
	const shown, sunk = "  A B C D\n1 . . X .\n2 X . . .\n3 . . X .\n", "? You sunk my battleship!\n"
	for typed, want := range map[string]string{
		"C1\nA2\nC3\nD3\n":                    sunk + sunk + sunk + "You needed 3 shots.\n",
		" c1.\r\nc1\r\ne1\n\n2 a\nc3":         sunk + "? Miss!\n? invalid cell\n? invalid cell\n" + sunk + sunk + "You needed 4 shots.\n",
		"b2\n":                                "? Miss!\n? \nGoodbye.\n",
		strings.Repeat("x", 100_000) + "\nc1": "? invalid cell\n" + sunk + "? \nGoodbye.\n",
	} {
		var out strings.Builder
		play(engine.Grid{{2: "X"}, {"X"}, {2: "X"}}, strings.NewReader(typed), &out)
		if got := strings.ReplaceAll(out.String(), "Fire at which cell", ""); got != shown+want {
			t.Errorf("%.20q:\n%s", typed, got)
		}
	}
}
