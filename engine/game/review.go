package game

import (
	"cmp"
	"slices"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/odds"
)

// MiniBestMean is the fewest shots that any way of playing Mini averages.
const MiniBestMean = 53.0 / 7

// A Grade measures one shot against the odds before it.
type Grade struct {
	Chance    float64 // of a hit; 0 for a repeat
	Likeliest float64 // the highest chance on the board
	Hit       bool    // whether it hit or sank a ship
	Sound     bool    // whether the hard computer might have chosen it
}

// A Step is one of the player's shots, and the board as it stood before.
type Step struct {
	Grade
	Shot          Shot
	View          engine.View
	Odds          odds.Odds
	LikeliestCell engine.Cell
}

// Before returns the player's shot number n, counted from 0, and the board as
// it stood before.
func (g *Game) Before(n int) (shot Shot, view engine.View, err error) {
	if n < 0 || n >= g.Shots() {
		return shot, view, refusal.New(ErrNoSuchShot, message.New("no-such-shot", "shots", g.Shots()))
	}
	field := g.Target(Player).Field()
	for _, r := range g.log.runs {
		if r.By != Player {
			continue
		}
		if shot = r.Shot; n > 0 {
			field.Shoot(r.Cell.String()) // refused if a repeat, which shows nothing new
		}
		if n -= r.times; n < 0 {
			break
		}
	}
	return shot, field.View(), nil
}

// Step reviews the player's shot number n, counted from 0, by its chance alone.
// Package coach also tells what a shot cost, and why.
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

// A Review sums up the grades of a game's shots.
type Review struct {
	// Aim is the chances that the shots had, as a share of the chances that
	// the likeliest cells had.
	Aim float64
	// Luck is the hits made, less the hits that those chances would average.
	Luck float64
	// Costliest lists up to three shots, by number, that gave up the most
	// chance, worst first. None of them is Sound.
	Costliest []int
}

// Summarize reviews a game from the grades of its steps, in order.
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

// Solo returns one side's shots as a game of their own, against the fleet that
// they were fired at. That is how the second seat's shots are reviewed.
func (g *Game) Solo(of Side) (*Game, error) {
	solo, err := NewSolo(g.Target(of))
	if err != nil {
		return nil, err
	}
	for _, r := range g.log.runs {
		if r.By == of {
			solo.fire(r.Cell) // it was legal the first time
			solo.log.repeat(r.times - 1)
		}
	}
	return solo, nil
}

// Autoplay has the hard computer take the player's next shot. It always takes
// the first of its best shots, as a hint does, so playing a solo game out with
// it gives a fleet one score to compare with.
func (g *Game) Autoplay() (Shot, error) {
	if err := g.expect(Player); err != nil {
		return Shot{}, err
	}
	view := g.View(Player)
	o, err := odds.Of(view)
	if err != nil {
		return Shot{}, err
	}
	return g.fire(bot.Best(view, o)[0])
}
