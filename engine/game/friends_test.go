package game

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
)

func TestFriendsShareOneShootAndHaveNoComputer(t *testing.T) {
	fleet := must(engine.ParseFleet(engine.Classic, classicFleet))
	first := fleet.Ships()[0].Cells()[0].String()
	water := must(engine.NewView(engine.Classic, nil, nil, strings.Fields(classicFleet))).RuledOut()[0].String()

	g := must(NewFriends(fleet, fleet))
	must(g.Shoot(water))
	if _, err := g.Reply(nil); !errors.Is(err, ErrNotYourTurn) {
		t.Error(err)
	}
	if answer := must(g.Shoot(first)); answer != "Hit!" || g.Message() != "Miss!" || g.Shots() != 1 || g.Log()[1].By != Opponent {
		t.Error(answer, g.Message(), g.Log())
	}
	if _, err := g.Shoot(first); !errors.Is(err, engine.ErrAlreadyShot) {
		t.Error(err)
	}

	g = must(Restore(g.Save()))
	if _, computer := g.Level(); computer || !g.Friends() || !strings.HasPrefix(g.Save(), "battleship2:classic:friend:") {
		t.Error(g.Save())
	}
	if second := must(g.Solo(Opponent)); !slices.Equal(second.Log(), []Shot{{Player, g.Log()[1].Cell, engine.Hit}}) {
		t.Error(second.Log())
	}
	if _, err := NewFriends(engine.RandomFleet(engine.Mini, nil), engine.RandomFleet(engine.Mini, nil)); !errors.Is(err, ErrBadSetup) {
		t.Error(err)
	}
}
