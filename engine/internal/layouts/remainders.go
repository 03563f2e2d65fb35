package layouts

import "battleship/engine/internal/board"

// remainders numbers every remainder of a fleet, in mixed radix. Placing a ship then
// subtracts a constant, and a set of remainders is a bitboard.
//
// A fleet can have 243, which is more than a bitboard holds. The ships of its
// longest length are then omitted, and the sweep's nodes count them instead.
// That leaves under 128.
type remainders struct {
	step    [MaxLength + 1]int       // what a ship of each length counts for
	with    [MaxLength + 1]board.Set // the remainders that have one; for water and the omitted length, all
	full    int                      // the whole fleet
	omitted int                      // a length, or 0

	// fitting[n] is the remainders whose board.Board.Need is at most n.
	fitting []board.Set
}

func numberRemainders(b board.Board, ships ShipCounts) (r remainders) {
	count := 1
	for length := 1; length <= MaxLength; length++ {
		switch kinds := int(ships[length]) + 1; {
		case kinds == 1:
		case count*kinds >= board.Size: // At exactly Size, a step could be 64, too far for Set.Lsh.
			r.omitted = length
		default:
			r.step[length] = count
			count *= kinds
		}
	}
	r.full = count - 1
	r.fitting = make([]board.Set, b.Room(b.Cells)+1)
	for n := range count {
		need := 0
		for length, step := range r.step {
			left := 0
			if step > 0 {
				left = n / step % (int(ships[length]) + 1)
			}
			if left > 0 || length == 0 || length == r.omitted {
				r.with[length] = r.with[length].Or(board.Only(n))
			}
			need += left * b.Need(length)
		}
		if need < len(r.fitting) {
			r.fitting[need] = r.fitting[need].Or(board.Only(n))
		}
	}
	for room := 1; room < len(r.fitting); room++ {
		r.fitting[room] = r.fitting[room].Or(r.fitting[room-1])
	}
	return r
}
