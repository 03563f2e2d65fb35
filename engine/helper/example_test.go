package helper_test

import (
	"fmt"

	"battleship/engine"
	"battleship/engine/helper"
)

// The opponent has said only "You sank my cruiser".
func Example() {
	board, _ := helper.Read(engine.FiveShips, []string{"E3 hit", "E4 hit", "E6 hit", "E5 sunk 3"})
	_, _, wrecks, _ := board.Odds()
	fmt.Println(wrecks[0].Ways)
	// Output: [E4-E5-E6 E3-E4-E5]
}
