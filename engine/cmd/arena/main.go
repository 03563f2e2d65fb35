// Arena plays the computer's levels against the same uniform fleets, on all
// cores, and prints how many shots each needs.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
	"battleship/engine/odds"
)

// Asking whether a move's odds were exact costs as much as the move, so only
// the first games are played a second time to find out.
const exactShareGames = 300

func main() {
	games := flag.Int("games", 10_000, "games for each level under each rules")
	rules := flag.String("rules", "classic,five-ships,9x9,8x8", "rules to play, joined by commas")
	levels := flag.String("levels", "easy,normal,hard", "levels to score, joined by commas")
	flag.Parse()
	debug.SetGCPercent(1000) // little is live, so the default would collect on almost every move

	if err := run(strings.Split(*rules, ","), strings.Split(*levels, ","), *games); err != nil {
		fmt.Fprintln(os.Stderr, "arena:", err)
		os.Exit(1)
	}
}

func run(rulesNames, levelNames []string, games int) error {
	allRules, err := parseAll(rulesNames, engine.ParseRules)
	if err != nil {
		return err
	}
	levels, err := parseAll(levelNames, bot.ParseLevel)
	if err != nil {
		return err
	}
	const row = "%-11s %-7s %7v %14s %12s %12s\n"
	fmt.Printf(row, "rules", "level", "games", "mean shots", "exact moves", "ms per move")
	for _, rules := range allRules {
		for _, level := range levels {
			clock := &stopwatch{Player: level}
			score, err := game.Measure(rules, clock, games, progress(fmt.Sprint(rules, " ", level), games))
			if err != nil {
				return err
			}
			exact := "-"
			if level == bot.Hard {
				s := &exactShare{Player: level}
				n := min(games, exactShareGames)
				if _, err := game.Measure(rules, s, n, progress(fmt.Sprint(rules, " exact moves"), n)); err != nil {
					return err
				}
				exact = fmt.Sprintf("%.1f%%", 100*s.mean())
			}
			fmt.Printf(row, rules, level, games, fmt.Sprintf("%.2f ± %.2f", score.Mean, score.StdError), exact, fmt.Sprintf("%.3f", clock.mean()/1e6))
		}
	}
	return nil
}

func parseAll[T any](names []string, parse func(string) (T, error)) (values []T, err error) {
	values = make([]T, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		values[i], err = parse(names[i])
	}
	return values, err
}

// progress keeps one line of standard error up to date, and blanks it at the end.
func progress(label string, games int) func(int) {
	var shown time.Time
	return func(done int) {
		if done == games {
			fmt.Fprintf(os.Stderr, "\r%50s\r", "")
		} else if time.Since(shown) > time.Second {
			shown = time.Now()
			fmt.Fprintf(os.Stderr, "\r%s: %d of %d", label, done, games)
		}
	}
}

type average struct{ sum, count atomic.Int64 }

func (a *average) add(value int64) {
	a.sum.Add(value)
	a.count.Add(1)
}

func (a *average) mean() float64 { return float64(a.sum.Load()) / float64(a.count.Load()) }

// A stopwatch averages the nanoseconds that a player's moves take.
type stopwatch struct {
	bot.Player
	average
}

func (s *stopwatch) Shot(view engine.View, rng *rand.Rand) (engine.Cell, error) {
	defer func(start time.Time) { s.add(int64(time.Since(start))) }(time.Now())
	return s.Player.Shot(view, rng)
}

// An exactShare finds the share of a player's moves that have exact odds.
type exactShare struct {
	bot.Player
	average
}

func (s *exactShare) Shot(view engine.View, rng *rand.Rand) (engine.Cell, error) {
	var exact int64
	if o, _ := odds.Of(view); o.Exact {
		exact = 1
	}
	s.add(exact)
	return s.Player.Shot(view, rng)
}
