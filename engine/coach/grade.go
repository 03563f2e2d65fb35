package coach

import (
	"math/rand/v2"
	"strconv"

	"battleship/engine"
	"battleship/engine/bot"
)

// A Grade is how well a fleet is hidden from the hard computer.
type Grade uint8

const (
	Exposed Grade = iota
	Fair
	WellHidden
)

// A scale turns bot.Secrecy into a grade, and explains it.
type scale struct {
	fair, wellHidden float64 // the least score of each
	why              func(engine.Fleet, Grade) string
}

func scaleOf(rules engine.Rules) *scale {
	switch rules {
	case engine.Classic:
		return &scale{7.2, 10.7, whyWater}
	case engine.FiveShips:
		return &scale{-10.5, -6, whyAstray}
	}
	return nil
}

// Grades reports whether fleets have grades under some rules. They do only where those have been measured.
func Grades(rules engine.Rules) bool { return scaleOf(rules) != nil }

// GradeFleet returns a fleet's grade, and the reason as a sentence for its
// owner, if its rules have Grades.
func GradeFleet(fleet engine.Fleet) (grade Grade, reason string, ok bool) {
	s := scaleOf(fleet.Rules())
	if s == nil {
		return grade, "", false
	}
	switch score, _ := bot.Secrecy(fleet); {
	case score >= s.wellHidden:
		grade = WellHidden
	case score >= s.fair:
		grade = Fair
	}
	return grade, s.why(fleet, grade), true
}

// HideWell returns a random fleet of the top grade or, under rules with no
// grades, any random fleet. A nil rng stands for fresh randomness.
func HideWell(rules engine.Rules, rng *rand.Rand) engine.Fleet {
	for {
		fleet := bot.Hide(rules, rng)
		if grade, _, ok := GradeFleet(fleet); !ok || grade == WellHidden {
			return fleet
		}
	}
}

// usualWater is how many cells the long ships of a random classic fleet leave open, on average.
const usualWater = 39

func whyWater(fleet engine.Fleet, grade Grade) string {
	var long []string
	for _, ship := range fleet.Ships() {
		if ship.Len() > 1 {
			long = append(long, ship.String())
		}
	}
	view, _ := engine.NewView(fleet.Rules(), nil, nil, long) // they are part of a legal fleet
	water := len(view.Targets())
	switch {
	case grade == WellHidden:
		return "The long ships leave " + strconv.Itoa(water) + " cells for the boats to hide in."
	case grade == Fair:
		return "The boats have " + strconv.Itoa(water) + " cells to hide in, and more would be better."
	case water <= usualWater:
		return "The boats have only " + strconv.Itoa(water) + " cells to hide in: pack the long ships closer."
	}
	return "Much of it lies on the edge, where Hard looks first."
}

func whyAstray(fleet engine.Fleet, grade Grade) string {
	switch grade {
	case Exposed:
		return "The destroyer lies far from any corner, where it would be found last."
	case Fair:
		return "The destroyer would be harder to find nearer a corner."
	}
	rows, cols := fleet.Rules().Size()
	furthest, most := "", 0
	for _, ship := range fleet.Ships() {
		// Both are twice the distance between the ship's middle and the board's.
		first, last := ship.Cells()[0], ship.Cells()[ship.Len()-1]
		down, across := first.Row()+last.Row()-rows+1, first.Col()+last.Col()-cols+1
		if distance := down*down + across*across; distance >= most {
			furthest, most = ship.Name(), distance
		}
	}
	return "The " + furthest + " lies well out, and Hard searches the middle first."
}
