package puzzle_test

import (
	"fmt"

	"battleship/engine"
	"battleship/engine/puzzle"
)

func Example() {
	rules, _ := engine.ParseRules("4x4/3-1/apart/again")
	p := puzzle.Puzzle{Rules: rules, Rows: []int{3, 0, 0, 1}, Columns: []int{1, 1, 1, 1}}
	p.Given = map[engine.Cell]puzzle.Piece{rules.Cells()[0]: puzzle.Left}

	solution, _ := p.Solve()
	fmt.Println(solution.Count, solution.Fleet, solution.Grade)
	hint, _ := p.Hint(puzzle.Marks{})
	fmt.Println(hint.Reason, hint.Mark, hint.Cells)
	// Output:
	// 1 A1-A2-A3 D4 medium
	// zero-lines water [B1 B2 B3 B4 C1 C2 C3 C4]
}
