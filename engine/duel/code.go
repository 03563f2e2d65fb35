package duel

import (
	"math/bits"
	"slices"

	"battleship/engine"
	"battleship/engine/game"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// The body of a duel's code is the packed rules and then a row of numbers, as
// docs/formats.md describes. These are their sizes.
const (
	duelHead  = "d1"
	stepBits  = 2
	nameBits  = 6 // its length in bytes
	cellBits  = 7
	countBits = 7
)

// Code returns the duel's latest link in under 450 letters and digits, for
// Parse. The zero Duel has none.
func (d Duel) Code() string {
	rules := d.host.Fleet.Rules()
	if rules == engine.Mini {
		return ""
	}
	var r row
	r.put(int(d.step), stepBits)
	r.put(d.serial, serialBits)
	r.putPlayer(d.host)
	if d.step > Invitation {
		r.putPlayer(d.guest)
	}
	return link.Write(duelHead, append(link.PackRules(rules.Spelling()), r.bytes()...))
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
	d, whole := decode(link.Read(code))
	if !whole || d.Code() != code {
		return Duel{}, refusal.New(game.ErrBadLink, message.New("link-damaged"))
	}
	d, err := d.checked()
	if err != nil {
		return Duel{}, refusal.New(game.ErrBadLink, message.New("link-breaks-rules", "cause", engine.MessageOf(err)))
	}
	return d, nil
}

func decode(body []byte) (d Duel, whole bool) {
	spelling, rest := link.UnpackRules(body)
	rules, err := engine.ParseRules(spelling)
	if err != nil {
		return d, false
	}
	r := row(link.Regroup(rest, 8, 1))
	d.step = Step(r.take(stepBits))
	d.serial = r.take(serialBits)
	d.host, whole = r.takePlayer(rules)
	if whole && d.step > Invitation {
		d.guest, whole = r.takePlayer(rules)
	}
	return d.At(min(d.step, Result)), whole
}

// A row is numbers of any size, one bit to a byte and high bit first.
type row []byte

func (r *row) put(n, size int) {
	for bit := size - 1; bit >= 0; bit-- {
		*r = append(*r, byte(n>>bit&1))
	}
}

// take removes a number from the front. Past the end, all bits are 0.
func (r *row) take(size int) (n int) {
	for range size {
		if n <<= 1; len(*r) > 0 {
			n, *r = n|int((*r)[0]), (*r)[1:]
		}
	}
	return n
}

func (r row) bytes() []byte {
	r.put(0, 7) // enough to fill the last byte
	return link.Regroup(r, 1, 8)
}

func (r *row) putPlayer(p Player) {
	r.put(len(p.Name), nameBits)
	*r = append(*r, link.Regroup([]byte(p.Name), 8, 1)...)

	rules := p.Fleet.Rules()
	cells, ships := rules.Cells(), p.Fleet.Ships()
	for length := rules.Lengths()[0]; length > 0; length-- {
		for _, ship := range ships {
			if on := ship.Cells(); len(on) == length {
				r.put(slices.Index(cells, on[0]), cellBits)
				r.put(min(on[length-1].Row()-on[0].Row(), 1), 1)
			}
		}
	}

	// A shot is numbered among the cells not yet fired at, in no more bits than
	// they need. That is what keeps the longest duel under 450 characters.
	r.put(int(p.Help), helpBits)
	r.put(len(p.Shots), countBits)
	for _, shot := range p.Shots {
		n := slices.Index(cells, shot)
		r.put(n, bits.Len(uint(len(cells)-1)))
		cells = append(cells[:n], cells[n+1:]...)
	}
}

func (r *row) takePlayer(rules engine.Rules) (p Player, whole bool) {
	name := make([]byte, r.take(nameBits))
	for i := range name {
		name[i] = byte(r.take(8))
	}
	p.Name = TidyName(string(name))

	cells := rules.Cells()
	var ships []*engine.Ship
	for _, length := range rules.Lengths() {
		first := cells[r.take(cellBits)%len(cells)]
		ship, _ := rules.Ship(first, length, r.take(1) == 1) // NewFleet refuses a missing one
		ships = append(ships, ship)
	}
	var err error
	p.Fleet, err = engine.NewFleet(rules, ships)

	p.Help = Help(r.take(helpBits))
	for range min(r.take(countBits), len(cells)) {
		n := r.take(bits.Len(uint(len(cells)-1))) % len(cells)
		p.Shots = append(p.Shots, cells[n])
		cells = append(cells[:n], cells[n+1:]...)
	}
	return p, err == nil
}
