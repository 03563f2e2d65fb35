package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/odds"
)

// Memory is how many of a player's latest fleets the expert studies.
const Memory = 20

// A Student is the expert once it has studied a player. It fires as Hard does,
// but by odds that allow for the player's habits. It never changes, and the
// zero Student has studied nothing.
type Student struct {
	rules      engine.Rules
	biases     []bias
	pastFleets []pastFleet
}

// Study returns the expert that has seen a player's earlier fleets, oldest
// first. Of the latest Memory, it leaves out any under other rules than the last.
func Study(past []engine.Fleet) (s Student) {
	if len(past) == 0 {
		return s
	}
	s.rules = past[len(past)-1].Rules()
	var fleets []layout
	for _, fleet := range past[max(len(past)-Memory, 0):] {
		if fleet.Rules() == s.rules && len(fleet.Ships()) > 0 {
			fleets = append(fleets, layoutOf(fleet.Ships()))
		}
	}
	s.pastFleets = pastFleetsOf(fleets)
	var distinct []layout
	for _, f := range s.pastFleets {
		distinct = append(distinct, f.layout)
	}
	s.biases = findBiases(s.rules, distinct)
	return s
}

// Habits returns what the expert has noticed, the clearest first. It leaves out
// what could well be chance, although its shots allow for that too.
func (s Student) Habits() (habits []Habit) {
	if slices.ContainsFunc(s.pastFleets, func(f pastFleet) bool { return f.uses > 1 }) {
		habits = append(habits, SameFleet)
	}
	// A later bias of the same kind only corrects the first.
	var seenKinds []Habit
	for _, b := range s.biases {
		habit := b.often
		if b.slope < 0 {
			habit = b.seldom
		}
		if b.margin >= marginToName && !slices.Contains(seenKinds, habit) {
			habits = append(habits, habit)
		}
		seenKinds = append(seenKinds, b.often, b.seldom)
	}
	return habits
}

// Shot makes a Student a Player. A nil rng stands for fresh randomness.
func (s Student) Shot(view engine.View, rng *rand.Rand) (engine.Cell, error) {
	o, _, err := s.oddsOf(view)
	if err != nil {
		return engine.Cell{}, err
	}
	return pick(view, Best(view, o), orFresh(rng))
}

// oddsOf is odds.OfPlaces, with each cell's chance changed to suit what has been
// studied. The places keep their chances.
func (s Student) oddsOf(view engine.View) (odds.Odds, []odds.Place, error) {
	o, places, err := odds.OfPlaces(view)
	if err != nil || s.pastFleets == nil || view.Rules() != s.rules {
		return o, places, err
	}
	if s.biases != nil {
		s.applyBiases(view, o, places)
	}
	allowForRepeats(view, o, s.pastFleets)
	return o, places, nil
}

// scalingRounds is how many times applyBiases scales its totals. They converge quickly.
const scalingRounds = 6

// applyBiases changes the odds to suit the player's habits. It weighs each place,
// and then uses iterative proportional fitting to restore the totals that must
// hold: as many ships of each length as are afloat, and one ship on each hit.
func (s Student) applyBiases(view engine.View, o odds.Odds, places []odds.Place) {
	type total struct {
		places []int
		ships  float64
	}
	hits := geometry.Set(view.Hits())
	known := hits.Or(layoutOf(view.Sunk()).cells())
	var ofLength [board.Stride]total
	var through [board.Size][]int
	plain, biased := make([]float64, len(places)), make([]float64, len(places))
	for i, place := range places {
		cells, length := geometry.Set(place.Cells), len(place.Cells)
		near := surroundingsOf(s.rules, known.Minus(cells))
		plain[i], biased[i] = place.Chance, place.Chance*s.weight(placement{cells, length, near.gapTo(cells)})
		ofLength[length].places = append(ofLength[length].places, i)
		ofLength[length].ships += place.Chance
		for _, cell := range place.Cells {
			through[geometry.Index(cell)] = append(through[geometry.Index(cell)], i)
		}
	}

	totals := ofLength[:]
	for _, hit := range view.Hits() {
		totals = append(totals, total{through[geometry.Index(hit)], 1})
	}
	for range scalingRounds {
		for _, t := range totals {
			scale := t.ships / sumAt(biased, t.places)
			for _, i := range t.places {
				biased[i] *= scale
			}
		}
	}

	for _, cell := range view.Targets() {
		if before := sumAt(plain, through[geometry.Index(cell)]); before > 0 && o.At(cell) < 1 {
			o.Cells[cell.Row()][cell.Col()] = min(o.At(cell)*sumAt(biased, through[geometry.Index(cell)])/before, 1)
		}
	}
}

func (s Student) weight(at placement) float64 {
	sum := 0.0
	for _, b := range s.biases {
		sum += b.slope * b.of(at)
	}
	return math.Exp(sum)
}
