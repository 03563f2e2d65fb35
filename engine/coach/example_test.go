package coach_test

import (
	"fmt"

	"battleship/engine"
	"battleship/engine/coach"
)

// With two hits in a row, a shot beside them is a poor one.
func ExampleJudge() {
	view, _ := engine.NewView(engine.FiveShips, []string{"E4"}, []string{"E5", "E6"}, nil)
	cell, _ := engine.FiveShips.ParseCell("D5")
	verdict, _, _ := coach.Judge(view, cell)
	fmt.Println(verdict.Better, "was better.", verdict.Why())
	// Output: E7 was better. The hits on E5 and E6 pointed right.
}
