package board

import "math/bits"

// Size is how many members a Set can have: the numbers 0 to Size-1.
const Size = 128

// A Set is a bitboard. Its members are usually the indices of cells.
type Set struct{ lo, hi uint64 }

// Only returns the set whose one member is i.
func Only(i int) Set {
	// Go shifts by 64 or more to zero, and i-64 wraps round to such a count.
	return Set{1 << uint(i), 1 << uint(i-64)}
}

func (s Set) Or(t Set) Set          { return Set{s.lo | t.lo, s.hi | t.hi} }
func (s Set) And(t Set) Set         { return Set{s.lo & t.lo, s.hi & t.hi} }
func (s Set) Minus(t Set) Set       { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s Set) Empty() bool           { return s.lo|s.hi == 0 }
func (s Set) Intersects(t Set) bool { return s.lo&t.lo|s.hi&t.hi != 0 }
func (s Set) Contains(t Set) bool   { return t.lo&^s.lo|t.hi&^s.hi == 0 }
func (s Set) Has(i int) bool        { return s.Intersects(Only(i)) }
func (s Set) Len() int              { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// Lsh shifts the bits left: it adds n to every member, for n from 0 to 63.
func (s Set) Lsh(n int) Set {
	return Set{s.lo << (n & 63), s.hi<<(n&63) | s.lo>>1>>(^n&63)}
}

// Rsh shifts the bits right: it subtracts n from every member, for n from 0 to 63.
func (s Set) Rsh(n int) Set {
	return Set{s.lo>>(n&63) | s.hi<<1<<(^n&63), s.hi >> (n & 63)}
}

// First returns the least member, or Size if there is none.
func (s Set) First() int {
	if s.lo != 0 {
		return bits.TrailingZeros64(s.lo)
	}
	return 64 + bits.TrailingZeros64(s.hi)
}

// Rest returns s without its least member.
func (s Set) Rest() Set {
	if s.lo != 0 {
		return Set{s.lo & (s.lo - 1), s.hi}
	}
	return Set{0, s.hi & (s.hi - 1)}
}

// Rank counts the members less than i.
func (s Set) Rank(i int) int {
	if i < 64 {
		return bits.OnesCount64(s.lo & (1<<(i&63) - 1))
	}
	return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi&(1<<(i&63)-1))
}

// Nth returns the member whose Rank is n. It has no branch, since the odds
// sampler asks at random and would have half of them mispredicted.
func (s Set) Nth(n int) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	low := bits.OnesCount64(s.lo)
	upper := (low - n - 1) >> 63 // every bit set if the member is in hi
	word := s.lo ^ (s.lo^s.hi)&uint64(upper)
	n -= low & upper

	// Byte i of sums counts the members in bytes 0 to i of word. The bytes
	// whose sum is at most n come before the member.
	sums := word - word>>1&0x5555555555555555
	sums = sums&0x3333333333333333 + sums>>2&0x3333333333333333
	sums = (sums + sums>>4) & 0x0f0f0f0f0f0f0f0f * ones
	skip := 8 * bits.OnesCount64(((uint64(n)*ones|highs)-sums)&highs) & 63
	n -= int(uint8(sums << 8 >> skip))
	return 64&upper + skip + int(nthInByte[uint8(word>>skip)][n&7])
}

var nthInByte = func() (table [256][8]uint8) {
	for b := range table {
		for n, rest := 0, uint8(b); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[b][n] = uint8(bits.TrailingZeros8(rest))
		}
	}
	return table
}()

// Hash mixes all of the set into 32 bits.
func (s Set) Hash() uint32 {
	h := s.lo*0x9e3779b97f4a7c15 + s.hi*0xbf58476d1ce4e5b9
	return uint32((h ^ h>>32) * 0x94d049bb133111eb >> 32)
}
