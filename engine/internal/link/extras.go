package link

import "strings"

// Extras are what version 3 of a challenge adds. They have a short code of their
// own, which the challenge's code of version 1 or 2 follows. That comes last, so
// that a link which is cut short cannot lose them unnoticed.
//
// Version 4 is the same for Salvo rules, and is written even with nothing to add.
// So a reader of version 3 takes the link for a newer one, not a damaged one.
type Extras struct {
	Help, AnswerHelp, Answer int
	Salvo                    bool
}

const (
	extrasHead = "c3"
	// SalvoHead is the head of the newest version of a challenge.
	SalvoHead = "c4"
	// HelpBits is the size of the help that a player used, in a challenge or a duel.
	HelpBits = 3

	extrasLength = 15
	answerBits   = 32
)

// Code returns what goes before a challenge's code, which is "" if there is nothing to add.
func (e Extras) Code() string {
	head := extrasHead
	if e.Salvo {
		head = SalvoHead
	} else if e.Help == 0 && e.Answer == 0 {
		return ""
	}
	var b Bits
	b.Put(e.Help, HelpBits)
	b.Put(e.AnswerHelp, HelpBits)
	b.Put(e.Answer, answerBits)
	return Write(head, b.Bytes())
}

// CutExtras splits a tidy code into its extras and the rest. Unless it begins
// with what Extras.Code wrote, all of it is the rest.
func CutExtras(code string) (e Extras, rest string) {
	b := BitsOf(Read(code[:min(extrasLength, len(code))]))
	e = Extras{b.Take(HelpBits), b.Take(HelpBits), b.Take(answerBits), strings.HasPrefix(code, SalvoHead)}
	if rest, found := strings.CutPrefix(code, e.Code()); found && rest != code {
		return e, rest
	}
	return Extras{}, code
}
