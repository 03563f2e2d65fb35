package link

import (
	"slices"
	"strconv"
	"strings"

	"battleship/engine/internal/typed"
)

// rulesBytes is the size of packed rules. They are these numbers, of four bits
// each: the columns, the rows, how many ships there are of each length from 5
// down to 1, the touch and the turn, and a zero to fill the last byte.
const rulesBytes = 5

var (
	touches = []string{"apart", "corners", "touching"}
	turns   = []string{"alternate", "again"}
)

// PackRules returns the bytes for some rules, spelled out tidily.
func PackRules(spelling string) []byte {
	words := strings.Split(spelling, "/")
	across, down, _ := strings.Cut(words[0], "x")
	cols := typed.Number(across)
	rows := typed.Number(down)
	numbers := []byte{byte(cols), byte(rows)}
	for length := 5; length > 0; length-- {
		numbers = append(numbers, byte(strings.Count(words[1], strconv.Itoa(length))))
	}
	numbers = append(numbers, byte(slices.Index(touches, words[2])), byte(slices.Index(turns, words[3])), 0)
	return Regroup(numbers, 4, 8)
}

// UnpackRules spells out the rules that begin some bytes, for the engine to
// check. If they are not rules at all, the spelling is empty.
func UnpackRules(data []byte) (spelling string, rest []byte) {
	if len(data) < rulesBytes {
		return "", nil
	}
	numbers := Regroup(data[:rulesBytes], 8, 4)
	touch, turn := int(numbers[7]), int(numbers[8])
	if touch >= len(touches) || turn >= len(turns) {
		return "", nil
	}
	var lengths []string
	for length := 5; length > 0; length-- {
		for range numbers[7-length] {
			lengths = append(lengths, strconv.Itoa(length))
		}
	}
	size := strconv.Itoa(int(numbers[0])) + "x" + strconv.Itoa(int(numbers[1]))
	return size + "/" + strings.Join(lengths, "-") + "/" + touches[touch] + "/" + turns[turn], data[rulesBytes:]
}
