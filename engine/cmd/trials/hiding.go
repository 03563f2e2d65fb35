package main

import (
	"math/rand/v2"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/odds"
)

func hidingTrials() []trial {
	against := func(shooter func(engine.Rules) bot.Player) func(engine.Rules, int) string {
		return func(rules engine.Rules, games int) string {
			return againstHidden(rules, shooter(rules), games).String()
		}
	}
	return []trial{
		{"hiding: against hard", against(func(engine.Rules) bot.Player { return bot.Hard })},
		{"hiding: against odds × use", against(func(rules engine.Rules) bot.Player { return study(rules, false) })},
		{"hiding: against odds × use ÷ usual use", against(func(rules engine.Rules) bot.Player { return study(rules, true) })},
	}
}

func againstHidden(rules engine.Rules, shooter bot.Player, games int) sample {
	return measure(games, func(game int) float64 {
		return sink(bot.Hide(rules, seeded(game, forFleets)), shooter, game, nil)
	})
}

// scaledOdds is a player who fires as Hard does, but with each cell's odds scaled.
type scaledOdds map[engine.Cell]float64

// study scales each cell by its use in 200 of the expert's fleets, either
// outright or relative to its use in random fleets.
func study(rules engine.Rules, relative bool) scaledOdds {
	const fleets = 200
	scales, rng := scaledOdds{}, seeded(0, forStudy)
	for range fleets {
		for _, ship := range bot.Hide(rules, rng).Ships() {
			for _, cell := range ship.Cells() {
				scales[cell]++
			}
		}
	}
	usual := must(odds.Of(engine.NewField(rules).View()))
	cells, mean := rules.Cells(), 0.0
	for _, cell := range cells {
		mean += usual.At(cell) / float64(len(cells))
	}
	for _, cell := range cells {
		share := mean
		if relative {
			share = usual.At(cell)
		}
		scales[cell] = (scales[cell] + 1) / (fleets*share + 1)
	}
	return scales
}

func (s scaledOdds) Shot(view engine.View, rng *rand.Rand) (engine.Cell, error) {
	o := must(odds.Of(view))
	for _, cell := range view.Targets() {
		o.Cells[cell.Row()][cell.Col()] *= s[cell]
	}
	best := bot.Best(view, o)
	return best[rng.IntN(len(best))], nil
}
