package layouts

import "battleship/engine/internal/board"

// musters numbers those that a fleet can be left with, in mixed radix. Placing
// a ship then subtracts a constant, and a set of musters is a bitboard.
//
// A fleet can have 243, which is more than a bitboard holds. The ships of its
// longest length are then left out, and the sweep's nodes count them instead.
// That leaves under 128.
type musters struct {
	step  [MaxLength + 1]int       // what a ship of each length counts for
	with  [MaxLength + 1]board.Set // the musters that have one; for water and ships left out, all
	full  int
	apart int // the length that is left out, or 0

	// fitting[n] is the musters that need at most n of board.Board.Room.
	fitting []board.Set
}

func numberMusters(b board.Board, ships Muster) (m musters) {
	count := 1
	for length := 1; length <= MaxLength; length++ {
		switch kinds := int(ships[length]) + 1; {
		case kinds == 1:
		case count*kinds >= board.Size: // At just that size, a step could be too long for a shift.
			m.apart = length
		default:
			m.step[length] = count
			count *= kinds
		}
	}
	m.full = count - 1
	m.fitting = make([]board.Set, b.Room(b.Cells)+1)
	for n := range count {
		need := 0
		for length, step := range m.step {
			left := 0
			if step > 0 {
				left = n / step % (int(ships[length]) + 1)
			}
			if left > 0 || length == 0 || length == m.apart {
				m.with[length] = m.with[length].Or(board.Only(n))
			}
			need += left * b.Need(length)
		}
		if need < len(m.fitting) {
			m.fitting[need] = m.fitting[need].Or(board.Only(n))
		}
	}
	for room := 1; room < len(m.fitting); room++ {
		m.fitting[room] = m.fitting[room].Or(m.fitting[room-1])
	}
	return m
}
