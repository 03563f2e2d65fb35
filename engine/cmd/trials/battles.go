package main

import (
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
)

// battleTrials compare the presets by whole battles. A win says less than a count of shots, so they play twice as many.
func battleTrials() []trial {
	against := func(name string, rival volleyer) trial {
		return trial{"battle: normal's % of wins over " + name, func(rules engine.Rules, games int) string {
			return percentWon(rules, bot.Normal.Volley, rival, 2*games).String()
		}}
	}
	length := trial{"battle: shots a side", func(rules engine.Rules, games int) string {
		return measure(2*games, func(n int) float64 {
			return float64(len(battle(rules, bot.Normal.Volley, bot.Normal.Volley, n).Log())) / 2
		}).String()
	}}
	return []trial{length, against("careless", careless), against("easy", bot.Easy.Volley)}
}

// careless is Normal with half its shots fired at random. Unlike Easy, it has the same handicap under all rules.
func careless(view engine.View, shots int, rng *rand.Rand) ([]engine.Cell, error) {
	cells, targets := must(bot.Normal.Volley(view, shots, rng)), view.Targets()
	for i := range cells {
		if stray := targets[rng.IntN(len(targets))]; rng.IntN(2) == 0 && !slices.Contains(cells, stray) {
			cells[i] = stray
		}
	}
	return cells, nil
}

// percentWon tells how often a player beats a rival. Each fires first in half the battles.
func percentWon(rules engine.Rules, player, rival volleyer, games int) sample {
	return measure(games, func(n int) float64 {
		first, second, side := player, rival, game.Player
		if n%2 == 1 {
			first, second, side = rival, player, game.Opponent
		}
		if winner, _ := battle(rules, first, second, n).Turn(); winner == side {
			return 100
		}
		return 0
	})
}

// battle plays the nth battle between two random fleets to its end.
func battle(rules engine.Rules, first, second volleyer, n int) *game.Game {
	fleets, rng := seeded(n, forFleets), seeded(n, forShots)
	g := must(game.NewFriends(engine.RandomFleet(rules, fleets), engine.RandomFleet(rules, fleets)))
	players := map[game.Side]volleyer{game.Player: first, game.Opponent: second}
	for side, over := g.Turn(); !over; side, over = g.Turn() {
		var cells []string
		for _, cell := range must(players[side](g.View(side), g.VolleySize(), rng)) {
			cells = append(cells, cell.String())
		}
		must(g.Volley(cells))
	}
	return g
}
