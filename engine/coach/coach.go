// Package coach tells a player which shots cost something and why, how well
// they aim, and how well a fleet is hidden.
//
// Every cell of every ship has to be fired at, so all that a shot can cost is a
// miss that a better order would have avoided. A shot with a lower chance than
// another need not cost that: a cell that is certain can wait, and so can a
// ship that has been hit. So the coach estimates the cost from the board, and
// blames a shot only where it is clear. It assumes a random fleet.
package coach

import (
	"cmp"
	"slices"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/odds"
)

// A Verdict is what the coach makes of one shot.
type Verdict struct {
	Chance float64 // of a hit; 0 for a repeat
	// Par is the chance that the shot is measured against. It is the shot's
	// own if the hard computer might have chosen it, and never less.
	Par float64
	// Better is the hard computer's choice, which is the shot itself if it might
	// be that. For a blamed shot it may be a better way to follow up the same hit.
	// A shot there is always Good.
	Better engine.Cell
	// Cost is roughly how many shots were lost. It is 0 for a shot that is not blamed.
	Cost float64

	why engine.Message
}

// Why returns why the shot is blamed, or else why it is not although its chance
// was lower. For any other shot it returns the zero Message.
func (v Verdict) Why() engine.Message { return v.why }

// Good reports whether the shot was as good as the best, or nearly.
func (v Verdict) Good() bool { return v.Cost == 0 && v.Chance >= 0.85*v.Par }

// Given returns the verdict once the shot's outcome is known. A hit had to be
// fired sooner or later, so it has cost nothing.
func (v Verdict) Given(outcome engine.Outcome) Verdict {
	if outcome != engine.Miss && v.Cost > 0 {
		v.Cost = 0
		v.why = message.New("excuse-hit")
	}
	return v
}

// leastCost is the smallest cost that is blamed. Below it, the estimates are
// too rough to be sure that anything was lost.
const leastCost = 0.2

// Judge weighs a shot at a cell of a view's board. It also returns the view's odds.
// It takes the shot as a turn of its own: for a Salvo battle, use JudgeVolley.
func Judge(view engine.View, cell engine.Cell) (Verdict, odds.Odds, error) {
	p, best, err := before(view, cell)
	if err != nil {
		return Verdict{}, p.odds, err
	}
	return p.judge(cell, best), p.odds, nil
}

// before returns the position before a shot, and the hard computer's choices there.
func before(view engine.View, cell engine.Cell) (p position, best []engine.Cell, err error) {
	p.View = view
	if p.odds, p.places, err = odds.OfPlaces(view); err != nil {
		return p, nil, err
	}
	best = bot.Best(view, p.odds)
	if own, _ := view.Rules().Cell(cell.Row(), cell.Col()); len(best) == 0 || own != cell {
		return p, nil, refusal.New(bot.ErrNoShot, message.New("no-shot-to-judge"))
	}
	return p, best, nil
}

// judge is weigh, with a suggestion that is itself a good shot.
func (p *position) judge(cell engine.Cell, best []engine.Cell) Verdict {
	v := p.weigh(cell, best)
	// The best way to follow up one hit can be a poor way to follow up another beside
	// it. The suggestion then moves on, until it is a shot that the coach calls good.
	for v.Cost > 0 && !p.weigh(v.Better, best).Good() {
		v.Better = p.alternative(v.Better, best[0])
		v.why = p.whyOtherWay(cell, v.Better)
	}
	return v
}

// weigh judges a shot, given the hard computer's choices.
func (p *position) weigh(cell engine.Cell, best []engine.Cell) Verdict {
	v := Verdict{Chance: p.chance(cell), Par: p.chance(cell), Better: cell}
	if v.Chance >= certain || slices.Contains(best, cell) {
		return v
	}
	alternative := p.alternative(cell, best[0])
	v.Better, v.Par = best[0], max(v.Chance, p.par(alternative))
	if cost, why := p.blame(cell, alternative); cost >= leastCost {
		v.Better, v.Cost = alternative, cost
		v.why = why
	} else if v.Chance < p.chance(v.Better)-p.noise() {
		v.why = p.excuse(cell, v.Better)
	}
	return v
}

// A Summary sums up a game's shots.
type Summary struct {
	// Aim is the chances that the shots had, as a share of the chances that
	// the best shots had.
	Aim float64
	// Luck is the hits made, less the hits that those chances would average.
	Luck float64
	// Costliest lists up to three shots, by number, that cost the most,
	// worst first. The hard computer would have chosen none of them.
	Costliest []int
}

// Summarize reviews a game from the verdicts on its shots, in order, of which
// some number hit. Its Aim is their chances as a share of their pars, and its
// Costliest are up to three that are blamed.
func Summarize(verdicts []Verdict, hits int) (r Summary) {
	var chances, pars float64
	for _, v := range verdicts {
		chances, pars = chances+v.Chance, pars+v.Par
	}
	if r.Luck = float64(hits) - chances; pars > 0 {
		r.Aim = chances / pars
	}
	for n, v := range verdicts {
		if v.Cost > 0 {
			r.Costliest = append(r.Costliest, n)
		}
	}
	slices.SortStableFunc(r.Costliest, func(a, b int) int { return cmp.Compare(verdicts[b].Cost, verdicts[a].Cost) })
	r.Costliest = r.Costliest[:min(len(r.Costliest), 3)]
	return r
}

// LevelAims returns the aim of Easy, Normal and Hard, as make bench measures
// it, or nil under rules for which it has not been measured.
func LevelAims(rules engine.Rules) []float64 {
	switch {
	case geometry.SameFleets(rules, engine.Classic):
		return []float64{0.48, 0.89, 1}
	case geometry.SameFleets(rules, engine.FiveShips):
		return []float64{0.42, 0.99, 1}
	}
	return nil
}
