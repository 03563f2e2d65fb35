package coach

import (
	"math/rand/v2"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/message"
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
	why              func(engine.Fleet, Grade) engine.Message
}

func scaleOf(rules engine.Rules) *scale {
	switch {
	case geometry.SameFleets(rules, engine.Classic):
		return &scale{7.2, 10.7, whyClassicGrade}
	case geometry.SameFleets(rules, engine.FiveShips):
		return &scale{-10.5, -6, whyFiveShipsGrade}
	}
	return nil
}

// Grades reports whether fleets have grades under some rules. They do only where
// those have been measured: under Classic and FiveShips, with any turn rule.
func Grades(rules engine.Rules) bool { return scaleOf(rules) != nil }

// GradeFleet returns a fleet's grade, if its rules have Grades.
func GradeFleet(fleet engine.Fleet) (grade Grade, ok bool) {
	s := scaleOf(fleet.Rules())
	if s == nil {
		return grade, false
	}
	return s.grade(fleet), true
}

// WhyGrade returns the reason for a fleet's grade, or the zero Message
// under rules with no Grades.
func WhyGrade(fleet engine.Fleet) engine.Message {
	s := scaleOf(fleet.Rules())
	if s == nil {
		return engine.Message{}
	}
	return s.why(fleet, s.grade(fleet))
}

func (s *scale) grade(fleet engine.Fleet) Grade {
	switch score, _ := bot.Secrecy(fleet); {
	case score >= s.wellHidden:
		return WellHidden
	case score >= s.fair:
		return Fair
	}
	return Exposed
}

// HideWell returns a random fleet of the top grade or, under rules with no
// grades, any random fleet. A nil rng stands for fresh randomness.
func HideWell(rules engine.Rules, rng *rand.Rand) engine.Fleet {
	for {
		fleet := bot.Hide(rules, rng)
		if grade, ok := GradeFleet(fleet); !ok || grade == WellHidden {
			return fleet
		}
	}
}

// A classic fleet's score is what it earns for the water that its long ships leave,
// less what it loses for its cells on the edge. A fleet with ampleWater, and a loss
// of fairEdgeLoss, just has the top grade.
const (
	pointsPerWaterCell = 0.25 // as in bot.Secrecy
	ampleWater         = 52
	fairEdgeLoss       = 2.3
)

// whyClassicGrade names the part of the score that falls furthest short of the top grade.
func whyClassicGrade(fleet engine.Fleet, grade Grade) engine.Message {
	if grade == WellHidden {
		return message.New("grade-much-water")
	}
	var long []string
	for _, ship := range fleet.Ships() {
		if ship.Len() > 1 {
			long = append(long, ship.String())
		}
	}
	view, _ := engine.NewView(fleet.Rules(), nil, nil, long) // they are part of a legal fleet
	water := float64(len(view.Targets()))
	score, _ := bot.Secrecy(fleet)
	edgeLoss := pointsPerWaterCell*water - score
	if edgeLoss-fairEdgeLoss > pointsPerWaterCell*(ampleWater-water) {
		return message.New("grade-on-edge")
	}
	return message.New("grade-little-water")
}

// whyFiveShipsGrade blames the destroyer for any grade but the top, since no other
// ship gains as much by a move towards a corner.
func whyFiveShipsGrade(fleet engine.Fleet, grade Grade) engine.Message {
	switch grade {
	case Exposed:
		return message.New("grade-destroyer-exposed")
	case Fair:
		return message.New("grade-destroyer-fair")
	}
	rows, cols := fleet.Rules().Size()
	furthest, most := 0, 0
	for _, ship := range fleet.Ships() {
		// Both are twice the distance between the ship's middle and the board's.
		first, last := ship.Cells()[0], ship.Cells()[ship.Len()-1]
		down, across := first.Row()+last.Row()-rows+1, first.Col()+last.Col()-cols+1
		if distance := down*down + across*across; distance >= most {
			furthest, most = ship.Len(), distance
		}
	}
	return message.New("grade-ship-far-out", "ship", message.Ship(fleet.Rules(), furthest))
}
