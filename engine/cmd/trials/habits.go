package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/bot"
)

// A habit simulates a player: the fleets of some games, and then of the one that is measured.
type habit func(rules engine.Rules, rng *rand.Rand) []engine.Fleet

const pastGames = 10

var habits = []struct {
	name   string
	fleets habit
}{
	{"every ship on the edge", onTheEdge},
	{"most on the edge of 200 fleets", mostOnTheEdge(200)},
	{"most on the edge of 20 fleets", mostOnTheEdge(20)},
	{"no ship on the edge", placingOnly(func(ship *engine.Ship, _ []*engine.Ship) bool { return edgeCells(ship) == 0 })},
	{"one part of the board", inOnePart},
	{"every ship across", placingOnly(func(ship *engine.Ship, _ []*engine.Ship) bool { return lastCell(ship).Row() == ship.Cells()[0].Row() })},
	{"no ships touching", placingOnly(func(ship *engine.Ship, others []*engine.Ship) bool { return !touches(ship, others) })},
	{"one fleet, three times before", func(rules engine.Rules, rng *rand.Rand) []engine.Fleet {
		return slices.Repeat([]engine.Fleet{engine.RandomFleet(rules, rng)}, 4)
	}},
	{"none", func(rules engine.Rules, rng *rand.Rand) []engine.Fleet {
		return drawFleets(func() engine.Fleet { return engine.RandomFleet(rules, rng) })
	}},
}

func habitTrials() (trials []trial) {
	for _, h := range habits {
		trials = append(trials, trial{"habit: " + h.name, func(rules engine.Rules, games int) string {
			hard, expert := againstHabit(rules, h.fleets, games)
			return fmt.Sprint("hard ", hard, "   expert ", expert, "   saved ", hard.minus(expert))
		}})
	}
	for _, fleets := range []int{3, pastGames, bot.Memory} {
		trials = append(trials, trial{fmt.Sprintf("false habit, %%: %d fleets", fleets), func(rules engine.Rules, games int) string {
			return falseHabits(rules, fleets, games).String()
		}})
	}
	return trials
}

// falseHabits is 100 for each player of random fleets to whom the expert names a habit, and 0 for the rest.
func falseHabits(rules engine.Rules, fleets, players int) sample {
	return measure(players, func(player int) float64 {
		past, rng := make([]engine.Fleet, fleets), seeded(player, forFleets)
		for i := range past {
			past[i] = engine.RandomFleet(rules, rng)
		}
		return 100 * float64(min(len(bot.Study(past).Habits()), 1))
	})
}

// againstHabit plays both levels against a new player in each game.
func againstHabit(rules engine.Rules, h habit, games int) (hard, expert sample) {
	hard = make(sample, games)
	expert = measure(games, func(game int) float64 {
		fleets := h(rules, seeded(game, forFleets))
		past, present := fleets[:len(fleets)-1], fleets[len(fleets)-1]
		hard[game] = sink(present, bot.Hard, game, nil)
		return sink(present, bot.Study(past), game, nil)
	})
	return hard, expert
}

func drawFleets(draw func() engine.Fleet) (fleets []engine.Fleet) {
	for range pastGames + 1 {
		fleets = append(fleets, draw())
	}
	return fleets
}

// placingOnly is a player who lays ships as people do, one at a time, at random
// among the places that fit and that they like.
func placingOnly(likes func(ship *engine.Ship, others []*engine.Ship) bool) habit {
	return func(rules engine.Rules, rng *rand.Rand) []engine.Fleet {
		return drawFleets(func() engine.Fleet {
			for {
				field := engine.NewField(rules)
				for tries := 0; tries < 2000 && len(field.Unplaced()) > 0; tries++ {
					cells, length := rules.Cells(), field.Unplaced()[0]
					if ship, ok := rules.Ship(cells[rng.IntN(len(cells))], length, rng.IntN(2) == 0); ok && likes(ship, field.Ships()) {
						field.AddShip(ship.String(), length) // refused if it does not fit
					}
				}
				if fleet, err := engine.NewFleet(rules, field.Ships()); err == nil {
					return fleet
				}
			}
		})
	}
}

var onTheEdge = placingOnly(func(ship *engine.Ship, _ []*engine.Ship) bool { return edgeCells(ship) > 0 })

// inOnePart keeps to the top half or, where the ships need more room, to seven rows.
func inOnePart(rules engine.Rules, rng *rand.Rand) []engine.Fleet {
	rows := 7
	if sides, _ := rules.MayTouch(); sides {
		rows = 5
	}
	return placingOnly(func(ship *engine.Ship, _ []*engine.Ship) bool { return lastCell(ship).Row() < rows })(rules, rng)
}

// mostOnTheEdge is a preference, not a rule: of some random fleets, it takes the
// one with the most cells on the edge.
func mostOnTheEdge(draws int) habit {
	return func(rules engine.Rules, rng *rand.Rand) []engine.Fleet {
		return drawFleets(func() (best engine.Fleet) {
			most := -1
			for range draws {
				fleet, count := engine.RandomFleet(rules, rng), 0
				for _, ship := range fleet.Ships() {
					count += edgeCells(ship)
				}
				if count > most {
					best, most = fleet, count
				}
			}
			return best
		})
	}
}

func lastCell(ship *engine.Ship) engine.Cell { return ship.Cells()[ship.Len()-1] }

// edgeCells counts a ship's cells on the edge of a 10×10 board.
func edgeCells(ship *engine.Ship) (count int) {
	for _, cell := range ship.Cells() {
		if cell.Row()%9 == 0 || cell.Col()%9 == 0 {
			count++
		}
	}
	return count
}

func touches(ship *engine.Ship, others []*engine.Ship) bool {
	for _, other := range others {
		for _, a := range other.Cells() {
			for _, b := range ship.Cells() {
				if rows, cols := a.Row()-b.Row(), a.Col()-b.Col(); rows*rows+cols*cols <= 2 {
					return true
				}
			}
		}
	}
	return false
}
