package bot_test

import (
	"fmt"
	"math/rand/v2"

	"battleship/engine"
	"battleship/engine/bot"
)

// With two hits in a row and a miss at one end, there is one good shot.
func ExampleLevel_Shot() {
	view, _ := engine.NewView(engine.Classic, []string{"E4"}, []string{"E5", "E6"}, nil)
	fmt.Println(bot.Hard.Shot(view, nil))
	// Output: E7 <nil>
}

// A player who hides the same way twice has it used against them.
func ExampleStudy() {
	fleet := engine.RandomFleet(engine.Classic, rand.New(rand.NewPCG(1, 1)))
	expert := bot.Study([]engine.Fleet{fleet, fleet, fleet})

	shots := 0
	for field := fleet.Field(); field.Afloat() > 0; shots++ {
		cell, _ := expert.Shot(field.View(), nil)
		field.Shoot(cell.String())
	}
	fmt.Println(expert.Habits(), shots)
	// Output: [same-fleet] 20
}
