package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"battleship/engine/internal/board"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// A drawing is a board in two symbols, and the cells that hold each. A blank cell's symbol is "".
type drawing map[string]board.Set

// readSymbols reads a picture in any two symbols. It tries every way to cut the
// text into the board's cells, with each symbol as the ships, and takes a fleet
// only if there is just one. It reports whether the text is such a picture at all.
func readSymbols(rules Rules, text string) (fleet Fleet, isDrawing bool, err error) {
	var candidates []board.Set
	for _, d := range drawingsIn(rules, text) {
		for symbol, cells := range d {
			if symbol != "" && !slices.Contains(candidates, cells) {
				candidates = append(candidates, cells)
			}
		}
	}
	if candidates == nil {
		return Fleet{}, false, nil
	}
	// If none is a fleet, the rarer symbol was probably meant for the ships.
	slices.SortFunc(candidates, func(a, b board.Set) int {
		if a.Len() == b.Len() {
			return a.First() - b.First()
		}
		return a.Len() - b.Len()
	})
	fleets := 0
	for i, cells := range candidates {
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
		return Fleet{}, true, refusal.New(ErrBadPicture, message.New("picture-two-fleets"))
	}
	return fleet, true, err
}

// mostLinesRound is how many lines a picture may have that are not its rows.
const mostLinesRound = 20

// drawingsIn returns every reading of text as the board's rows, with nothing round them but a frame.
func drawingsIn(rules Rules, text string) (drawings []drawing) {
	height, width := rules.Size()
	lines := typed.TableLines(strings.ReplaceAll(typed.Clean(text), "],", "\n"))
	if len(lines) > height+mostLinesRound {
		return nil
	}
	for top := 0; top+height <= len(lines); top++ {
		round := slices.Concat(lines[:top], lines[top+height:])
		for _, label := range rowLabels {
			rows, ok := withoutLabels(lines[top:top+height], label)
			if !ok {
				continue
			}
			for _, cut := range typed.RowCutters(width) {
				d := drawingOf(rows, cut)
				isFrame := func(line string) bool {
					// Rows without labels cannot be told from one more row beside them.
					isRow := label(0) == "" && d.hasAll(cut(line))
					return !isRow && (marksOf(typed.Upper(line)) == "" || isHeader(line) || typed.IsTitle(line, d.symbols()...))
				}
				if len(d) == 2 && !slices.ContainsFunc(round, func(line string) bool { return !isFrame(line) }) {
					drawings = append(drawings, d)
				}
			}
		}
	}
	return drawings
}

// rowLabels are the ways to label the nth row.
var rowLabels = []func(n int) string{
	func(int) string { return "" },
	func(n int) string { return letters[n : n+1] },
	func(n int) string { return strconv.Itoa(n) },
	func(n int) string { return strconv.Itoa(n + 1) },
	func(n int) string { return strconv.Itoa(n+1) + "." },
}

func withoutLabels(lines []string, label func(int) string) (rows []string, ok bool) {
	for n, line := range lines {
		row, ok := typed.CutLabel(line, label(n))
		if !ok {
			return nil, false
		}
		rows = append(rows, row)
	}
	return rows, true
}

// drawingOf returns nil unless every row can be cut into cells.
func drawingOf(rows []string, cut func(string) []string) drawing {
	d := drawing{}
	for n, row := range rows {
		symbols := cut(row)
		if symbols == nil {
			return nil
		}
		for col, symbol := range symbols {
			d[symbol] = d[symbol].Or(board.Only(board.Index(n, col)))
		}
	}
	return d
}

func (d drawing) hasAll(symbols []string) bool {
	return symbols != nil && !slices.ContainsFunc(symbols, func(symbol string) bool { return d[symbol].Empty() })
}

func (d drawing) symbols() []string {
	return slices.Sorted(maps.Keys(d))
}
