package bot

import (
	"math/rand/v2"

	"battleship/engine"
	"battleship/engine/internal/geometry"
)

// How often Easy follows up a hit. Where ships may not touch, ruled-out water helps
// so much that random fire alone needs only 67 shots. There it follows up less
// often, and only a lone hit.
const (
	followUpTouching = 0.42
	followUpNoTouch  = 0.2
)

func easyShots(view engine.View, targets []engine.Cell, rng *rand.Rand) []engine.Cell {
	hits, roll := view.Hits(), rng.Float64()
	followUp := len(hits) == 1 && roll < followUpNoTouch
	if sides, _ := view.Rules().MayTouch(); sides {
		followUp = roll < followUpTouching
	}
	return bestCells(targets, 0, func(cell engine.Cell) float64 {
		for _, hit := range hits {
			if followUp && geometry.Adjacent(hit, cell) {
				return 1
			}
		}
		return 0
	})
}
