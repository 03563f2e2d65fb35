package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"battleship/engine/internal/board"
	"battleship/engine/internal/layouts"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// The characters of a pasted picture of a board, after typed.Upper.
const (
	shipMarks    = "XO1"
	waterMarks   = ".~0·"
	ignoredMarks = " ,;:|+-_[](){}\"'`"
	letters      = "ABCDEFGHIJ"
)

// readPicture reports whether text is a picture of a board, and reads its fleet.
func readPicture(rules Rules, text string) (fleet Fleet, isPicture bool, err error) {
	var bySymbol, byUsualMarks []board.Set
	for _, d := range drawingsIn(rules, text) {
		for symbol, cells := range d {
			if len(d) == 2 && symbol != "" {
				bySymbol = append(bySymbol, cells)
			}
		}
		if ships, ok := d.usualShips(); ok {
			byUsualMarks = append(byUsualMarks, ships)
		}
	}
	if bySymbol != nil {
		fleet, err = onlyFleet(rules, bySymbol)
	}
	// The usual marks have fixed meanings, so they may be mixed, or cover half the board.
	if byUsualMarks != nil && (bySymbol == nil || err != nil) {
		if usual, usualErr := onlyFleet(rules, byUsualMarks); usualErr == nil || bySymbol == nil {
			fleet, err = usual, usualErr
		}
	}
	if bySymbol == nil && byUsualMarks == nil {
		err = pictureFault(rules, text)
		return Fleet{}, err != nil, err
	}
	return fleet, true, err
}

// onlyFleet takes some readings of where the ships are, and returns a fleet if just one of them is.
func onlyFleet(rules Rules, readings []board.Set) (fleet Fleet, err error) {
	// If none is a fleet, the rarer symbol was probably meant for the ships.
	slices.SortFunc(readings, func(a, b board.Set) int { return cmp.Or(a.Len()-b.Len(), a.First()-b.First()) })
	fleets := 0
	for i, cells := range readings {
		if slices.Contains(readings[:i], cells) {
			continue
		}
		found, why := fleetOn(rules, cells)
		isFleet := why == nil || MessageOf(why).Key() == "picture-ambiguous"
		if isFleet {
			fleets++
		}
		if isFleet || i == 0 {
			fleet, err = found, why
		}
	}
	if fleets > 1 {
		return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-two-fleets"))
	}
	return fleet, err
}

// fleetOn returns the one fleet that covers some cells and no others.
func fleetOn(rules Rules, cells board.Set) (Fleet, error) {
	p := layouts.Within(rules.board(), rules.spec().ships, cells, cells)
	needed := 0
	for _, length := range rules.Lengths() {
		needed += length
	}
	if cells.Len() != needed {
		return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-cell-count", "count", cells.Len(), "wanted", needed))
	}
	switch p.Count().Layouts {
	case 0:
		return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-wrong-ships", "ships", message.Ships(rules, rules.Lengths())))
	case 1:
		return Fleet{rules, p.DrawCounted(rand.New(rand.NewPCG(0, 0)))}, nil
	}
	return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-ambiguous"))
}
