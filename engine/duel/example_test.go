package duel_test

import (
	"fmt"

	"battleship/engine"
	"battleship/engine/duel"
)

func Example() {
	rules, _ := engine.ParseRules("4x4/2/apart/alternate")
	anas, _ := engine.ParseFleet(rules, "a1-a2")
	sams, _ := engine.ParseFleet(rules, "c4-d4")
	invitation, _ := duel.Invite("Ana", anas)

	// Sam opens the first link, and sinks Ana's fleet.
	d, _ := duel.Parse(invitation.Code())
	hunt, _ := d.Hunt()
	for _, cell := range []string{"b2", "a2", "a1"} {
		hunt.Shoot(cell)
	}
	reply, _ := d.Reply("Sam", sams, hunt, 0)

	// Ana opens the second, and fights those shots.
	d, _ = duel.Parse(reply.Code())
	_, sam := d.Players()
	battle, _ := d.Battle()
	battle.Shoot("c4")
	battle.Shoot(sam.Shots[0].String())
	fmt.Println(battle.Shoot("d4"))
	result, err := d.Result(battle, 0)
	fmt.Println(result.Stage() == duel.Result, err)
	// Output:
	// You sunk my destroyer! <nil>
	// true <nil>
}
