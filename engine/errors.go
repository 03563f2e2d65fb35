package engine

import (
	"errors"

	"battleship/engine/internal/message"
	"battleship/engine/internal/typed"
)

// The kinds of refusal.
var (
	ErrInvalidCell  = errors.New("invalid cell")
	ErrTooLong      = errors.New("text too long")
	ErrUnknownRules = errors.New("unknown rules")
	ErrAlreadyShot  = errors.New("already shot")
	ErrImpossible   = errors.New("impossible position")

	ErrCellTwice    = errors.New("cell named twice")
	ErrNotStraight  = errors.New("ship not straight")
	ErrGap          = errors.New("gap in ship")
	ErrWrongLength  = errors.New("wrong length")
	ErrNoSuchShip   = errors.New("no such ship")
	ErrOverlap      = errors.New("ships overlap")
	ErrTouching     = errors.New("ships touch")
	ErrFiringBegun  = errors.New("firing has begun")
	ErrMissingShips = errors.New("ships missing")
	ErrBadPicture   = errors.New("bad picture of a fleet")
)

// An Error is a refusal.
type Error struct {
	Kind   error  // an Err value, of this package or one built on it
	Detail string // one sentence that tells a player the cause
}

func (e *Error) Error() string {
	if e.Kind == nil {
		return e.Detail
	}
	return e.Kind.Error() + ": " + e.Detail
}

// Unwrap returns the kind, for errors.Is.
func (e *Error) Unwrap() error { return e.Kind }

// Detail returns the sentence for a player that err carries, or else its text.
// For nil it returns "".
func Detail(err error) string {
	if err == nil {
		return ""
	}
	if e := refusalIn(err); e != nil {
		return e.Detail
	}
	return err.Error()
}

// A Message is a sentence for a player as facts, for a program to test or to
// translate. Messages compare with ==, and have three methods:
//
//	Key() string                    // such as "ships-touch", or "" for the zero Message
//	Values() iter.Seq2[string, any] // by name: each a string, int, []int, []string or Message
//	String() string                 // the English
type Message = message.Message

// MessageOf returns the facts behind Detail(err). For an error that the engine
// did not make, it returns the zero Message.
func MessageOf(err error) Message { return message.Attached(refusalIn(err)) }

// refusalIn returns the first *Error that err is or wraps, or nil.
func refusalIn(err error) *Error {
	for ; err != nil; err = errors.Unwrap(err) {
		if e, ok := err.(*Error); ok {
			return e
		}
	}
	return nil
}

// refuse and checkLength repeat package refusal's functions, since importing it would be a cycle.
func refuse(kind error, m Message) error { return message.Attach(&Error{kind, m.String()}, m) }

func checkLength(text string) error {
	if typed.TooLong(text) {
		return refuse(ErrTooLong, message.New("text-too-long"))
	}
	return nil
}
