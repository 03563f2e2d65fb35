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
// but by odds that lean towards the player's habits. It never changes, and the
// zero Student has studied nothing.
type Student struct {
	rules      engine.Rules
	leanings   []leaning
	favourites []favourite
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
	s.favourites = favouritesOf(fleets)
	var distinct []layout
	for _, f := range s.favourites {
		distinct = append(distinct, f.layout)
	}
	s.leanings = findLeanings(s.rules, distinct)
	return s
}

// Habits returns what the expert has noticed, the plainest first.
func (s Student) Habits() (habits []Habit) {
	if slices.ContainsFunc(s.favourites, func(f favourite) bool { return f.uses > 1 }) {
		habits = append(habits, SameFleet)
	}
	// A later leaning on the same question only corrects the first.
	var settled []Habit
	for _, l := range s.leanings {
		habit := l.often
		if l.slope < 0 {
			habit = l.seldom
		}
		if !slices.Contains(settled, habit) {
			habits = append(habits, habit)
		}
		settled = append(settled, l.often, l.seldom)
	}
	return habits
}

// Shot makes a Student a Player. A nil rng stands for fresh randomness.
func (s Student) Shot(view engine.View, rng *rand.Rand) (engine.Cell, error) {
	if s.favourites == nil || view.Rules() != s.rules {
		return Hard.Shot(view, rng)
	}
	o, places, err := odds.OfPlaces(view)
	if err != nil {
		return engine.Cell{}, err
	}
	if s.leanings != nil {
		s.lean(view, o, places)
	}
	recall(view, o, s.favourites)
	return pick(view, Best(view, o), orFresh(rng))
}

// balancing is how many times lean goes over its totals. They settle quickly.
const balancing = 6

// lean changes the odds to suit the player's habits. It weighs each place, and
// then scales the weights back to what must hold: as many ships of each length
// as are afloat, and one ship on each hit.
func (s Student) lean(view engine.View, o odds.Odds, places []odds.Place) {
	type total struct {
		places []int
		ships  float64
	}
	hits := geometry.Set(view.Hits())
	known := hits.Or(layoutOf(view.Sunk()).cells())
	var ofLength [board.Stride]total
	var through [board.Size][]int
	plain, leaned := make([]float64, len(places)), make([]float64, len(places))
	for i, place := range places {
		cells, length := geometry.Set(place.Cells), len(place.Cells)
		near := ringsRound(s.rules, known.Minus(cells))
		plain[i], leaned[i] = place.Chance, place.Chance*s.weight(spot{cells, length, near.gapTo(cells)})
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
	for range balancing {
		for _, t := range totals {
			scale := t.ships / sumAt(leaned, t.places)
			for _, i := range t.places {
				leaned[i] *= scale
			}
		}
	}

	for _, cell := range view.Targets() {
		if before := sumAt(plain, through[geometry.Index(cell)]); before > 0 && o.At(cell) < 1 {
			o.Cells[cell.Row()][cell.Col()] = min(o.At(cell)*sumAt(leaned, through[geometry.Index(cell)])/before, 1)
		}
	}
}

func (s Student) weight(at spot) float64 {
	sum := 0.0
	for _, l := range s.leanings {
		sum += l.slope * l.of(at)
	}
	return math.Exp(sum)
}
