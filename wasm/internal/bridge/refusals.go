package bridge

import (
	"errors"

	"battleship/engine"
	"battleship/engine/game"
)

// The bridge's own kinds of refusal.
var (
	errBadArgument = errors.New("bad argument")
	errFailure     = errors.New("engine failure")
)

// codes names the kinds of refusal for JavaScript. Any other is a bad argument.
var codes = []struct {
	kind error
	code string
}{
	{errFailure, "engine-failure"},
	{engine.ErrInvalidCell, "invalid-cell"},
	{engine.ErrAlreadyShot, "already-shot"},
	{engine.ErrImpossible, "impossible-position"},
	{engine.ErrTooLong, "too-long"},
	{game.ErrNotYourTurn, "not-your-turn"},
	{game.ErrGameOver, "game-over"},
	{game.ErrBadSave, "bad-save"},
}

func code(err error) string {
	switch err.(type) {
	case badFleet:
		return "bad-fleet"
	case badPuzzle:
		return "bad-argument"
	}
	for _, c := range codes {
		if errors.Is(err, c.kind) {
			return c.code
		}
	}
	return "bad-argument"
}

// A fault is a refusal that only a programmer can cause, so it has English and no key.
type fault struct {
	kind   error
	detail string
}

func (f fault) Error() string { return f.detail }
func (f fault) Unwrap() error { return f.kind }

func badArgument(detail string) error { return fault{errBadArgument, detail} }

// A badFleet is any flaw in a fleet, even an invalid cell.
type badFleet struct{ error }

func (e badFleet) Unwrap() error { return e.error }

// A badPuzzle is any flaw in a puzzle, even an invalid cell.
type badPuzzle struct{ error }

func (e badPuzzle) Unwrap() error { return e.error }

// asFleet makes any refusal of a fleet a badFleet, unless the text is too long.
func asFleet(fleet engine.Fleet, err error) (engine.Fleet, error) {
	if err != nil && !errors.Is(err, engine.ErrTooLong) {
		err = badFleet{err}
	}
	return fleet, err
}

// failure turns the value of a panic into an error. It is a fault of ours, and
// says nothing of the input.
func failure(cause any) error {
	reason := "no reason given"
	switch cause := cause.(type) {
	case error:
		reason = cause.Error()
	case string:
		reason = cause
	}
	return fault{errFailure, "The engine failed: " + reason + "."}
}
