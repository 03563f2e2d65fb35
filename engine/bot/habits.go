package bot

import (
	"math"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
)

// The expert finds habits by fitting a log-linear model of where a player puts
// each ship, one feature at a time. It lifts each ship out of each past fleet, and
// lists the placements that it could have had. A player with no habit is as likely
// to have chosen any one of them as another, under any rules.
//
// For each feature, a likelihood-ratio test compares the ships' values with those
// that would be expected. The feature that is furthest over its threshold becomes
// a bias: placements that have it now weigh more, or less. The search repeats with
// the new weights, so that what one bias explains is not found again in another,
// and ends when no feature is over its threshold. For most players with no habit
// that is at once, and the expert then fires just as Hard does.

// A Habit is something that the expert has noticed in a player's fleets.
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

// A bias adds to the log of each placement's weight: its slope times the
// placement's value for a feature.
type bias struct {
	*feature
	slope float64
	// margin is how far the evidence for it is over the feature's original threshold, in nats.
	margin float64
}

const (
	maxBiases = 30
	// thresholdOnceFound replaces the threshold of a feature that has become a bias,
	// so that little evidence can adjust its slope. Features about edges count as one.
	thresholdOnceFound = 1.5
	// marginToName is the least margin at which a bias is told to the player as a habit.
	// Acting on a false one costs next to nothing, but naming one misleads.
	marginToName = 2.0
	// shrinkage pulls each count this far towards the expected one, so that a few
	// fleets cannot give an extreme weight.
	shrinkage = 0.6
)

// choices are the decisions that went into some fleets.
type choices struct {
	placements []placement
	chosen     []float64 // by placement, how often
	options    [][]int   // for each ship, the placements that it could have had
	// crowding is the share of the board that the other ships rule out for each.
	// Ships in a cluster do not choose independently, so on a crowded board chance
	// alone gives higher test statistics. They are divided by 1 + crowding.
	crowding float64
}

func choicesIn(rules engine.Rules, fleets []layout) (c choices) {
	b := geometry.Board(rules)
	for _, length := range slices.Compact(rules.Lengths()) {
		for _, line := range board.Lines(b.Cells, length) {
			for gap := range distant + 1 {
				c.placements = append(c.placements, placement{line, length, gap})
			}
		}
	}
	c.chosen = make([]float64, len(c.placements))
	for _, fleet := range fleets {
		for _, ship := range fleet {
			others, length := fleet.cells().Minus(ship), ship.Len()
			taken, near := b.Zone(others), surroundingsOf(rules, others)
			var options []int
			for first := 0; first < len(c.placements); first += distant + 1 {
				if p := &c.placements[first]; p.length == length && !p.cells.Intersects(taken) {
					options = append(options, first+near.gapTo(p.cells))
					if p.cells == ship {
						c.chosen[options[len(options)-1]]++
					}
				}
			}
			c.options = append(c.options, options)
			c.crowding += float64(taken.Len()) / float64(b.Cells.Len()*len(fleets)*len(fleet))
		}
	}
	return c
}

// expected returns how often each placement would be chosen, were the
// choices in proportion to the weights.
func (c *choices) expected(weights []float64) []float64 {
	expected := make([]float64, len(weights))
	for _, options := range c.options {
		total := sumAt(weights, options)
		for _, i := range options {
			expected[i] += weights[i] / total
		}
	}
	return expected
}

// findBiases studies some fleets that are all different.
func findBiases(rules engine.Rules, fleets []layout) (biases []bias) {
	c := choicesIn(rules, fleets)
	weights := slices.Repeat([]float64{1}, len(c.placements))
	expected := c.expected(weights)

	features := featuresOf(rules, reusedPlaces(fleets))
	measured := c.evaluate(features, expected)
	thresholds := make([]float64, len(features))
	for f := range features {
		thresholds[f] = features[f].threshold
	}

	for ; len(biases) < maxBiases; expected = c.expected(weights) {
		best, highest, bestSlope := -1, 0.0, 0.0
		for f := range features {
			test := c.testCount
			if features[f].numeric {
				test = c.testNumeric
			}
			logRatio, slope := test(measured[f], expected)
			if excess := logRatio/(1+c.crowding) - thresholds[f]; excess > highest {
				best, highest, bestSlope = f, excess, slope
			}
		}
		if best < 0 {
			break
		}
		margin := highest + thresholds[best] - features[best].threshold
		for n, i := range measured[best].placements {
			weights[i] *= math.Exp(bestSlope * measured[best].values[n])
		}
		for f := range features {
			if f == best || features[f].isAboutEdges() && features[best].isAboutEdges() {
				thresholds[f] = thresholdOnceFound
			}
		}
		biases = append(biases, bias{&features[best], bestSlope, margin})
	}
	return biases
}

// featureValues are one feature's values, for the placements that could be chosen.
// For a yes-or-no feature, only those with a yes are listed.
type featureValues struct {
	placements []int
	values     []float64
}

// evaluate returns each feature's values on the placements that could be chosen.
func (c *choices) evaluate(features []feature, expected []float64) (all []featureValues) {
	placements, values := make([]int, len(c.placements)), make([]float64, len(c.placements))
	for _, f := range features {
		n := 0
		for i := range c.placements {
			if expected[i] == 0 {
				continue
			}
			if value := f.of(c.placements[i]); value != 0 || f.numeric {
				placements[n], values[n] = i, value
				n++
			}
		}
		all = append(all, featureValues{slices.Clone(placements[:n]), slices.Clone(values[:n])})
	}
	return all
}

// testCount compares how many ships have a feature with how many were expected to.
// It returns the log of the likelihood ratio, and the slope that would explain it.
func (c *choices) testCount(v featureValues, expected []float64) (logRatio, slope float64) {
	ships, seen, predicted := float64(len(c.options)), sumAt(c.chosen, v.placements), sumAt(expected, v.placements)
	logRatio = logRatioTerm(seen, predicted) + logRatioTerm(ships-seen, ships-predicted)
	seen -= math.Copysign(shrinkage, seen-predicted)
	return logRatio, math.Log(seen / (ships - seen) * (ships - predicted) / predicted)
}

// testNumeric is testCount for a numeric feature, whose total it takes to be normally distributed.
func (c *choices) testNumeric(v featureValues, expected []float64) (logRatio, slope float64) {
	var ships, predicted [board.Stride]float64 // by length, since longer ships have higher values
	excess, variance := 0.0, 0.0
	for n, i := range v.placements {
		value, length := v.values[n], c.placements[i].length
		ships[length], predicted[length] = ships[length]+expected[i], predicted[length]+expected[i]*value
		excess, variance = excess+(c.chosen[i]-expected[i])*value, variance+expected[i]*value*value
	}
	for length := range ships {
		if ships[length] > 0 {
			variance -= predicted[length] * predicted[length] / ships[length]
		}
	}
	variance += shrinkage // which also keeps it from 0
	return excess * excess / variance / 2, excess / variance
}

// logRatioTerm is one term of the log of a likelihood ratio, for a count that
// was seen against the count that was expected.
func logRatioTerm(seen, predicted float64) float64 {
	if seen == 0 {
		return 0
	}
	return seen * math.Log(seen/predicted)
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
