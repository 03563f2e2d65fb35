package game

import (
	"battleship/engine"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// The body of a packed game is the rules, the fleet, the number of shots, and each shot's
// cell by its number in reading order.
const (
	packedGameHead = "g1"
	cellBits       = 7
)

// Pack returns a solo game in a third of the letters of its save, for keeping it long.
// Mini is refused, since its shots can repeat without end.
func (g *Game) Pack() (string, error) {
	if _, battle := g.Level(); battle || g.Friends() || g.Rules() == engine.Mini {
		return "", ErrBadSetup
	}
	_, cols := g.Rules().Size()
	b := link.BitsOf(append(link.PackRules(g.Rules().Spelling()), g.Target(Player).Pack()...))
	b.Put(g.Shots(), cellBits)
	for _, shot := range g.Log() {
		b.Put(shot.Cell.Row()*cols+shot.Cell.Col(), cellBits)
	}
	return link.Write(packedGameHead, b.Bytes()), nil
}

// Unpack undoes Pack.
func Unpack(code string) (*Game, error) {
	if g := unpack(link.Read(code)); g != nil {
		if again, _ := g.Pack(); again == code {
			return g, nil
		}
	}
	return nil, refusal.New(ErrBadSave, message.New("save-damaged"))
}

// unpack returns the game that a body spells, or nil.
func unpack(body []byte) *Game {
	spelling, rest := link.UnpackRules(body)
	rules, err := engine.ParseRules(spelling)
	if err != nil {
		return nil
	}
	b := link.BitsOf(rest)
	fleet, _ := engine.UnpackFleet(rules, b.TakeBytes(len(rules.Lengths())))
	g, err := NewSolo(fleet)
	if err != nil {
		return nil
	}
	cells := rules.Cells()
	for range b.Take(cellBits) {
		n := b.Take(cellBits)
		if n >= len(cells) {
			return nil
		}
		if _, err := g.Shoot(cells[n].String()); err != nil {
			return nil
		}
	}
	return g
}
