package duel

import (
	"battleship/engine/game"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// A Challenge is a one-way challenge, with what game.Challenge has no room for.
type Challenge struct {
	game.Challenge
	Help       Help // that the score was made with
	Answer     int  // the friend's shots, if this sends a result back, or else 0
	AnswerHelp Help
}

// Version 3 of a challenge is a short code for those three numbers, and then the
// challenge's own code. That comes last, so a cut link cannot lose them unnoticed.
const (
	notedHead   = "c3"
	notedLength = 15
	answerBits  = 32
)

// Code returns the challenge in letters and digits, for ParseChallenge. With
// nothing to add, it is the code that game.ParseChallenge reads.
func (c Challenge) Code() (string, error) {
	code, err := c.Challenge.Code()
	if err == nil {
		_, err = game.Challenge{Fleet: c.Fleet, Score: c.Answer}.Code() // refuses an impossible one
	}
	if err != nil {
		return "", err
	}
	if c.Help == 0 && c.Answer == 0 {
		return code, nil
	}
	var r row
	r.put(int(c.Help), helpBits)
	r.put(int(c.AnswerHelp), helpBits)
	r.put(c.Answer, answerBits)
	return link.Write(notedHead, r.bytes()) + code, nil
}

// ParseChallenge reads a challenge of any version, as game.ParseChallenge does.
func ParseChallenge(text string) (c Challenge, err error) {
	if typed.TooLong(text) || !isNoted(link.Tidy(text)) {
		c.Challenge, err = game.ParseChallenge(text)
		return c, err
	}
	code := link.Tidy(text)
	cut := min(notedLength, len(code))
	r := row(link.Regroup(link.Read(code[:cut]), 8, 1))
	c.Help, c.AnswerHelp, c.Answer = Help(r.take(helpBits)), Help(r.take(helpBits)), r.take(answerBits)
	c.Challenge, _ = game.ParseChallenge(code[cut:])
	if again, _ := c.Code(); again != code {
		return Challenge{}, refusal.New(game.ErrBadLink, message.New("challenge-damaged"))
	}
	return c, nil
}

func isNoted(code string) bool { return code[:min(len(notedHead), len(code))] == notedHead }
