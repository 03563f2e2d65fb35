package game

import (
	"cmp"
	"slices"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/odds"
)

// This is the review by chance alone, which package coach supersedes.

// A Grade measures one shot against the odds before it.
//
// Deprecated: Use coach.Verdict.
type Grade struct {
	Chance    float64 // of a hit; 0 for a repeat
	Likeliest float64 // the highest chance on the board
	Hit       bool    // whether it hit or sank a ship
	Sound     bool    // whether the hard computer might have chosen it
}

// A Step is one of the player's shots, and the board as it stood before.
//
// Deprecated: Use Game.Before and coach.Judge.
type Step struct {
	Grade
	Shot          Shot
	View          engine.View
	Odds          odds.Odds
	LikeliestCell engine.Cell
}

// Step reviews the player's shot number n, counted from 0, by its chance alone.
//
// Deprecated: Chance alone can blame a shot that cost nothing. Use Game.Before
// and coach.Judge, which tell what a shot cost, and why.
func (g *Game) Step(n int) (step Step, err error) {
	if step.Shot, step.View, err = g.Before(n); err != nil {
		return Step{}, err
	}
	if step.Odds, err = odds.Of(step.View); err != nil {
		return Step{}, err
	}
	for _, cell := range step.View.Targets() {
		chance := step.Odds.At(cell)
		if cell == step.Shot.Cell {
			step.Chance = chance
		}
		if chance > step.Likeliest {
			step.Likeliest, step.LikeliestCell = chance, cell
		}
	}
	step.Hit = step.Shot.Outcome != engine.Miss
	step.Sound = slices.Contains(bot.Best(step.View, step.Odds), step.Shot.Cell)
	return step, nil
}

// Summarize reviews a game from the grades of its steps, in order.
//
// Deprecated: Use coach.Summarize.
func Summarize(grades []Grade) Review {
	var r Review
	var chances, likeliest float64
	for _, grade := range grades {
		chances += grade.Chance
		likeliest += grade.Likeliest
		if grade.Hit {
			r.Luck++
		}
	}
	r.Luck -= chances
	if likeliest > 0 {
		r.Aim = chances / likeliest
	}
	const leastCost = 0.01 // less would not show in whole percentages
	cost := func(n int) float64 { return grades[n].Likeliest - grades[n].Chance }
	for n, grade := range grades {
		if cost(n) > leastCost && !grade.Sound {
			r.Costliest = append(r.Costliest, n)
		}
	}
	slices.SortStableFunc(r.Costliest, func(a, b int) int { return cmp.Compare(cost(b), cost(a)) })
	r.Costliest = r.Costliest[:min(len(r.Costliest), 3)]
	return r
}
