package game

import (
	"math"
	"math/rand/v2"
	"runtime"
	"sync"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// A Score is how many shots a player needs to sink a fleet.
type Score struct {
	Mean     float64
	StdError float64 // of the mean
}

// Measure has a player sink uniformly random fleets. Game number n always has
// the same fleet and the same rng, whoever plays, so scores can be compared and
// repeated. The games run on all cores, so the player must be safe for
// concurrent use. If progress is not nil, it is told, one call at a time, how
// many games are done. The player's first error or illegal shot is returned.
func Measure(rules engine.Rules, player bot.Player, games int, progress func(done int)) (Score, error) {
	if games < 2 {
		return Score{}, refusal.New(ErrBadSetup, message.New("score-needs-games"))
	}
	var (
		lock         sync.Mutex
		workers      sync.WaitGroup
		done         int
		sum, squares float64
		failure      error
	)
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		workers.Go(func() {
			for n, going := first, true; going && n < games; n += cores {
				shots, err := sink(rules, player, uint64(n))
				lock.Lock()
				if failure == nil {
					failure = err
				}
				done, sum, squares = done+1, sum+shots, squares+shots*shots
				if going = failure == nil; going && progress != nil {
					progress(done)
				}
				lock.Unlock()
			}
		})
	}
	workers.Wait()
	if failure != nil {
		return Score{}, failure
	}
	n := float64(games)
	return Score{sum / n, math.Sqrt((squares - sum*sum/n) / (n - 1) / n)}, nil
}

func sink(rules engine.Rules, player bot.Player, seed uint64) (shots float64, err error) {
	field := engine.RandomFleet(rules, rand.New(rand.NewPCG(seed, 1))).Field()
	rng := rand.New(rand.NewPCG(seed, 2))
	for ; field.Afloat() > 0; shots++ {
		cell, err := player.Shot(field.View(), rng)
		if err == nil {
			_, err = field.Shoot(cell.String())
		}
		if err != nil {
			return 0, err
		}
	}
	return shots, nil
}
