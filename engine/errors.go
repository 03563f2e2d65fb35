package engine

import (
	"errors"

	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// The kinds of refusal.
var (
	ErrInvalidCell  = errors.New("invalid cell")
	ErrTooLong      = refusal.ErrTooLong
	ErrUnknownRules = errors.New("unknown rules")
	ErrAlreadyShot  = errors.New("already shot")
	ErrImpossible   = errors.New("impossible position")
	ErrBadLink      = errors.New("bad link")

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

// An Error is a refusal. A pointer to one is an error, which unwraps to its Kind:
//
//	Kind    error   // an Err value, of this package or one built on it
//	Message Message // the cause
type Error = refusal.Error

// A Message is a sentence for a player as facts, for a program to test or to
// translate. Messages compare with ==, and have three methods:
//
//	Key() string                    // such as "ships-touch", or "" for the zero Message
//	Values() iter.Seq2[string, any] // by name: each a string, int, []int, []string or Message
//	String() string                 // the English
type Message = message.Message

// MessageOf returns the message of the first *Error that err is, wraps or joins.
// If there is none, it returns the zero Message.
func MessageOf(err error) Message {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Message
	}
	return Message{}
}

// Detail returns MessageOf(err) in English or, if there is none, err's own text.
// For nil it returns "".
func Detail(err error) string {
	if m := MessageOf(err); err == nil || m.Key() != "" {
		return m.String()
	}
	return err.Error()
}
