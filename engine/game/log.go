package game

import (
	"iter"
	"slices"

	"battleship/engine"
)

// A Shot is an entry of the shot log.
type Shot struct {
	By      Side
	Cell    engine.Cell
	Outcome engine.Outcome
}

// A Mini cell can be fired at again and again, yet every game must fit a save.
// So the log keeps runs of equal shots, and at most maxRuns of them: past that,
// the oldest repeat joins a later one at its cell. That changes only the order
// of long-past wasted shots. Any other game has no repeats and at most 200 shots.
const maxRuns = 400

// MaxShots is how many shots a Mini game takes before it refuses repeats.
const MaxShots = 1_000_000

type run struct {
	Shot
	times int
}

type log struct {
	runs  []run
	shots [2]int // by side
}

func (l *log) add(shot Shot) {
	if last := len(l.runs) - 1; last < 0 || l.runs[last].Shot != shot {
		l.runs = append(l.runs, run{shot, 0})
	}
	l.repeat(1)
	if len(l.runs) > maxRuns {
		l.shorten()
	}
}

// repeat adds to the latest run.
func (l *log) repeat(times int) {
	last := &l.runs[len(l.runs)-1]
	last.times += times
	l.shots[last.By] += times
}

// shorten makes the log one run shorter, or two if the runs on either side of the
// one that moves are of the same shot.
func (l *log) shorten() {
	for i, old := range l.runs {
		if l.first(old.Cell) == i {
			continue
		}
		for j := i + 1; j < len(l.runs); j++ {
			if l.runs[j].Shot == old.Shot {
				l.join(i, j)
				if l.runs[i-1].Shot == l.runs[i].Shot {
					l.join(i, i-1)
				}
				return
			}
		}
	}
}

// join moves the shots of one run into another.
func (l *log) join(from, into int) {
	l.runs[into].times += l.runs[from].times
	l.runs = slices.Delete(l.runs, from, from+1)
}

// first returns the index of the first run at a cell, or -1.
func (l *log) first(cell engine.Cell) int {
	return slices.IndexFunc(l.runs, func(r run) bool { return r.Cell == cell })
}

func (l *log) isNew(cell engine.Cell) bool { return l.first(cell) < 0 }

// Shots counts the player's shots.
func (g *Game) Shots() int { return g.log.shots[Player] }

// Log returns both sides' shots, in order.
func (g *Game) Log() []Shot {
	var shots []Shot
	for shot, times := range g.Runs() {
		for range times {
			shots = append(shots, shot)
		}
	}
	return shots
}

// Runs is Log in short: it yields each shot with how many times in a row it was
// fired, which is more than once only in Mini.
func (g *Game) Runs() iter.Seq2[Shot, int] {
	return func(yield func(Shot, int) bool) {
		for _, r := range g.log.runs {
			if !yield(r.Shot, r.times) {
				return
			}
		}
	}
}
