package link

import (
	"slices"
	"strconv"
	"strings"

	"battleship/engine/internal/typed"
)

// Packed rules are these numbers: the columns, the rows, how many ships there are
// of each length from 5 down to 1, the touch and the turn. Zeros fill the last byte.
const (
	numberBits = 4
	rulesBytes = 5
)

var (
	touches = []string{"apart", "corners", "touching"}
	turns   = []string{"alternate", "again", "salvo"}
)

// PackRules returns the bytes for some rules, spelled out tidily.
func PackRules(spelling string) []byte {
	words := strings.Split(spelling, "/")
	across, down, _ := strings.Cut(words[0], "x")
	var b Bits
	b.Put(typed.Number(across), numberBits)
	b.Put(typed.Number(down), numberBits)
	for length := 5; length > 0; length-- {
		b.Put(strings.Count(words[1], strconv.Itoa(length)), numberBits)
	}
	b.Put(slices.Index(touches, words[2]), numberBits)
	b.Put(slices.Index(turns, words[3]), numberBits)
	return b.Bytes()
}

// UnpackRules spells out the rules that begin some bytes, for the engine to
// check. If they are not rules at all, the spelling is empty.
func UnpackRules(data []byte) (spelling string, rest []byte) {
	if len(data) < rulesBytes {
		return "", nil
	}
	b := BitsOf(data[:rulesBytes])
	size := strconv.Itoa(b.Take(numberBits)) + "x" + strconv.Itoa(b.Take(numberBits))
	var lengths []string
	for length := 5; length > 0; length-- {
		for range b.Take(numberBits) {
			lengths = append(lengths, strconv.Itoa(length))
		}
	}
	touch, turn := b.Take(numberBits), b.Take(numberBits)
	if touch >= len(touches) || turn >= len(turns) {
		return "", nil
	}
	return size + "/" + strings.Join(lengths, "-") + "/" + touches[touch] + "/" + turns[turn], data[rulesBytes:]
}
