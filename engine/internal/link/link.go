// Package link writes bytes as the code of a link, and reads them back.
//
// A code is a letter, a version digit, and bytes in base 32, as docs/formats.md
// describes. The bytes are a checksum and then the body, masked by a stream that
// the checksum starts. The mask stops a glance, and nothing more.
package link

import (
	"strings"

	"battleship/engine/internal/typed"
)

const (
	alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	headSize = 2
	sumBytes = 3
)

// Checksum is the 32-bit FNV-1a hash, which any one wrong byte changes.
func Checksum(data []byte) uint32 {
	hash := uint32(2166136261)
	for _, b := range data {
		hash = (hash ^ uint32(b)) * 16777619
	}
	return hash
}

// Write returns the code for a body. The head is its letter and version.
func Write(head string, body []byte) string {
	sum := Checksum(body)
	data := append([]byte{byte(sum >> 16), byte(sum >> 8), byte(sum)}, body...)
	mask(data)

	code := []byte(head)
	for _, digit := range Regroup(append(data, 0), 8, 5)[:(len(data)*8+4)/5] {
		code = append(code, alphabet[digit])
	}
	return string(code)
}

// Read returns the body of a tidy code, or nil unless Write made that code.
func Read(code string) []byte {
	digits := []byte(code[min(headSize, len(code)):])
	for i, char := range digits {
		digits[i] = byte(strings.IndexByte(alphabet, char)) & 31
	}
	data := Regroup(digits, 5, 8)
	if len(data) <= sumBytes {
		return nil
	}
	mask(data)
	if body := data[sumBytes:]; Write(code[:headSize], body) == code {
		return body
	}
	return nil
}

// Tidy returns the code that begins some text, in small letters, without
// whatever a sentence or a chat app has left after it.
func Tidy(text string) string {
	code := typed.Lower(typed.Trim(typed.Clean(text), ""))
	if end := strings.IndexFunc(code, func(r rune) bool { return !typed.Letter(r) && !typed.Digit(r) }); end >= 0 {
		return code[:end]
	}
	return code
}

// IsNewer reports whether a tidy code has a head's letter, and a later version.
func IsNewer(code, head string) bool {
	return len(code) >= headSize && code[0] == head[0] && head[1] < code[1] && code[1] <= '9'
}

// mask hides the bytes after the checksum, or shows them again.
func mask(data []byte) {
	state := Checksum(data[:sumBytes])
	for i := sumBytes; i < len(data); i++ {
		state = state*1664525 + 1013904223
		data[i] ^= byte(state >> 24)
	}
}

// Regroup reads groups of bits, high bit first, as whole groups of another size.
func Regroup(groups []byte, from, to int) []byte {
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
