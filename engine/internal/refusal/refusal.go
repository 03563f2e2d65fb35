// Package refusal makes the errors of the packages that are built on engine.
package refusal

import (
	"battleship/engine"
	"battleship/engine/internal/message"
	"battleship/engine/internal/typed"
)

// New returns an *engine.Error of a kind, whose message engine.MessageOf finds.
func New(kind error, m message.Message) error {
	return message.Attach(&engine.Error{Kind: kind, Detail: m.String()}, m)
}

// CheckLength refuses text that is over typed.Limit.
func CheckLength(text string) error {
	if typed.TooLong(text) {
		return New(engine.ErrTooLong, message.New("text-too-long"))
	}
	return nil
}
