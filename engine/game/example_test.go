package game_test

import (
	"fmt"
	"math/rand/v2"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
)

// An inOrder player fires at the first cell that is neither shot nor ruled out.
type inOrder struct{}

func (inOrder) Shot(view engine.View, _ *rand.Rand) (engine.Cell, error) {
	return view.Targets()[0], nil
}

// Scoring a player of your own, on the same fleets as ours.
func ExampleMeasure() {
	for _, player := range []bot.Player{inOrder{}, bot.Normal} {
		score, err := game.Measure(engine.Classic, player, 200, nil)
		if err != nil {
			panic(err)
		}
		fmt.Printf("%.1f ± %.1f shots\n", score.Mean, score.StdError)
	}
	// Output:
	// 60.5 ± 0.4 shots
	// 55.8 ± 0.6 shots
}

func ExampleNewBattle() {
	rng := rand.New(rand.NewPCG(1, 2))
	enemy, _ := engine.ParseFleet(engine.FiveShips, "a1-a2 b1-b2-b3 c1-c2-c3 d1-d2-d3-d4 e1-e2-e3-e4-e5")
	g, _ := game.NewBattle(enemy, engine.RandomFleet(engine.FiveShips, rng), bot.Normal)

	fmt.Println(g.Shoot("a1"))
	fmt.Println(g.Shoot("a2"))
	g.Reply(rng)

	g, _ = game.Restore(g.Save())
	fmt.Println(g.Shoot("a2"))
	// Output:
	// Hit! <nil>
	//  not your turn: It is the computer’s turn.
	// You sunk my destroyer! <nil>
}

// Two players of any kind, in the two seats.
func ExampleNewFriends() {
	rng := rand.New(rand.NewPCG(1, 2))
	players := map[game.Side]bot.Player{game.Player: inOrder{}, game.Opponent: bot.Normal}
	g, _ := game.NewFriends(engine.RandomFleet(engine.FiveShips, rng), engine.RandomFleet(engine.FiveShips, rng))

	side, over := g.Turn()
	for ; !over; side, over = g.Turn() {
		cell, _ := players[side].Shot(g.View(side), rng)
		g.Shoot(cell.String())
	}
	fmt.Println("The winner is", players[side])
	// Output: The winner is normal
}
