package game

import (
	"slices"
	"strings"

	"battleship/engine"
	"battleship/engine/internal/typed"
)

// A Challenge is a fleet for a friend to sink.
type Challenge struct {
	Fleet engine.Fleet
	Score int // the shots to beat, or 0 for none
}

// A code is "c", a version digit, and bytes in base 32, as docs/formats.md
// describes. The bytes are a checksum, then the rules, the score and the ships,
// masked by a stream that the checksum starts. The mask stops a glance, and
// nothing more. Version 1 numbers the rules, and version 2 spells them out.
const (
	codeVersion  = '2'
	codeAlphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	sumBytes     = 3
	scoreBytes   = 3
)

// Code returns the challenge in letters and digits, for ParseChallenge.
func (c Challenge) Code() (string, error) {
	if len(c.Fleet.Ships()) == 0 || !c.hasPossibleScore() {
		return "", refuse(ErrBadSetup, "A challenge needs a fleet, and a score that a game can have.")
	}
	return c.encode(), nil
}

func (c Challenge) hasPossibleScore() bool {
	rules := c.Fleet.Rules()
	fewest, most := 0, len(rules.Cells())
	for _, length := range rules.Lengths() {
		fewest += length
	}
	if rules == engine.Mini {
		most += maxShots
	}
	return c.Score == 0 || fewest <= c.Score && c.Score <= most
}

func (c Challenge) encode() string {
	rules, ships := c.Fleet.Rules(), c.Fleet.Ships()
	version, body := packRules(rules)
	body = append(body, byte(c.Score>>16), byte(c.Score>>8), byte(c.Score))
	_, cols := rules.Size()
	for length := rules.Lengths()[0]; length > 0; length-- {
		for _, ship := range ships {
			if cells := ship.Cells(); len(cells) == length {
				first := cells[0]
				down := min(cells[length-1].Row()-first.Row(), 1)
				body = append(body, byte((first.Row()*cols+first.Col())*2+down))
			}
		}
	}
	sum := checksum(body)
	data := append([]byte{byte(sum >> 16), byte(sum >> 8), byte(sum)}, body...)
	mask(data)

	code := []byte{'c', version}
	for _, digit := range regroup(append(data, 0), 8, 5)[:(len(data)*8+4)/5] {
		code = append(code, codeAlphabet[digit])
	}
	return string(code)
}

// ParseChallenge reads a code in any letter case, and ignores whatever a
// sentence or a chat app has left after it. A score that no game can have is left out.
func ParseChallenge(code string) (Challenge, error) {
	if err := checkLength(code); err != nil {
		return Challenge{}, err
	}
	code = typed.Upper(typed.Trim(typed.Clean(code), ""))
	if end := strings.IndexFunc(code, func(r rune) bool { return !typed.Letter(r) && !typed.Digit(r) }); end >= 0 {
		code = code[:end]
	}
	if len(code) > 1 && code[0] == 'C' && codeVersion < code[1] && code[1] <= '9' {
		return Challenge{}, refuse(ErrBadLink, "This challenge is from a newer version of Battleship. Reload to get it.")
	}
	// Writing the challenge out again checks the prefix and any spare bits.
	c := decode(code)
	if len(c.Fleet.Ships()) == 0 || typed.Upper(c.encode()) != code {
		return Challenge{}, refuse(ErrBadLink, "This challenge link is cut short or damaged. Ask for the whole link again.")
	}
	if !c.hasPossibleScore() {
		c.Score = 0
	}
	return c, nil
}

// decode returns the challenge that a code spells, or the zero one.
func decode(code string) Challenge {
	digits, alphabet := []byte(code[min(2, len(code)):]), []byte(typed.Upper(codeAlphabet))
	for i, char := range digits {
		digits[i] = byte(slices.Index(alphabet, char)) & 31
	}
	data := regroup(digits, 5, 8)
	if len(data) <= sumBytes {
		return Challenge{}
	}
	mask(data)
	if checksum(data[sumBytes:])&(1<<24-1) != uint32(bigEndian(data[:sumBytes])) {
		return Challenge{}
	}
	rules, rest, ok := unpackRules(code[1], data[sumBytes:])
	if !ok || len(rest) != scoreBytes+len(rules.Lengths()) {
		return Challenge{}
	}
	_, cols := rules.Size()
	var berths []berth
	for i, length := range rules.Lengths() {
		ship := int(rest[scoreBytes+i])
		berths = append(berths, berth{ship / 2 / cols, ship / 2 % cols, ship % 2, length})
	}
	fleet, _ := fleetAt(rules, berths)
	return Challenge{fleet, bigEndian(rest[:scoreBytes])}
}

func bigEndian(data []byte) (n int) {
	for _, b := range data {
		n = n<<8 | int(b)
	}
	return n
}

// mask hides the bytes after the checksum, or shows them again.
func mask(data []byte) {
	state := checksum(data[:sumBytes])
	for i := sumBytes; i < len(data); i++ {
		state = state*1664525 + 1013904223
		data[i] ^= byte(state >> 24)
	}
}

// regroup reads groups of bits, high bit first, as whole groups of another size.
func regroup(groups []byte, from, to int) []byte {
	var out []byte
	bits, count := 0, 0
	for _, group := range groups {
		bits, count = bits<<from|int(group), count+from
		for ; count >= to; count -= to {
			out = append(out, byte(bits>>(count-to)&(1<<to-1)))
		}
	}
	return out
}
