package main

import (
	"fmt"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/coach"
)

func gradeTrials() (trials []trial) {
	for grade, name := range []string{"exposed", "fair", "well hidden"} {
		trials = append(trials, trial{"grade: " + name, func(rules engine.Rules, games int) string {
			return againstGrade(rules, coach.Grade(grade), games).String()
		}})
	}
	return trials
}

// againstGrade has Hard sink random fleets of one grade.
func againstGrade(rules engine.Rules, wanted coach.Grade, games int) sample {
	return measure(games, func(game int) float64 {
		for rng := seeded(game, forFleets); ; {
			fleet := engine.RandomFleet(rules, rng)
			if grade, _ := coach.GradeFleet(fleet); grade == wanted {
				return sink(fleet, bot.Hard, game, nil)
			}
		}
	})
}

func aimTrials() (trials []trial) {
	for _, level := range []bot.Level{bot.Easy, bot.Normal, bot.Hard} {
		trials = append(trials, trial{fmt.Sprint("aim, %: ", level), func(rules engine.Rules, games int) string {
			return aimOf(rules, level, games).String()
		}})
	}
	return trials
}

func aimOf(rules engine.Rules, level bot.Level, games int) sample {
	return measure(games, func(game int) float64 {
		var verdicts []coach.Verdict
		sink(engine.RandomFleet(rules, seeded(game, forFleets)), level, game, func(view engine.View, cell engine.Cell) {
			verdict, _, err := coach.Judge(view, cell)
			verdicts = append(verdicts, must(verdict, err))
		})
		return 100 * coach.Summarize(verdicts, 0).Aim
	})
}
