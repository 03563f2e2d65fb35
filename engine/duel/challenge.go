package duel

import (
	"slices"

	"battleship/engine"
	"battleship/engine/game"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// A Challenge is a fleet for a friend to sink, with no fleet in return.
type Challenge struct {
	Fleet      engine.Fleet
	Score      int  // the shots to beat, or 0 for none
	Help       Help // that the score was made with
	Answer     int  // the friend's shots, if this sends a result back, or else 0
	AnswerHelp Help
}

// The body of a challenge's code is the rules, the score and the ships. Version 1
// numbers the rules, and version 2 packs any others. Versions 3 and 4 put
// link.Extras before those.
const (
	numberedHead = "c1"
	packedHead   = "c2"
	scoreBytes   = 3
)

// numberedRules are those of version 1, by their numbers.
var numberedRules = [...]engine.Rules{engine.Mini, engine.Classic, engine.FiveShips}

// Code returns the challenge in letters and digits, for ParseChallenge.
func (c Challenge) Code() (string, error) {
	if len(c.Fleet.Ships()) == 0 || !c.isPossible(c.Score) || !c.isPossible(c.Answer) {
		return "", refusal.New(game.ErrBadSetup, message.New("challenge-incomplete"))
	}
	extras := link.Extras{Help: int(c.Help), AnswerHelp: int(c.AnswerHelp), Answer: c.Answer, Salvo: c.Fleet.Rules().Salvo()}
	return extras.Code() + c.encode(), nil
}

// isPossible reports whether a score is 0, or one that a game against the fleet can have.
func (c Challenge) isPossible(score int) bool {
	rules := c.Fleet.Rules()
	fewest, most := 0, len(rules.Cells())
	for _, length := range rules.Lengths() {
		fewest += length
	}
	if rules == engine.Mini {
		most += game.MaxShots
	}
	return score == 0 || fewest <= score && score <= most
}

func (c Challenge) encode() string {
	rules := c.Fleet.Rules()
	head, body := numberedHead, []byte{byte(slices.Index(numberedRules[:], rules))}
	if !slices.Contains(numberedRules[:], rules) {
		head, body = packedHead, link.PackRules(rules.Spelling())
	}
	body = append(body, byte(c.Score>>16), byte(c.Score>>8), byte(c.Score))
	return link.Write(head, append(body, c.Fleet.Pack()...))
}

// ParseChallenge reads a code of any version, in any letter case, and ignores
// whatever a sentence or a chat app has left after it. A score that no game can
// have is left out.
func ParseChallenge(code string) (Challenge, error) {
	if err := refusal.CheckLength(code); err != nil {
		return Challenge{}, err
	}
	code = link.Tidy(code)
	if link.IsNewer(code, link.SalvoHead) {
		return Challenge{}, refusal.New(engine.ErrBadLink, message.New("challenge-newer"))
	}
	extras, code := link.CutExtras(code)
	c := decodeChallenge(code)
	// Writing the challenge out again checks the head and any spare bits.
	ok := len(c.Fleet.Ships()) > 0 && c.encode() == code && extras.Salvo == c.Fleet.Rules().Salvo()
	if extras != (link.Extras{}) {
		// Versions 3 and 4 are never written with an impossible score or answer.
		ok = ok && c.isPossible(c.Score) && c.isPossible(extras.Answer)
	}
	if !ok {
		return Challenge{}, refusal.New(engine.ErrBadLink, message.New("challenge-damaged"))
	}
	if !c.isPossible(c.Score) {
		c.Score = 0
	}
	c.Help, c.Answer, c.AnswerHelp = Help(extras.Help), extras.Answer, Help(extras.AnswerHelp)
	return c, nil
}

// decodeChallenge returns the challenge that a code spells, or the zero one.
func decodeChallenge(code string) Challenge {
	body := link.Read(code)
	if body == nil {
		return Challenge{}
	}
	spelling, rest := link.UnpackRules(body)
	if code[:len(numberedHead)] == numberedHead && int(body[0]) < len(numberedRules) {
		spelling, rest = numberedRules[body[0]].String(), body[1:]
	}
	rules, err := engine.ParseRules(spelling)
	if err != nil || len(rest) < scoreBytes {
		return Challenge{}
	}
	fleet, _ := engine.UnpackFleet(rules, rest[scoreBytes:])
	return Challenge{Fleet: fleet, Score: int(rest[0])<<16 | int(rest[1])<<8 | int(rest[2])}
}
