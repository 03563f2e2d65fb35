// Trials measures the expert and the coach: how well the expert hides, what it
// gains from a player's habits, what each grade of fleet is worth, how each level
// aims, and how each plays Salvo. It also compares the presets, by length and by luck.
// Every game is seeded, so the figures repeat exactly.
package main

import (
	"flag"
	"fmt"
	"runtime/debug"
	"strings"

	"battleship/engine"
)

// A trial is one line of the report.
type trial struct {
	name string
	run  func(rules engine.Rules, games int) string
}

func main() {
	games := flag.Int("games", 500, "games for each figure")
	only := flag.String("only", "", "run just the lines that hold this text, such as \"classic hiding\"")
	flag.Parse()
	debug.SetGCPercent(1000) // little is live, so the default would collect on almost every move

	report := func(trials []trial, presets ...engine.Rules) {
		for _, rules := range presets {
			for _, t := range trials {
				if name := fmt.Sprint(rules, " ", t.name); strings.Contains(name, *only) {
					fmt.Printf("%-52s %s\n", name, t.run(rules, max(*games, 2)))
				}
			}
		}
	}
	for _, trials := range [][]trial{hidingTrials(), habitTrials(), gradeTrials(), aimTrials(), salvoTrials()} {
		report(trials, engine.Classic, engine.FiveShips)
	}
	report(battleTrials(), engine.Presets()...)
}
