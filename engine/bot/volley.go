package bot

import (
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/odds"
)

// Volley aims some shots at once.
func (l Level) Volley(view engine.View, shots int, rng *rand.Rand) (cells []engine.Cell, err error) {
	rng = orFresh(rng)
	left := view.Targets()
	if shots < 1 || shots > len(left) || len(view.Afloat()) == 0 {
		return nil, refusal.New(ErrNoShot, message.New("no-shot-left"))
	}
	o, err := odds.Of(view)
	if err != nil {
		return nil, err
	}
	for range shots {
		cell, _ := pick(view, bestCells(left, 0, o.At), rng)
		cells = append(cells, cell)
		left = slices.DeleteFunc(left, func(c engine.Cell) bool { return c == cell })
	}
	return cells, nil
}

// Volley is Level.Volley for a Student.
func (s Student) Volley(view engine.View, shots int, rng *rand.Rand) ([]engine.Cell, error) {
	return Hard.Volley(view, shots, rng)
}

// BestVolley returns a volley of Hard's, and always the same one for one view.
func BestVolley(view engine.View, shots int) ([]engine.Cell, error) {
	return Hard.Volley(view, shots, rand.New(rand.NewPCG(1, 1)))
}
