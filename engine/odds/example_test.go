package odds_test

import (
	"fmt"

	"battleship/engine"
	"battleship/engine/odds"
)

func ExampleOf() {
	view := engine.NewField(engine.Mini).View()
	o, _ := odds.Of(view)
	fmt.Println(o.Layouts, o.Exact)
	for _, row := range o.Cells {
		fmt.Printf("%.2f\n", row)
	}
	// Output:
	// 84 true
	// [0.30 0.24 0.24 0.30]
	// [0.23 0.20 0.20 0.23]
	// [0.30 0.24 0.24 0.30]
}
