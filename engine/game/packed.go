package game

import (
	"slices"
	"strconv"
	"strings"

	"battleship/engine"
)

// In version 2 of a challenge code, rules are these numbers, of four bits each:
// the columns, the rows, how many ships there are of each length from 5 down to
// 1, the touch and the turn, and a zero to fill the last byte.
const packedBytes = 5

var (
	packedTouch = []string{"apart", "corners", "touching"}
	packedTurn  = []string{"alternate", "again"}
)

// packRules returns the earliest version of a code that can hold some rules, and their bytes in it.
func packRules(rules engine.Rules) (version byte, packed []byte) {
	if i := slices.Index(firstRules[:], rules); i >= 0 {
		return '1', []byte{byte(i)}
	}
	rows, cols := rules.Size()
	words := strings.Split(rules.Spelling(), "/")
	numbers := []byte{byte(cols), byte(rows), 7: byte(slices.Index(packedTouch, words[2])), byte(slices.Index(packedTurn, words[3])), 0}
	for _, length := range rules.Lengths() {
		numbers[7-length]++
	}
	return '2', regroup(numbers, 4, 8)
}

// unpackRules reads the rules that begin some bytes, and returns the bytes after them.
func unpackRules(version byte, data []byte) (rules engine.Rules, rest []byte, ok bool) {
	if version == '1' && int(data[0]) < len(firstRules) {
		return firstRules[data[0]], data[1:], true
	}
	if version != '2' || len(data) < packedBytes {
		return rules, nil, false
	}
	numbers := regroup(data[:packedBytes], 8, 4)
	touch, turn := int(numbers[7]), int(numbers[8])
	if touch >= len(packedTouch) || turn >= len(packedTurn) {
		return rules, nil, false
	}
	lengths := ""
	for length := 1; length <= 5; length++ {
		lengths += strings.Repeat("-"+strconv.Itoa(length), int(numbers[7-length]))
	}
	size := strconv.Itoa(int(numbers[0])) + "x" + strconv.Itoa(int(numbers[1]))
	// Rules are checked in one place, which takes them spelled out.
	rules, err := engine.ParseRules(size + "/" + strings.TrimPrefix(lengths, "-") + "/" + packedTouch[touch] + "/" + packedTurn[turn])
	return rules, data[packedBytes:], err == nil
}
