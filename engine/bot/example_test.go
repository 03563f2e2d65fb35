package bot_test

import (
	"fmt"

	"battleship/engine"
	"battleship/engine/bot"
)

// With two hits in a row and a miss at one end, there is one good shot.
func ExampleLevel_Shot() {
	view, _ := engine.NewView(engine.Classic, []string{"E4"}, []string{"E5", "E6"}, nil)
	fmt.Println(bot.Hard.Shot(view, nil))
	// Output: E7 <nil>
}
