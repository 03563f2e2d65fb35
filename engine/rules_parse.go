package engine

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"battleship/engine/internal/layouts"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// The limits of a board's width and height.
const shortestSide, longestSide = 4, 10

var (
	touchWords = []string{noTouch: "apart", cornerTouch: "corners", anyTouch: "touching"}
	turnWords  = []string{alternateTurn: "alternate", againTurn: "again", salvoTurn: "salvo"}
)

// ParseRules reads a name, which is "mini", "classic", "five-ships", "9x9", "8x8",
// "junior" or "salvo", or rules spelled out as COLUMNSxROWS/lengths/touch/turn:
//
//	7x5/3-2-2-1/corners/again
//
// Each side is from 4 to 10. There are one to ten ships, each of 1 to 5 cells.
// Touch is "apart", "corners" or "touching", and the turn is "again",
// "alternate" or "salvo". Anything else is refused with ErrUnknownRules, and so
// are rules whose fleet cannot fit.
func ParseRules(text string) (Rules, error) {
	if err := refusal.CheckLength(text); err != nil {
		return Rules{}, err
	}
	word := strings.ReplaceAll(typed.Lower(typed.StripSpace(text)), "×", "x")
	if word == miniName {
		return Mini, nil
	}
	for i, p := range presets {
		if word == p.name {
			return presetRules[i], nil
		}
	}
	if strings.Count(word, "/") != 3 {
		return Rules{}, refusal.New(ErrUnknownRules, message.New("rules-unknown", "text", typed.Excerpt(text)))
	}
	parts, err := readSpelling(word)
	if err != nil {
		return Rules{}, err
	}
	if rules := (Rules{parts}); rules.fit() {
		return rules, nil
	}
	return Rules{}, refusal.New(ErrUnknownRules, whyNoFit(parts))
}

func whyNoFit(p parts) Message {
	cols, rows := int(p.cols), int(p.rows)
	switch p.touch {
	case noTouch:
		return message.New("rules-no-fit-apart", "cols", cols, "rows", rows)
	case cornerTouch:
		return message.New("rules-no-fit-corners", "cols", cols, "rows", rows)
	}
	return message.New("rules-no-fit-touching", "cols", cols, "rows", rows)
}

// readSpelling takes four tidy parts with slashes between them.
func readSpelling(spelling string) (p parts, err error) {
	words := strings.Split(spelling, "/")
	size, lengths, touchWord, turnWord := words[0], words[1], words[2], words[3]

	across, down, _ := strings.Cut(size, "x")
	cols := typed.Number(across)
	rows := typed.Number(down)
	if min(cols, rows) < shortestSide || max(cols, rows) > longestSide {
		return p, refusal.New(ErrUnknownRules, message.New("rules-bad-size", "text", typed.Excerpt(size)))
	}
	p.rows, p.cols = uint8(rows), uint8(cols)

	ships := strings.Split(lengths, "-")
	if lengths == "" || len(ships) > layouts.MaxShips {
		return p, refusal.New(ErrUnknownRules, message.New("rules-bad-ship-count"))
	}
	for _, ship := range ships {
		length := typed.Number(ship)
		if length < 1 || length > layouts.MaxLength {
			return p, refusal.New(ErrUnknownRules, message.New("rules-bad-length", "text", typed.Excerpt(ship)))
		}
		p.ships[length]++
	}

	near, turnIndex := slices.Index(touchWords, touchWord), slices.Index(turnWords, turnWord)
	if near < 0 {
		return p, refusal.New(ErrUnknownRules, message.New("rules-bad-touch", "text", typed.Excerpt(touchWord)))
	}
	if turnIndex < 0 {
		return p, refusal.New(ErrUnknownRules, message.New("rules-bad-turn", "text", typed.Excerpt(turnWord)))
	}
	p.touch, p.turn = touch(near), turn(turnIndex)
	return p, nil
}

// Spelling returns the rules spelled out, as ParseRules reads them. Unlike a
// name, it never changes. Mini has only its name.
func (r Rules) Spelling() string {
	if r.isMini() {
		return miniName
	}
	p := r.parts
	size := strconv.Itoa(int(p.cols)) + "x" + strconv.Itoa(int(p.rows))
	var lengths []string
	for _, length := range r.Lengths() {
		lengths = append(lengths, strconv.Itoa(length))
	}
	return size + "/" + strings.Join(lengths, "-") + "/" + touchWords[p.touch] + "/" + turnWords[p.turn]
}

// knownToFit caches the latest rules whose fleets were found to fit. A page parses its
// rules at every shot, and finding that out can take a search.
var knownToFit struct {
	sync.Mutex
	rules [32]Rules
	next  int
}

func (r Rules) fit() bool {
	knownToFit.Lock()
	known := slices.Contains(presetRules[:], r) || slices.Contains(knownToFit.rules[:], r)
	knownToFit.Unlock()
	if known || !r.layouts().Fits() {
		return known
	}
	knownToFit.Lock()
	defer knownToFit.Unlock()
	knownToFit.rules[knownToFit.next] = r
	knownToFit.next = (knownToFit.next + 1) % len(knownToFit.rules)
	return true
}
