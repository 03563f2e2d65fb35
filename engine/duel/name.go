package duel

import (
	"strings"
	"unicode"

	"battleship/engine/internal/typed"
)

// The most that a name can have. Sixteen letters of any alphabet fit.
const (
	nameCharacters = 16
	nameBytes      = 48
)

// TidyName returns a name as a link holds it: on one line, cut to 16 characters,
// and without the invisible ones that could disguise the sentence round it.
func TidyName(name string) string {
	tidy, characters := "", 0
	for _, r := range strings.Join(typed.Fields(strings.Map(dropInvisible, name), " "), " ") {
		if characters++; characters > nameCharacters || len(tidy+string(r)) > nameBytes {
			break
		}
		tidy += string(r)
	}
	if typed.StripSpace(tidy) == "" {
		return ""
	}
	return strings.TrimSuffix(tidy, " ")
}

// dropInvisible drops control characters and invisible ones, but not the joiners
// and the selector that some scripts and emoji are spelled with.
func dropInvisible(r rune) rune {
	spelling := r == 0x200c || r == 0x200d || r == 0xfe0f
	if unicode.IsControl(r) && !typed.Space(r) || typed.Invisible(r) && !spelling {
		return -1
	}
	return r
}
