// Package refusal makes the errors of every package of the engine.
package refusal

import (
	"errors"

	"battleship/engine/internal/message"
	"battleship/engine/internal/typed"
)

// An Error is a refusal. Package engine exports it.
type Error struct {
	Kind    error
	Message message.Message
}

func (e *Error) Error() string {
	if e.Kind == nil {
		return e.Message.String()
	}
	return e.Kind.Error() + ": " + e.Message.String()
}

// Unwrap returns the kind, for errors.Is.
func (e *Error) Unwrap() error { return e.Kind }

// New returns an *Error.
func New(kind error, m message.Message) error { return &Error{kind, m} }

// ErrTooLong is the kind of CheckLength's refusal.
var ErrTooLong = errors.New("text too long")

// CheckLength refuses text that is over typed.Limit.
func CheckLength(text string) error {
	if typed.TooLong(text) {
		return New(ErrTooLong, message.New("text-too-long"))
	}
	return nil
}
