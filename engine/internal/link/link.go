// Package link writes bytes as the code of a link, and reads them back.
//
// A code is a letter, a version digit, and bytes in base 32, as docs/formats.md
// describes. The bytes are a checksum and then the body, masked by a stream that
// the checksum starts. The mask keeps a fleet from being read at a glance, but is
// not encryption.
package link

import (
	"encoding/base32"
	"hash/fnv"
	"strconv"
	"strings"

	"battleship/engine/internal/typed"
)

const (
	headSize = 2
	sumBytes = 3
)

var encoding = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

// Checksum is the 32-bit FNV-1a hash, which any one wrong byte changes.
func Checksum(data []byte) uint32 {
	hash := fnv.New32a()
	hash.Write(data)
	return hash.Sum32()
}

// Write returns the code for a body. The head is its letter and version.
func Write(head string, body []byte) string {
	sum := Checksum(body)
	data := append([]byte{byte(sum >> 16), byte(sum >> 8), byte(sum)}, body...)
	mask(data)
	return head + encoding.EncodeToString(data)
}

// Read returns the body of a tidy code, or nil unless Write made that code.
func Read(code string) []byte {
	data, err := encoding.DecodeString(code[min(headSize, len(code)):])
	if err != nil || len(data) <= sumBytes {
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

// Find returns the tidy code with a head's letter that follows a # in some text, or
// else that is a word of it, or "". An address may be percent-encoded.
func Find(text string, letter byte) string {
	text = unescape(text)
	for _, piece := range append(typed.Split(text, "#")[1:], typed.Fields(text, ` "'([<“„«‘`+"`")...) {
		if code := Tidy(piece); len(code) >= headSize && code[0] == letter && typed.Digit(rune(code[1])) {
			return code
		}
	}
	return ""
}

// unescape turns each %XX of an address into its byte.
func unescape(text string) string {
	var bytes []byte
	for i := 0; i < len(text); i++ {
		next := text[i]
		if next == '%' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				next, i = byte(n), i+2
			}
		}
		bytes = append(bytes, next)
	}
	return string(bytes)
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
