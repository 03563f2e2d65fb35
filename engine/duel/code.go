package duel

import (
	"math/bits"
	"slices"

	"battleship/engine"
	"battleship/engine/game"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/pack"
	"battleship/engine/internal/refusal"
)

// The body of a duel's code is the packed rules and then a queue of numbers, as
// docs/formats.md describes. These are their sizes, in bits.
const (
	duelHead  = "d1"
	stepBits  = 2
	nameBits  = 6 // its length in bytes
	countBits = 7
)

// Code returns the duel's latest link in under 450 letters and digits, for
// Parse. The zero Duel has none.
func (d Duel) Code() string {
	rules := d.host.Fleet.Rules()
	if rules == engine.Mini {
		return ""
	}
	var b link.Bits
	b.Put(int(d.step), stepBits)
	b.Put(d.serial, serialBits)
	putPlayer(&b, d.host)
	if d.step > Invitation {
		putPlayer(&b, d.guest)
	}
	return link.Write(duelHead, append(link.PackRules(rules.Spelling()), b.Bytes()...))
}

// Parse reads a code in any letter case, and ignores whatever a sentence or a
// chat app has left after it. It refuses any other with game.ErrBadLink.
func Parse(text string) (Duel, error) {
	if err := refusal.CheckLength(text); err != nil {
		return Duel{}, err
	}
	code := link.Tidy(text)
	if link.IsNewer(code, duelHead) {
		return Duel{}, refusal.New(game.ErrBadLink, message.New("link-newer"))
	}
	// Writing the duel out again checks the head, the names and any spare bits.
	d, ok := decode(link.Read(code))
	if !ok || d.Code() != code {
		return Duel{}, refusal.New(game.ErrBadLink, message.New("link-damaged"))
	}
	d, err := d.checked()
	if err != nil {
		return Duel{}, refusal.New(game.ErrBadLink, message.New("link-breaks-rules", "cause", engine.MessageOf(err)))
	}
	return d, nil
}

func decode(body []byte) (d Duel, ok bool) {
	spelling, rest := link.UnpackRules(body)
	rules, err := engine.ParseRules(spelling)
	if err != nil {
		return d, false
	}
	b := link.BitsOf(rest)
	d.step = Step(b.Take(stepBits))
	d.serial = b.Take(serialBits)
	d.host, ok = takePlayer(&b, rules)
	if ok && d.step > Invitation {
		d.guest, ok = takePlayer(&b, rules)
	}
	return d.At(min(d.step, Result)), ok
}

func putPlayer(b *link.Bits, p Player) {
	b.Put(len(p.Name), nameBits)
	b.PutBytes([]byte(p.Name))
	b.PutBytes(pack.Fleet(p.Fleet))
	b.Put(int(p.Help), link.HelpBits)
	b.Put(len(p.Shots), countBits)
	cells := p.Fleet.Rules().Cells()
	for _, shot := range p.Shots {
		n := slices.Index(cells, shot)
		b.Put(n, shotBits(cells))
		cells = slices.Delete(cells, n, n+1)
	}
}

func takePlayer(b *link.Bits, rules engine.Rules) (p Player, ok bool) {
	p.Name = TidyName(string(b.TakeBytes(b.Take(nameBits))))
	p.Fleet, ok = pack.ReadFleet(rules, b.TakeBytes(len(rules.Lengths())))
	p.Help = Help(b.Take(link.HelpBits))
	cells := rules.Cells()
	for range min(b.Take(countBits), len(cells)) {
		n := b.Take(shotBits(cells)) % len(cells)
		p.Shots = append(p.Shots, cells[n])
		cells = slices.Delete(cells, n, n+1)
	}
	return p, ok
}

// shotBits is the size of a shot, which is numbered among the cells not yet fired
// at. Using no more bits than those need keeps the longest duel under 450 characters.
func shotBits(notFiredAt []engine.Cell) int { return bits.Len(uint(len(notFiredAt) - 1)) }
