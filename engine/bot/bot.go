// Package bot holds the computer players. A player is shown a View and never a
// Field, so it cannot peek.
package bot

import (
	"errors"
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// A Player chooses the next shot from what it has seen. It takes all of its
// randomness from rng, so that a game can be played again.
type Player interface {
	Shot(view engine.View, rng *rand.Rand) (engine.Cell, error)
}

// The kinds of refusal, beside the engine's.
var (
	ErrUnknownLevel = errors.New("unknown level")
	ErrNoShot       = errors.New("no shot left")
)

// A Level is one of our four players. None fires twice at a cell, or at water
// that is ruled out.
type Level uint8

const (
	// Easy fires at random, and follows up a hit only some of the time.
	Easy Level = iota
	// Normal fires by the usual heat map, which counts each ship on its own.
	Normal
	// Hard fires by the true odds. See Best.
	Hard
	// Expert hides its fleet well, and learns the player's habits: see Hide
	// and Study. As a Player that has studied nobody, it fires as Hard does.
	Expert
)

var levelNames = [...]string{"easy", "normal", "hard", "expert"}

// ParseLevel returns the level named "easy", "normal", "hard" or "expert".
func ParseLevel(name string) (Level, error) {
	if level := slices.Index(levelNames[:], name); level >= 0 {
		return Level(level), nil
	}
	return 0, refusal.New(ErrUnknownLevel, message.New("level-unknown", "text", typed.Excerpt(name)))
}

// String returns the name that ParseLevel reads.
func (l Level) String() string { return typed.Name(l, levelNames[:]...) }

// Shot picks at random among the shots that the level likes best. A nil rng
// stands for fresh randomness.
func (l Level) Shot(view engine.View, rng *rand.Rand) (cell engine.Cell, err error) {
	rng = orFresh(rng)
	var shots []engine.Cell
	switch l {
	case Easy:
		shots = easyShots(view, view.Targets(), rng)
	case Normal:
		shots = normalShots(view, view.Targets())
	case Hard, Expert:
		shots, err = hardShots(view)
	default:
		_, err = ParseLevel(l.String())
	}
	if err != nil {
		return cell, err
	}
	return pick(view, shots, rng)
}

func orFresh(rng *rand.Rand) *rand.Rand {
	if rng == nil {
		return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	return rng
}

func pick(view engine.View, shots []engine.Cell, rng *rand.Rand) (engine.Cell, error) {
	if len(shots) == 0 || len(view.Afloat()) == 0 {
		return engine.Cell{}, refusal.New(ErrNoShot, message.New("no-shot-left"))
	}
	return shots[rng.IntN(len(shots))], nil
}

// bestCells returns the cells whose score is within margin of the highest.
func bestCells(cells []engine.Cell, margin float64, score func(engine.Cell) float64) []engine.Cell {
	highest := 0.0
	for _, cell := range cells {
		if s := score(cell); s > highest {
			highest = s
		}
	}
	var best []engine.Cell
	for _, cell := range cells {
		if score(cell) >= highest-margin {
			best = append(best, cell)
		}
	}
	return best
}
