package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
)

func TestAVerdictAgreesWithBruteForce(t *testing.T) {
	seen := map[string]bool{}
	eachSmallPuzzle(t, 60, func(c clues, solutions []board.Set, rng *rand.Rand) {
		p := c.puzzle()
		v, err := p.Judge(Quick)
		seen[v.Reason] = true
		isRight := len(solutions) == 0
		switch cells := geometry.Set(v.Cells); v.Reason {
		case "one":
			isRight = len(solutions) == 1
		case "several":
			isRight = slices.ContainsFunc(solutions, cells.Intersects) &&
				slices.ContainsFunc(solutions, func(ships board.Set) bool { return !ships.Intersects(cells) })
		case "suspect-pieces":
			for _, cell := range v.Cells {
				without := c.puzzle()
				delete(without.Given, cell)
				solution, _ := without.Solve()
				isRight = isRight && solution.Count > 0
			}
		case "wrong-totals":
			solution, _ := Puzzle{Rules: p.Rules, Rows: p.Rows, Columns: p.Columns}.Solve()
			isRight = solution.Count == 0
		}
		if err != nil || !isRight {
			t.Fatalf("%v has %d solutions: %v, %v", p, len(solutions), v, err)
		}

		p.Rows[rng.IntN(len(p.Rows))], p.Columns[rng.IntN(len(p.Columns))] = Blank, Blank
		if v, _ := p.Judge(Quick); len(solutions) > 0 && v.Reason != "blank" {
			t.Fatalf("%v is only unfinished: %v", p, v)
		}
	})
	for _, reason := range []string{"one", "several", "suspect-pieces", "wrong-totals", "broken"} {
		if !seen[reason] {
			t.Errorf("no puzzle was judged %s", reason)
		}
	}
}

func TestAVerdictPointsAtTheSlip(t *testing.T) {
	rules := rulesOf(t, "4x4/2-1/apart/again")
	blank, right := []int{Blank, Blank, Blank, Blank}, []int{1, 1, 0, 1}
	for _, c := range []struct {
		rows, columns []int
		given         Piece // on A1
		effort        Effort
		want          string
	}{
		{blank, blank, Water, Quick, "blank [] [] []"},
		{blank, blank, Bottom, Quick, "broken [A1] [] []"},
		{[]int{0, Blank, Blank, Blank}, blank, Ship, Quick, "broken [A1] [0] []"},
		{blank, []int{1, 10, Blank, Blank}, Left, Quick, "total-too-large [] [] [1]"},
		{[]int{2, 0, 0, 2}, right, Left, Quick, "wrong-sum [] [0 1 2 3] []"},
		{[]int{2, 0, 0, 1}, right, Left, Quick, "one [] [] []"},
		{[]int{2, 0, 0, 1}, right, Single, Quick, "suspect-pieces [A1] [] []"},
		{[]int{2, 0, 0, 1}, right, Left, 1, "unknown [] [] []"},
	} {
		p := Puzzle{Rules: rules, Rows: c.rows, Columns: c.columns, Given: map[engine.Cell]Piece{named(rules, "A1")[0]: c.given}}
		v, err := p.Judge(c.effort)
		if got := fmt.Sprint(v.Reason, " ", v.Cells, v.Rows, v.Columns); err != nil || got != c.want {
			t.Errorf("%v: got %s, %v, want %s", p, got, err, c.want)
		}
	}
}

func TestALinkTellsThatItsPuzzleWasEntered(t *testing.T) {
	p := example(t)
	for _, p.Entered = range []bool{false, true} {
		code, _ := p.Code()
		if read, err := Parse(code); err != nil || read.Entered != p.Entered || (code[:2] == firstHead) == p.Entered {
			t.Errorf("%s: %v, %v", code, read, err)
		}
	}
}
