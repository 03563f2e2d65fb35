package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"

	"battleship/engine"
	"battleship/engine/bot"
)

// The streams of randomness that a game's number seeds.
const (
	forFleets = iota + 1
	forShots
	forStudy
)

func seeded(game int, stream uint64) *rand.Rand { return rand.New(rand.NewPCG(uint64(game), stream)) }

// sink returns how many shots a player needs in one game. It shows each to watch, if that is not nil.
func sink(fleet engine.Fleet, player bot.Player, game int, watch func(engine.View, engine.Cell)) (shots float64) {
	rng := seeded(game, forShots)
	for field := fleet.Field(); field.Afloat() > 0; shots++ {
		view := field.View()
		cell := must(player.Shot(view, rng))
		must(field.Shoot(cell.String()))
		if watch != nil {
			watch(view, cell)
		}
	}
	return shots
}

// must stops the trials at a fault, since our own players fire at legal fleets.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A sample is one figure from each of some games.
type sample []float64

// measure plays games on all cores.
func measure(games int, play func(game int) float64) sample {
	s := make(sample, games)
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		workers.Go(func() {
			for game := first; game < games; game += cores {
				s[game] = play(game)
			}
		})
	}
	workers.Wait()
	return s
}

func (s sample) mean() (mean float64) {
	for _, x := range s {
		mean += x / float64(len(s))
	}
	return mean
}

// minus compares two samples game by game, which cancels the luck that they share.
func (s sample) minus(other sample) sample {
	return measure(len(s), func(game int) float64 { return s[game] - other[game] })
}

func (s sample) standardError() float64 {
	mean, squares, n := s.mean(), 0.0, float64(len(s))
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	return math.Sqrt(squares / (n - 1) / n)
}

// String gives the mean and its standard error.
func (s sample) String() string { return fmt.Sprintf("%6.2f ± %.2f", s.mean(), s.standardError()) }
