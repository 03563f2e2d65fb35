// Package bridge converts between the page and the engine: strings in, JSON
// out. It keeps nothing between calls. A game comes in as its save, and a move
// returns the next save.
package bridge

import (
	"errors"

	"battleship/engine"
	"battleship/engine/game"
)

// Call answers {"value": …}, or {"code": …, "detail": …} for a refusal. The
// caller has checked that there are enough arguments.
func Call(name string, args []string) string {
	var value json
	var err error
	switch name {
	case "newGame":
		value, err = newGame(args)
	case "restore", "shoot", "reply", "autoplay", "ships", "display", "state", "step":
		value, err = onGame(name, args[0], args[1:])
	case "summarize":
		value = summarize(args)
	case "daily":
		value = text(game.DailyFleet(integer(args[0]), integer(args[1]), integer(args[2])).String())
	case "readChallenge":
		value, err = readChallenge(args[0])
	default:
		value, err = onRules(name, args[0], args[1:])
	}
	if err != nil {
		return object("code", text(code(err)), "detail", text(engine.Detail(err)))
	}
	return object("value", value)
}

// errBadFleet stands for any flaw in a fleet, even an invalid cell.
var errBadFleet = errors.New("bad fleet")

func parseFleet(rules engine.Rules, ships string) (engine.Fleet, error) {
	return asFleet(engine.ParseFleet(rules, ships))
}

func asFleet(fleet engine.Fleet, err error) (engine.Fleet, error) {
	if err != nil && code(err) != "too-long" {
		err = &engine.Error{Kind: errBadFleet, Detail: engine.Detail(err)}
	}
	return fleet, err
}

// code names a refusal's kind for JavaScript.
func code(err error) string {
	if e, ok := err.(*engine.Error); ok {
		err = e.Kind
	}
	switch err {
	case errBadFleet:
		return "bad-fleet"
	case engine.ErrInvalidCell:
		return "invalid-cell"
	case engine.ErrAlreadyShot:
		return "already-shot"
	case engine.ErrImpossible:
		return "impossible-position"
	case engine.ErrTooLong:
		return "too-long"
	case game.ErrNotYourTurn:
		return "not-your-turn"
	case game.ErrGameOver:
		return "game-over"
	case game.ErrBadSave:
		return "bad-save"
	}
	return "bad-argument"
}
