package puzzle

import (
	"slices"
	"strings"

	"battleship/engine/internal/typed"
)

const (
	delimiters = "\t,;|"                // part the cells of a spreadsheet or a table, which may be empty
	separators = delimiters + " \"'`[]" // may stand between any cells
)

// A line is one line of a puzzle's text.
type line struct {
	number int    // from 1
	text   string // as typed, less what is invisible
	tokens []token
}

// A token is a number, or one other character that is no separator.
type token string

// splitLines returns the lines that are not empty.
func splitLines(text string) (lines []line) {
	// Editors make one character of three full stops.
	text = strings.ReplaceAll(typed.Clean(text), "…", "...")
	for i, text := range typed.AllLines(text) {
		if tokens := tokensOf(text); len(tokens) > 0 {
			lines = append(lines, line{i + 1, text, tokens})
		}
	}
	return lines
}

func tokensOf(text string) (tokens []token) {
	for _, field := range typed.Fields(text, separators) {
		inNumber := false
		for _, r := range field {
			switch {
			case !typed.Digit(r):
				tokens = append(tokens, token(r))
			case inNumber:
				tokens[len(tokens)-1] += token(typed.Fold(r))
			default:
				tokens = append(tokens, token(typed.Fold(r)))
			}
			inNumber = typed.Digit(r)
		}
	}
	return tokens
}

func (t token) isNumber() bool { return '0' <= t[0] && t[0] <= '9' }

func (t token) number() int { return typed.Number(string(t)) }

// isTotal reports whether a number is written as a total is. In "04", the 0 may be a cell.
func (t token) isTotal() bool { return len(t) == 1 || len(t) == 2 && t[0] != '0' }

func (t token) hasZero() bool { return strings.Contains(string(t), "0") }

// piece returns what a token shows, and whether it is a cell at all.
func (t token) piece() (Piece, bool) {
	folded := typed.Upper(string(t))
	for piece, chars := range symbols {
		if strings.Contains(chars, folded) {
			return piece, true
		}
	}
	return notGiven, false
}

func (t token) isCell() bool {
	_, ok := t.piece()
	return ok
}

func (t token) isNotGiven() bool {
	piece, ok := t.piece()
	return ok && piece == notGiven
}

func (t token) isNoShip() bool {
	piece, ok := t.piece()
	return ok && (piece == notGiven || piece == Water)
}

func countOf(tokens []token, is func(token) bool) (count int) {
	for _, t := range tokens {
		if is(t) {
			count++
		}
	}
	return count
}

func (l line) numbers() int { return countOf(l.tokens, token.isNumber) }

// totals returns the numbers of a line that has nothing else. With nothing
// between them, each is one digit.
func (l line) totals() []token {
	switch {
	case l.numbers() < len(l.tokens):
		return nil
	case len(l.tokens) == 1:
		return tokensOf(strings.Join(strings.Split(string(l.tokens[0]), ""), " "))
	}
	return l.tokens
}

// isTotals reports whether a line could hold the columns' totals. A row of a
// spreadsheet may have nothing but its own total, of up to two digits.
func (l line) isTotals() bool { return len(l.totals()) > 2 }

// isRuling reports whether a line is drawn under a title or across a table, and is
// not a row of some width that lacks its total.
func (l line) isRuling(width int) bool {
	drawn := slices.ContainsFunc([]string{"---", "===", "~~~", "___", "-+-", "-|-"}, func(stroke string) bool {
		return strings.Contains(l.text, stroke)
	})
	couldBeRow := len(l.tokens) == width && !strings.ContainsAny(l.text, "|+=")
	return drawn && strings.Trim(l.text, "-=~_+:"+separators) == "" && !couldBeRow
}

// isTitle reports whether a line that cannot be read as a row of some width was not meant for one.
func (l line) isTitle(width int) bool {
	numbers := l.numbers()
	switch {
	case typed.IsTitle(l.text):
		isFramed := l.tokens[0] == l.tokens[len(l.tokens)-1] && !l.tokens[0].isNumber()
		return isFramed || !l.hasTotalBesideCells(width) && !l.hasPartedCells(width)
	case numbers == 0:
		return !slices.ContainsFunc(l.tokens, token.isCell)
	}
	// A puzzle's number or date, such as "#12" or "2027-05-04". A spreadsheet's row may have as few characters.
	isShort := numbers <= 3 && len(l.tokens) <= 2*numbers && len(l.totals()) <= len("2027")
	return isShort && !strings.ContainsAny(strings.TrimRight(l.text, separators), delimiters)
}

// hasPartedCells reports whether most of a row's width is water or not given, in fields of their own.
func (l line) hasPartedCells(width int) bool {
	count := 0
	for _, field := range strings.Split(strings.Map(asTab, strings.TrimRight(l.text, separators)), "\t") {
		words := strings.Fields(field)
		if len(words) == 0 {
			count++
		}
		for _, word := range words {
			if tokens := tokensOf(word); len(tokens) == 1 && tokens[0].isNoShip() {
				count++
			}
		}
	}
	return 2*count > width
}

func asTab(r rune) rune {
	if strings.ContainsRune(delimiters, r) {
		return '\t'
	}
	return r
}

// hasTotalBesideCells reports whether most of a row's width, before or after some number, is water or not given.
func (l line) hasTotalBesideCells(width int) bool {
	for i, t := range l.tokens {
		before, after := l.tokens[max(i-width, 0):i], l.tokens[i+1:min(i+1+width, len(l.tokens))]
		if t.isNumber() && 2*max(countOf(before, token.isNoShip), countOf(after, token.isNoShip)) > width {
			return true
		}
	}
	return false
}
