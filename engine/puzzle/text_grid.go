package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"battleship/engine"
	"battleship/engine/internal/message"
	"battleship/engine/internal/typed"
)

const longestLine = maxLines / 2

// A grid is the cells and the totals of a puzzle's text.
type grid struct {
	totalsLine line
	columns    []int
	rows       []row

	// For a spreadsheet:
	delimiter string // between the columns' totals, or else empty
	margin    int    // how many empty cells stand before those
	mayEnd    bool   // whether a row may leave out its last cells, since no row spells out a cell that is not given
}

type row struct {
	line       line
	cells      []Piece
	total      int
	totalFirst bool
}

// readGrid takes the lines that name no fleet.
func readGrid(lines []line) (grid, error) {
	candidates := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !l.isTotals() })
	if len(candidates) == 0 {
		likeliest := line{number: 1}
		for _, l := range lines {
			if l.numbers() >= max(likeliest.numbers(), 1) {
				likeliest = l
			}
		}
		return grid{}, likeliest.refuse(message.New("puzzle-text-no-totals"))
	}
	// A number such as 2027 may be a title, so the totals are the line that more rows agree with.
	g, err := gridOver(candidates[len(candidates)-1], lines)
	if other, otherErr := gridOver(candidates[0], lines); len(other.rows) > len(g.rows) {
		g, err = other, otherErr
	}
	if err != nil {
		return g, err
	}
	return g, g.check()
}

// gridOver returns every row that agrees with a line of totals, and the first fault of the other lines.
func gridOver(totalsLine line, lines []line) (g grid, fault error) {
	g.totalsLine = totalsLine
	for _, total := range totalsLine.totals() {
		g.columns = append(g.columns, total.number())
	}
	if at := strings.IndexAny(totalsLine.text, delimiters); at >= 0 {
		g.delimiter = totalsLine.text[at : at+1]
		g.margin = slices.IndexFunc(strings.Split(totalsLine.text, g.delimiter), isFilled)
	}
	g.mayEnd = !slices.ContainsFunc(lines, func(l line) bool {
		return l.tokens[0].isNumber() && countOf(l.tokens, token.isCell) == len(l.tokens)-1 &&
			slices.ContainsFunc(l.tokens, token.isNotGiven)
	})

	var afterRows error // for the first line passed over since the rows began, which is a fault if more follow
	for _, l := range lines {
		if l.number == totalsLine.number {
			if len(g.rows) > 0 {
				afterRows = cmp.Or(afterRows, l.refuse(message.New("puzzle-text-totals-place")))
			}
			continue
		}
		switch r, err := g.readRow(l); {
		case err == nil:
			g.rows, fault = append(g.rows, r), cmp.Or(fault, afterRows)
		case l.isRuling(len(g.columns)):
		case !l.isTitle(len(g.columns)):
			fault = cmp.Or(fault, err)
		case len(g.rows) > 0:
			afterRows = cmp.Or(afterRows, err)
		}
	}
	return g, fault
}

func isFilled(field string) bool { return len(tokensOf(field)) > 0 }

func (g *grid) readRow(l line) (row, error) {
	if len(l.totals()) == len(g.columns) {
		return row{}, l.refuse(message.New("puzzle-text-totals-place"))
	}
	r, tokens := row{line: l, totalFirst: l.tokens[0].isNumber()}, l.tokens
	if g.delimiter != "" && len(tokens) <= len(g.columns) {
		tokens, r.totalFirst = g.withEmptyCells(l)
	}
	var totals []token
	for _, t := range tokens {
		if piece, ok := t.piece(); ok {
			r.cells = append(r.cells, piece)
		} else if t.isNumber() {
			totals = append(totals, t)
		} else {
			return r, l.refuse(message.New("puzzle-text-cell", "text", typed.Excerpt(string(t))))
		}
	}
	isTotal := len(totals) == 1 && (r.totalFirst || tokens[len(tokens)-1].isNumber()) && totals[0].isTotal()
	switch {
	case len(totals) == 0:
		return r, l.refuse(message.New("puzzle-text-no-total"))
	case !isTotal && slices.ContainsFunc(totals, token.hasZero):
		return r, l.refuse(message.New("puzzle-text-zero"))
	case !isTotal:
		return r, l.refuse(message.New("puzzle-text-no-total"))
	case len(r.cells) != len(g.columns):
		return r, l.refuse(message.New("puzzle-text-width", "cells", len(r.cells), "totals", len(g.columns), "other", g.totalsLine.number))
	}
	r.total = totals[0].number()
	return r, nil
}

// withEmptyCells returns the tokens of a spreadsheet's row, with one for each empty cell.
func (g *grid) withEmptyCells(l line) (tokens []token, totalFirst bool) {
	fields := strings.Split(l.text, g.delimiter)
	for !isFilled(fields[len(fields)-1]) {
		fields = fields[:len(fields)-1]
	}
	// Beside empty cells, a total is first if the columns' totals begin just after it, or have lost their margin.
	start := slices.IndexFunc(fields, isFilled)
	totalFirst = l.tokens[0].isNumber() && start == max(g.margin-1, 0)
	for _, field := range fields[min(start, g.margin):] {
		if isFilled(field) {
			tokens = append(tokens, tokensOf(field)...)
		} else {
			tokens = append(tokens, ".")
		}
	}
	hasAllFields := strings.Count(l.text, g.delimiter) >= start+len(g.columns)
	for totalFirst && (hasAllFields || g.mayEnd) && len(tokens) <= len(g.columns) {
		tokens = append(tokens, ".")
	}
	return tokens, totalFirst
}

// check refuses a grid whose lines are each sound, but do not make a board.
func (g *grid) check() error {
	if len(g.rows) == 0 {
		return g.totalsLine.refuse(message.New("puzzle-text-no-rows"))
	}
	if _, err := rulesFor(len(g.rows), len(g.columns), "1"); err != nil {
		return g.totalsLine.refuse(engine.MessageOf(err))
	}
	for _, r := range g.rows {
		if r.totalFirst != g.rows[0].totalFirst {
			return r.line.refuse(message.New("puzzle-text-total-side"))
		}
	}
	return g.checkTotals(longestLine, longestLine)
}

// checkTotals refuses a total that is longer than the lines of a board of some size.
func (g *grid) checkTotals(rows, cols int) error {
	for _, r := range g.rows {
		if r.total > cols {
			return r.line.refuse(message.New("puzzle-bad-total"))
		}
	}
	if slices.Max(g.columns) > rows {
		return g.totalsLine.refuse(message.New("puzzle-bad-total"))
	}
	return nil
}
