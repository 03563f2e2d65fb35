package bridge

import (
	"errors"

	"battleship/engine"
	"battleship/engine/game"
)

// The bridge's own kinds of refusal.
var (
	errBadArgument = errors.New("bad argument")
	errBadFleet    = errors.New("bad fleet") // any flaw in a fleet, even an invalid cell
	errFailure     = errors.New("engine failure")
)

// codes names the kinds of refusal for JavaScript. Any other is a bad argument.
var codes = []struct {
	kind error
	code string
}{
	{errBadFleet, "bad-fleet"},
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
	for _, c := range codes {
		if errors.Is(err, c.kind) {
			return c.code
		}
	}
	return "bad-argument"
}

func badArgument(detail string) error { return &engine.Error{Kind: errBadArgument, Detail: detail} }

// asFleet makes any refusal of a fleet errBadFleet, unless the text is too long.
func asFleet(fleet engine.Fleet, err error) (engine.Fleet, error) {
	if err != nil && !errors.Is(err, engine.ErrTooLong) {
		err = &engine.Error{Kind: errBadFleet, Detail: engine.Detail(err)}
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
	return &engine.Error{Kind: errFailure, Detail: "The engine failed: " + reason + "."}
}
