package game

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/pack"
	"battleship/engine/internal/refusal"
)

// A Challenge is a fleet for a friend to sink.
type Challenge struct {
	Fleet engine.Fleet
	Score int // the shots to beat, or 0 for none
}

// The body of a challenge's code is the rules, the score and the ships. Version 1
// numbers the rules, and version 2 packs any others. Versions 3 and 4 put
// link.Extras before those.
const (
	numberedHead = "c1"
	packedHead   = "c2"
	scoreBytes   = 3
)

// Code returns the challenge in letters and digits, for ParseChallenge.
func (c Challenge) Code() (string, error) {
	if len(c.Fleet.Ships()) == 0 || !c.hasPossibleScore() {
		return "", refusal.New(ErrBadSetup, message.New("challenge-incomplete"))
	}
	return link.Extras{Salvo: c.Fleet.Rules().Salvo()}.Code() + c.encode(), nil
}

func (c Challenge) hasPossibleScore() bool {
	rules := c.Fleet.Rules()
	fewest, most := 0, len(rules.Cells())
	for _, length := range rules.Lengths() {
		fewest += length
	}
	if rules == engine.Mini {
		most += maxShots
	}
	return c.Score == 0 || fewest <= c.Score && c.Score <= most
}

func (c Challenge) encode() string {
	rules := c.Fleet.Rules()
	head, body := numberedHead, []byte{byte(slices.Index(version1Rules[:], rules))}
	if !slices.Contains(version1Rules[:], rules) {
		head, body = packedHead, link.PackRules(rules.Spelling())
	}
	body = append(body, byte(c.Score>>16), byte(c.Score>>8), byte(c.Score))
	return link.Write(head, append(body, pack.Fleet(c.Fleet)...))
}

// ParseChallenge reads a code of any version, in any letter case, and ignores
// whatever a sentence or a chat app has left after it. A score that no game can
// have is left out. For the help and the answer that a code may also carry, use
// duel.ParseChallenge.
func ParseChallenge(code string) (Challenge, error) {
	if err := refusal.CheckLength(code); err != nil {
		return Challenge{}, err
	}
	code = link.Tidy(code)
	if link.IsNewer(code, link.SalvoHead) {
		return Challenge{}, refusal.New(ErrBadLink, message.New("challenge-newer"))
	}
	extras, code := link.CutExtras(code)
	c := decode(code)
	// Writing the challenge out again checks the head and any spare bits.
	ok := len(c.Fleet.Ships()) > 0 && c.encode() == code && extras.Salvo == c.Fleet.Rules().Salvo()
	if extras != (link.Extras{}) {
		// Versions 3 and 4 are never written with an impossible score or answer.
		ok = ok && c.hasPossibleScore() && Challenge{c.Fleet, extras.Answer}.hasPossibleScore()
	}
	if !ok {
		return Challenge{}, refusal.New(ErrBadLink, message.New("challenge-damaged"))
	}
	if !c.hasPossibleScore() {
		c.Score = 0
	}
	return c, nil
}

// decode returns the challenge that a code spells, or the zero one.
func decode(code string) Challenge {
	body := link.Read(code)
	if body == nil {
		return Challenge{}
	}
	spelling, rest := link.UnpackRules(body)
	if code[:len(numberedHead)] == numberedHead && int(body[0]) < len(version1Rules) {
		spelling, rest = version1Rules[body[0]].String(), body[1:]
	}
	rules, err := engine.ParseRules(spelling)
	if err != nil || len(rest) < scoreBytes {
		return Challenge{}
	}
	fleet, _ := pack.ReadFleet(rules, rest[scoreBytes:])
	return Challenge{fleet, int(rest[0])<<16 | int(rest[1])<<8 | int(rest[2])}
}
