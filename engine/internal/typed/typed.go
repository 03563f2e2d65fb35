// Package typed tidies text as people type it.
package typed

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limit is the most characters that any input may have.
const Limit = 4096

// TooLong reports whether text is over the Limit, without reading much more.
func TooLong(text string) bool {
	return len(text) > Limit*utf8.UTFMax || utf8.RuneCountInString(text) > Limit
}

// Space reports whether r is white space of any kind, or a byte-order mark.
func Space(r rune) bool { return unicode.IsSpace(r) || r == 0xfeff }

// Invisible reports whether r is one that chat apps and editors add unseen: a
// soft hyphen, a joiner, a mark of direction, or a selector of a character's form.
func Invisible(r rune) bool {
	switch r {
	case 0xad, 0x34f, 0x61c, 0x180e:
		return true
	}
	return 0x200b <= r && r <= 0x200f || 0x202a <= r && r <= 0x202e || 0x2060 <= r && r <= 0x2069 || 0xfe00 <= r && r <= 0xfe0f
}

// Dash reports whether r is a hyphen, a dash or a minus sign of any kind.
func Dash(r rune) bool {
	switch r {
	case '-', 0x2d7, 0x58a, 0x5be, 0x2043, 0x2212, 0x2500, 0x2796, 0x2e3a, 0x2e3b, 0x30fc, 0xfe31, 0xfe32, 0xfe58, 0xfe63, 0xff0d, 0xff70:
		return true
	}
	return 0x2010 <= r && r <= 0x2015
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
	case Dash(r):
		return '-'
	case r == '。':
		return '.'
	case Space(r):
		return ' '
	}
	return r
}

// Clean leaves out what is invisible, and makes every dash a hyphen.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case Invisible(r):
			return -1
		case Dash(r):
			return '-'
		}
		return r
	}, text)
}

// StripSpace is Clean, and leaves out white space too.
func StripSpace(text string) string { return strings.Join(Fields(Clean(text), " "), "") }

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

// Fields is Split without the empty pieces.
func Fields(text, separators string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return among(r, separators) })
}

// Lines returns the lines of text that are not blank.
func Lines(text string) []string {
	lines := strings.FieldsFunc(text, isLineBreak)
	return slices.DeleteFunc(lines, func(line string) bool { return Trim(line, "") == "" })
}

// AllLines returns every line of text, so that they can be numbered.
func AllLines(text string) []string {
	text = strings.Map(func(r rune) rune {
		if isLineBreak(r) {
			return '\n'
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
	return strings.Split(text, "\n")
}

func isLineBreak(r rune) bool {
	return '\n' <= r && r <= '\r' || r == 0x85 || r == 0x2028 || r == 0x2029
}

// Letter and Digit report whether a character folds to an ASCII letter, or digit.
func Letter(r rune) bool { return 'A' <= Fold(r) && Fold(r) <= 'Z' }
func Digit(r rune) bool  { return '0' <= Fold(r) && Fold(r) <= '9' }

// Number reads plain digits, and gives 0 for anything else. It stops at about a billion.
func Number(text string) int {
	n, _ := strconv.ParseUint(text, 10, 30)
	return int(n)
}

// Lower folds every character of text, but makes letters small.
func Lower(text string) string {
	return strings.Map(func(r rune) rune {
		if Letter(r) {
			return Fold(r) - 'A' + 'a'
		}
		return Fold(r)
	}, text)
}

// Upper folds every character of text, which makes letters capitals.
func Upper(text string) string { return strings.Map(Fold, text) }

func among(r rune, set string) bool { return strings.ContainsRune(set, Fold(r)) }

// Excerpt returns a piece of input for a refusal to quote, cut short if long.
func Excerpt(piece string) string {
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
	return string(runes)
}

// Name returns the nth of some names, or "unknown" if there are not so many.
func Name[N ~uint8](n N, names ...string) string {
	if int(n) >= len(names) {
		return "unknown"
	}
	return names[n]
}
