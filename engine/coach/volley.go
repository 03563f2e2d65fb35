package coach

import (
	"slices"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/odds"
)

// JudgeVolley weighs a volley of a Salvo battle, as from game.Game.BeforeVolley.
// It returns the cells that it blames, each with its reason, and the view's odds.
//
// It blames only a shot that had no chance, since a good volley often passes over
// the likeliest cells. Where a volley has more shots than there are cells with any
// chance, the shots left over have to go somewhere, and that many are not blamed.
func JudgeVolley(view engine.View, cells []engine.Cell) (blames map[engine.Cell]engine.Message, o odds.Odds, err error) {
	o, places, err := odds.OfPlaces(view)
	if err != nil {
		return nil, o, err
	}
	onBoard, targets := view.Rules().Cells(), view.Targets()
	if len(view.Afloat()) == 0 || slices.ContainsFunc(cells, func(c engine.Cell) bool { return !slices.Contains(onBoard, c) }) {
		return nil, o, refusal.New(bot.ErrNoShot, message.New("no-shot-to-judge"))
	}
	p := position{view, o, places}
	forced := len(cells)
	for _, cell := range targets {
		if p.chance(cell) > 0 {
			forced--
		}
	}
	blames = map[engine.Cell]engine.Message{}
	for _, cell := range cells {
		switch {
		case p.chance(cell) > 0:
		case forced > 0 && slices.Contains(targets, cell): // a shot at ruled-out water is never forced
			forced--
		default:
			blames[cell] = p.whyNoChance(cell)
		}
	}
	return blames, o, nil
}
