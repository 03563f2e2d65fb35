package duel

import (
	"math/bits"
	"slices"
	"strings"

	"battleship/engine"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// The body of a duel's code is the packed rules and then a queue of numbers, as
// docs/formats.md describes. These are their sizes, in bits.
const (
	stageBits  = 2
	nameBits   = 6 // its length in bytes
	countBits  = 7
	seriesBits = 32
	sizeBits   = 4 // how many bits a number of a Tally has
	rulesBytes = 5
)

// A first duel needs only version 1.
const (
	duelHead    = "d1"
	rematchHead = "d2"
)

// Code returns the duel's latest link in letters and digits, for Parse: under
// 450 of them in a first duel, and under 700 in a rematch. The zero Duel has none.
func (d Duel) Code() string {
	if d.host.Fleet.Rules() == engine.Mini {
		return ""
	}
	var b link.Bits
	putDuel(&b, d)
	if d.last != nil {
		putFlag(&b, d.last.rematch)
		putDuel(&b, *d.last)
	}
	if d.rematch {
		return link.Write(rematchHead, b.Bytes())
	}
	return link.Write(duelHead, b.Bytes())
}

// Parse reads a code in any letter case, and ignores whatever a sentence or a
// chat app has left after it. It refuses any other with engine.ErrBadLink.
func Parse(text string) (Duel, error) {
	if err := refusal.CheckLength(text); err != nil {
		return Duel{}, err
	}
	code := link.Tidy(text)
	if link.IsNewer(code, rematchHead) {
		return Duel{}, refusal.New(engine.ErrBadLink, message.New("link-newer"))
	}
	// Writing the duel out again checks the head, the names and any spare bits.
	d, ok := decode(link.Read(code), strings.HasPrefix(code, rematchHead))
	if !ok || d.Code() != code {
		return Duel{}, refusal.New(engine.ErrBadLink, message.New("link-damaged"))
	}
	d, err := d.checked()
	if err != nil {
		return Duel{}, refusal.New(engine.ErrBadLink, message.New("link-breaks-rules", "cause", engine.MessageOf(err)))
	}
	return d, nil
}

func decode(body []byte, rematch bool) (Duel, bool) {
	b := link.BitsOf(body)
	d, ok := takeDuel(&b, rematch)
	if !ok || len(b) < 8 { // Fewer bits than a byte are padding.
		return d, ok
	}
	last, ok := takeDuel(&b, b.Take(1) == 1)
	d, err := d.WithLast(last)
	return d, ok && err == nil
}

func putDuel(b *link.Bits, d Duel) {
	b.PutBytes(link.PackRules(d.host.Fleet.Rules().Spelling()))
	b.Put(int(d.stage), stageBits)
	b.Put(d.serial, serialBits)
	if d.rematch {
		b.Put(int(d.seriesID), seriesBits)
		b.Put(d.hostSeat, 1)
		for _, score := range d.scores[:d.stage+1] {
			putScore(b, score)
		}
	}
	putPlayer(b, d.host)
	if d.stage > Invitation {
		putPlayer(b, d.guest)
	}
}

func takeDuel(b *link.Bits, rematch bool) (d Duel, ok bool) {
	spelling, _ := link.UnpackRules(b.TakeBytes(rulesBytes))
	rules, err := engine.ParseRules(spelling)
	if err != nil {
		return d, false
	}
	d.stage = min(Stage(b.Take(stageBits)), Result)
	d.serial = b.Take(serialBits)
	if d.rematch = rematch; rematch {
		d.seriesID = uint32(b.Take(seriesBits))
		d.hostSeat = b.Take(1)
		for stage := range d.stage + 1 {
			d.scores[stage] = takeScore(b)
		}
	}
	d.host, ok = takePlayer(b, rules)
	if ok && d.stage > Invitation {
		d.guest, ok = takePlayer(b, rules)
	}
	return d.At(d.stage), ok
}

func putFlag(b *link.Bits, isSet bool) {
	if isSet {
		b.Put(1, 1)
	} else {
		b.Put(0, 1)
	}
}

func putScore(b *link.Bits, score Score) {
	for _, tally := range score {
		for _, n := range tally {
			size := bits.Len(uint(n))
			b.Put(size, sizeBits)
			b.Put(n, size)
		}
	}
}

func takeScore(b *link.Bits) (score Score) {
	for seat := range score {
		for i := range score[seat] {
			score[seat][i] = b.Take(b.Take(sizeBits))
		}
	}
	return score
}

func putPlayer(b *link.Bits, p Player) {
	b.Put(len(p.Name), nameBits)
	b.PutBytes([]byte(p.Name))
	b.PutBytes(p.Fleet.Pack())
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
	p.Fleet, ok = engine.UnpackFleet(rules, b.TakeBytes(len(rules.Lengths())))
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
