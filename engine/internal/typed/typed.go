// Package typed tidies text as people type it.
//
// It does by hand what package unicode would do, whose tables would add more
// to the download than all of the rules.
package typed

import (
	"strconv"
	"unicode/utf8"
)

// Limit is the most characters that any input may have.
const Limit = 4096

// TooLongDetail tells a player of the Limit.
const TooLongDetail = "The text is over 4,096 characters long."

// TooLong reports whether text is over the Limit, without reading much more.
func TooLong(text string) bool {
	return len(text) > Limit*utf8.UTFMax || utf8.RuneCountInString(text) > Limit
}

// Space reports whether r is white space of any kind, or a byte-order mark.
func Space(r rune) bool {
	switch r {
	case ' ', 0x85, 0xa0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff:
		return true
	}
	return '\t' <= r && r <= '\r' || 0x2000 <= r && r <= 0x200a
}

// Fold maps the forms of a character to one: an ASCII capital for a letter,
// ASCII for a full-width form, a hyphen for a dash, a space for white space.
func Fold(r rune) rune {
	if 0xff01 <= r && r <= 0xff5e {
		r -= 0xff01 - '!'
	}
	switch {
	case 'a' <= r && r <= 'z':
		return r - 'a' + 'A'
	case r == '–' || r == '—':
		return '-'
	case r == '。':
		return '.'
	case Space(r):
		return ' '
	}
	return r
}

// Trim cuts white space off both ends of text, and off its end also every
// character that folds to one of those in trailing.
func Trim(text, trailing string) string {
	start, end := len(text), 0
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		if !Space(r) {
			start = min(start, i)
			if !among(r, trailing) {
				end = i + size
			}
		}
		i += size
	}
	return text[min(start, end):end]
}

// Split cuts text at every character that folds to one of the separators.
// The pieces keep their spelling, so that an error can quote them.
func Split(text, separators string) []string {
	var pieces []string
	start := 0
	for i, r := range text {
		if among(r, separators) {
			pieces = append(pieces, text[start:i])
			start = i + utf8.RuneLen(r)
		}
	}
	return append(pieces, text[start:])
}

// Upper folds every character of text.
func Upper(text string) string {
	runes := []rune(text)
	for i, r := range runes {
		runes[i] = Fold(r)
	}
	return string(runes)
}

func among(r rune, set string) bool {
	r = Fold(r)
	for _, member := range set {
		if r == member {
			return true
		}
	}
	return false
}

// Quote returns a piece of input for an error to show, cut short if long.
func Quote(piece string) string {
	const most = 32
	runes := []rune(piece)
	if len(runes) > most {
		runes = append(runes[:most], '…')
	}
	for i, r := range runes {
		if r < ' ' && !Space(r) {
			runes[i] = utf8.RuneError
		}
	}
	return "“" + string(runes) + "”"
}

// CodePoint returns the Unicode name of r, such as U+0412, which tells apart
// characters that look alike.
func CodePoint(r rune) string {
	hex := Upper(strconv.FormatInt(int64(r), 16))
	return "U+" + "0000"[min(len(hex), 4):] + hex
}

// Name returns the nth of some names, or "unknown" if there are not so many.
func Name[N ~uint8](n N, names ...string) string {
	if int(n) >= len(names) {
		return "unknown"
	}
	return names[n]
}
