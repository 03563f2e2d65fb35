package bot

import (
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// Volley chooses a number of shots at once, as a turn of Salvo needs, and returns
// their cells in reading order. Easy and Normal choose each as they would a single
// shot. Hard and Expert spread them over as many ships as they can. A nil rng
// stands for fresh randomness. Asking for no shots, or for more than the view
// has Targets, is refused with ErrNoShot.
func (l Level) Volley(view engine.View, shots int, rng *rand.Rand) ([]engine.Cell, error) {
	rng = orFresh(rng)
	switch l {
	case Easy:
		return chooseEach(view, shots, rng, func(left []engine.Cell) []engine.Cell { return easyShots(view, left, rng) })
	case Normal:
		return chooseEach(view, shots, rng, func(left []engine.Cell) []engine.Cell { return normalShots(view, left) })
	case Hard, Expert:
		return Student{}.Volley(view, shots, rng)
	}
	_, err := ParseLevel(l.String())
	return nil, err
}

// Volley is that of Hard, by odds that allow for the player's habits.
func (s Student) Volley(view engine.View, shots int, rng *rand.Rand) ([]engine.Cell, error) {
	o, places, err := s.oddsOf(view)
	if err != nil {
		return nil, err
	}
	rng = orFresh(rng)
	return chooseEach(view, shots, rng, newSpread(view, o, places, rng).best)
}

// BestVolley returns a volley of Hard's, and always the same one for the same
// view and number of shots, as a hint needs.
func BestVolley(view engine.View, shots int) ([]engine.Cell, error) {
	return Hard.Volley(view, shots, rand.New(rand.NewPCG(1, 1)))
}

// chooseEach builds a volley one shot at a time. Each is drawn from the cells that
// best likes most, among the targets that are left.
func chooseEach(view engine.View, shots int, rng *rand.Rand, best func(left []engine.Cell) []engine.Cell) ([]engine.Cell, error) {
	left := view.Targets()
	if shots < 1 || shots > len(left) {
		return nil, refusal.New(ErrNoShot, message.New("no-shot-left"))
	}
	for range shots {
		cell, err := pick(view, best(left), rng)
		if err != nil {
			return nil, err
		}
		left = slices.DeleteFunc(left, func(c engine.Cell) bool { return c == cell })
	}
	return slices.DeleteFunc(view.Targets(), func(c engine.Cell) bool { return slices.Contains(left, c) }), nil
}
