package duel

import (
	"battleship/engine/game"
	"battleship/engine/internal/link"
)

// A Challenge is a one-way challenge, with what game.Challenge has no room for.
type Challenge struct {
	game.Challenge
	Help       Help // that the score was made with
	Answer     int  // the friend's shots, if this sends a result back, or else 0
	AnswerHelp Help
}

// Code returns the challenge in letters and digits, for ParseChallenge. With
// nothing to add, it is the code of the game.Challenge alone.
func (c Challenge) Code() (string, error) {
	code, err := c.Challenge.Code()
	if err == nil {
		_, err = game.Challenge{Fleet: c.Fleet, Score: c.Answer}.Code() // refuses an impossible one
	}
	if err != nil {
		return "", err
	}
	extras, code := link.CutExtras(code)
	extras.Help, extras.AnswerHelp, extras.Answer = int(c.Help), int(c.AnswerHelp), c.Answer
	return extras.Code() + code, nil
}

// ParseChallenge is game.ParseChallenge, and also reads the help and the answer.
func ParseChallenge(text string) (Challenge, error) {
	c, err := game.ParseChallenge(text)
	if err != nil {
		return Challenge{}, err
	}
	extras, _ := link.CutExtras(link.Tidy(text))
	return Challenge{c, Help(extras.Help), extras.Answer, Help(extras.AnswerHelp)}, nil
}
