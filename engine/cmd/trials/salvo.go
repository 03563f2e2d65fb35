package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/odds"
)

// volleySize is the shots of every turn here. Nobody fires back, so it never falls.
const volleySize = 5

// A volleyer chooses a volley, as bot.Level.Volley does.
type volleyer func(view engine.View, shots int, rng *rand.Rand) ([]engine.Cell, error)

// salvoTrials count turns. A Salvo game is short, so they play four times as many.
func salvoTrials() []trial {
	level := func(l bot.Level) trial {
		return trial{"salvo: turns of " + l.String(), func(rules engine.Rules, games int) string {
			return turnsToSink(rules, l.Volley, 4*games).String()
		}}
	}
	return []trial{level(bot.Easy), level(bot.Normal), {"salvo: turns of hard", func(rules engine.Rules, games int) string {
		hard, likeliest := turnsToSink(rules, bot.Hard.Volley, 4*games), turnsToSink(rules, likeliestCells, 4*games)
		return fmt.Sprintf("%v, of the likeliest cells %v, saved %v", hard, likeliest, likeliest.minus(hard))
	}}}
}

// turnsToSink counts the volleys that sink each of some random fleets.
func turnsToSink(rules engine.Rules, choose volleyer, games int) sample {
	return measure(games, func(game int) (turns float64) {
		field, rng := engine.RandomFleet(rules, seeded(game, forFleets)).Field(), seeded(game, forShots)
		for ; field.Afloat() > 0; turns++ {
			view := field.View()
			for _, cell := range must(choose(view, min(volleySize, len(view.Targets())), rng)) {
				must(field.Shoot(cell.String()))
			}
		}
		return turns
	})
}

// likeliestCells is the volley that Hard is compared with. It breaks ties at random.
func likeliestCells(view engine.View, shots int, rng *rand.Rand) ([]engine.Cell, error) {
	o, cells := must(odds.Of(view)), view.Targets()
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	slices.SortStableFunc(cells, func(a, b engine.Cell) int { return cmp.Compare(o.At(b), o.At(a)) })
	return cells[:shots], nil
}
