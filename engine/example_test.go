package engine_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"battleship/engine"
)

// The 4×3 game.
func Example() {
	grid := engine.Grid{
		{".", ".", "X", "."},
		{"X", ".", ".", "."},
		{".", ".", "X", "."},
	} // or engine.PlaceShips(), for a random one
	engine.DisplayGrid(os.Stdout, grid)
	fmt.Println(engine.Ships(grid))
	for _, cell := range []string{"C1", "C1", "B2"} {
		result, _ := engine.Shoot(&grid, cell)
		fmt.Println(result)
	}
	fmt.Println(engine.Ships(grid))
	_, err := engine.Shoot(&grid, "E1")
	fmt.Println(err)
	// Output:
	//   A B C D
	// 1 . . X .
	// 2 X . . .
	// 3 . . X .
	// 3
	// You sunk my battleship!
	// Miss!
	// Miss!
	// 2
	// invalid cell
}

func ExampleField() {
	field := engine.NewField(engine.Classic)
	ship, _ := field.AddShip("a1-a2-a3", 3)

	result, _ := field.Shoot("a1")
	state, _ := field.CellState("a1")
	fmt.Println(result, state, ship.Hits(), ship.Intact())

	field.Shoot("a2")
	result, _ = field.Shoot("a3")
	fmt.Println(result, ship.Afloat())
	// Output:
	// Hit! hit [A1] [A2 A3]
	// You sunk my cruiser! false
}

func ExampleField_AddShip() {
	field := engine.NewField(engine.Classic)
	field.AddShip("a5", 1)
	_, err := field.AddShip("a2-a3-a4", 3)
	fmt.Println(errors.Is(err, engine.ErrTouching))
	fmt.Println(engine.Detail(err))
	// Output:
	// true
	// The cruiser on A2-A3-A4 would touch the patrol boat on A5.
}

func ExampleField_Display() {
	field := engine.NewField(engine.Classic)
	field.AddShip("a1-a2-a3", 3)
	field.Shoot("a1")
	field.Shoot("a5")

	var shown, hidden strings.Builder
	field.Display(&shown)
	field.View().Display(&hidden)
	fmt.Printf("%q\n", strings.Split(shown.String(), "\n")[:2])
	fmt.Printf("%q\n", strings.Split(hidden.String(), "\n")[:2])
	// Output:
	// ["  1 2 3 4 5 6 7 8 9 10" "A x 1 1   .          "]
	// ["  1 2 3 4 5 6 7 8 9 10" "A x       .          "]
}

// A whole battle between two players who fire at random.
func Example_battle() {
	rules, rng := engine.Classic, rand.New(rand.NewPCG(1, 2))
	targets := [2]*engine.Field{engine.RandomFleet(rules, rng).Field(), engine.RandomFleet(rules, rng).Field()}

	turn := 0
	for targets[turn].Afloat() > 0 {
		cells := targets[turn].View().Targets()
		result, err := targets[turn].Shoot(cells[rng.IntN(len(cells))].String())
		if err != nil {
			panic(err)
		}
		if targets[turn].Afloat() > 0 && (result.Outcome == engine.Miss || !rules.FireAgain()) {
			turn = 1 - turn
		}
	}
	fmt.Println("The winner sank", len(targets[turn].View().Sunk()), "ships.")
	// Output: The winner sank 10 ships.
}

func ExampleParseFleet() {
	fleet, _ := engine.ParseFleet(engine.FiveShips, "a1-a2-a3-a4-a5, b4–b3–b2–b1; c1-c2-c3 d1-d2-d3 e1 - e2.")
	fmt.Println(fleet)
	_, err := engine.ParseFleet(engine.FiveShips, "a1-a2-a3-a4-a5 c1-c2-c3 d1-d2-d3")
	fmt.Println(err)
	// Output:
	// A1-A2-A3-A4-A5 B1-B2-B3-B4 C1-C2-C3 D1-D2-D3 E1-E2
	// ships missing: The fleet still needs a battleship (4), a destroyer (2).
}
