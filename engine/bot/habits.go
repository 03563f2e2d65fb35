package bot

import (
	"math"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
)

// The expert finds habits by lifting each ship out of each past fleet, and
// listing the spots where it could be put back. A player with no habit is as
// likely to have chosen any one of them as another, under any rules.
//
// For each trait, it then compares the ships' answers with those that would be
// expected. The most surprising trait, if it is beyond doubt, becomes a
// leaning: spots that have it now weigh more, or less. The search repeats with
// the new weights, so that what one leaning explains is not found again in
// another, and ends when nothing surprises. For most players with no habit that
// is at once, and the expert then fires just as Hard does.

// A Habit is something that the expert has noticed in a player's fleets. Later
// releases may notice more.
type Habit string

const (
	SameFleet Habit = "same-fleet" // a whole fleet comes back
	Spots     Habit = "spots"      // some cells are used again and again
	Gaps      Habit = "gaps"       // some are left empty
	Edges     Habit = "edges"
	Middle    Habit = "middle"
	Corners   Habit = "corners"
	Top       Habit = "top"
	Bottom    Habit = "bottom"
	Left      Habit = "left"
	Right     Habit = "right"
	Across    Habit = "across"
	Down      Habit = "down"
	Close     Habit = "close" // ships lie near each other
	Apart     Habit = "apart"
)

// A leaning adds to the log of each spot's weight: its slope times the spot's answer to a trait.
type leaning struct {
	*trait
	slope float64
}

const (
	mostLeanings = 30
	// Once a trait is believed in, little surprise is needed to adjust its
	// weight. The traits about edges are all believed in together.
	doubtOfTheKnown = 1.5
	// caution is how many ships' worth of each surprise is put down to chance.
	caution = 0.6
)

// choices are the decisions that went into some fleets.
type choices struct {
	spots  []spot
	chosen []float64 // by spot, how often
	open   [][]int   // for each ship, the spots that it could have had
	// crowding is the share of the board that the other ships deny to each. A
	// cluster both fills a part of the board and leaves few spots open there,
	// so on a crowded board chance alone surprises more.
	crowding float64
}

func choicesIn(rules engine.Rules, fleets []layout) (c choices) {
	b := geometry.Board(rules)
	for _, length := range slices.Compact(rules.Lengths()) {
		for _, line := range board.Lines(b.Cells, length) {
			for gap := range farApart + 1 {
				c.spots = append(c.spots, spot{line, length, gap})
			}
		}
	}
	c.chosen = make([]float64, len(c.spots))
	for _, fleet := range fleets {
		for _, ship := range fleet {
			others, length := fleet.cells().Minus(ship), ship.Len()
			taken, near := b.Zone(others), ringsRound(rules, others)
			var open []int
			for first := 0; first < len(c.spots); first += farApart + 1 {
				if s := &c.spots[first]; s.length == length && !s.cells.Meets(taken) {
					open = append(open, first+near.gapTo(s.cells))
					if s.cells == ship {
						c.chosen[open[len(open)-1]]++
					}
				}
			}
			c.open = append(c.open, open)
			c.crowding += float64(taken.Len()) / float64(b.Cells.Len()*len(fleets)*len(fleet))
		}
	}
	return c
}

// expected returns how often each spot would be chosen, if by its weight.
func (c *choices) expected(weights []float64) []float64 {
	expected := make([]float64, len(weights))
	for _, open := range c.open {
		total := sumAt(weights, open)
		for _, i := range open {
			expected[i] += weights[i] / total
		}
	}
	return expected
}

// findLeanings studies some fleets that are all different.
func findLeanings(rules engine.Rules, fleets []layout) (leanings []leaning) {
	c := choicesIn(rules, fleets)
	weights := slices.Repeat([]float64{1}, len(c.spots))
	expected := c.expected(weights)

	traits := traitsOf(rules, reusedPlaces(fleets))
	answers := c.ask(traits, expected)

	for ; len(leanings) < mostLeanings; expected = c.expected(weights) {
		best, highest, bestSlope := -1, 0.0, 0.0
		for t := range traits {
			test := c.testCount
			if traits[t].graded {
				test = c.testGrade
			}
			nats, slope := test(answers[t], expected)
			if beyond := nats/(1+c.crowding) - traits[t].doubt; beyond > highest {
				best, highest, bestSlope = t, beyond, slope
			}
		}
		if best < 0 {
			break
		}
		for n, i := range answers[best].spots {
			weights[i] *= math.Exp(bestSlope * answers[best].values[n])
		}
		for t := range traits {
			if t == best || traits[t].isAboutEdges() && traits[best].isAboutEdges() {
				traits[t].doubt = doubtOfTheKnown
			}
		}
		leanings = append(leanings, leaning{&traits[best], bestSlope})
	}
	return leanings
}

// answers are a trait's, for the spots that could be chosen. A no is left out.
type answers struct {
	spots  []int
	values []float64
}

// ask puts each trait to the spots that are expected at all.
func (c *choices) ask(traits []trait, expected []float64) (all []answers) {
	spots, values := make([]int, len(c.spots)), make([]float64, len(c.spots))
	for _, t := range traits {
		n := 0
		for i := range c.spots {
			if expected[i] == 0 {
				continue
			}
			if answer := t.of(c.spots[i]); answer != 0 || t.graded {
				spots[n], values[n] = i, answer
				n++
			}
		}
		all = append(all, answers{slices.Clone(spots[:n]), slices.Clone(values[:n])})
	}
	return all
}

// testCount compares how many ships said yes with how many were due to. It
// returns the log of the likelihood ratio, and the slope that would explain it.
func (c *choices) testCount(a answers, expected []float64) (nats, slope float64) {
	ships, seen, due := float64(len(c.open)), sumAt(c.chosen, a.spots), sumAt(expected, a.spots)
	nats = surprise(seen, due) + surprise(ships-seen, ships-due)
	seen -= math.Copysign(caution, seen-due)
	return nats, math.Log(seen / (ships - seen) * (ships - due) / due)
}

// testGrade is testCount for a graded trait, whose total it takes to be normally distributed.
func (c *choices) testGrade(a answers, expected []float64) (nats, slope float64) {
	var ships, due [board.Stride]float64 // by length, since longer ships answer higher
	excess, variance := 0.0, 0.0
	for n, i := range a.spots {
		value, length := a.values[n], c.spots[i].length
		ships[length], due[length] = ships[length]+expected[i], due[length]+expected[i]*value
		excess, variance = excess+(c.chosen[i]-expected[i])*value, variance+expected[i]*value*value
	}
	for length := range ships {
		if ships[length] > 0 {
			variance -= due[length] * due[length] / ships[length]
		}
	}
	variance += caution // which also keeps it from 0
	return excess * excess / variance / 2, excess / variance
}

// surprise is one term of the log of a likelihood ratio, for a count that was
// seen against the count that was due.
func surprise(seen, due float64) float64 {
	if seen == 0 {
		return 0
	}
	return seen * math.Log(seen/due)
}

func sumAt(values []float64, indices []int) (sum float64) {
	for _, i := range indices {
		sum += values[i]
	}
	return sum
}

func reusedPlaces(fleets []layout) (reused []board.Set) {
	var used []board.Set
	for _, fleet := range fleets {
		for _, ship := range fleet {
			if slices.Contains(used, ship) && !slices.Contains(reused, ship) {
				reused = append(reused, ship)
			}
			used = append(used, ship)
		}
	}
	return reused
}
