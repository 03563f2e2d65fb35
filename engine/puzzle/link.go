package puzzle

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// The body of a code is the rules, any date, the totals and the givens, as
// docs/formats.md describes. Both versions are laid out alike. Only a puzzle that was
// Entered or has a given Ship has the second, which a release without those takes for newer.
const (
	firstHead, latestHead = "p1", "p2"

	yearBits, monthBits, dayBits = 14, 4, 5
	totalBits                    = 4
	cellBits                     = 7 // for a cell's number, and for a count of cells
	pieceBits                    = 3
)

// Code returns the puzzle in letters and digits, for Parse.
func (p Puzzle) Code() (string, error) {
	c, err := p.clues()
	if err != nil {
		return "", err
	}
	var b link.Bits
	if p.Date == "" {
		b.Put(0, 1)
	} else {
		if _, err := dayNumber(p.Date); err != nil {
			return "", err
		}
		year, month, day := splitDate(p.Date)
		b.Put(1, 1)
		b.Put(year, yearBits)
		b.Put(month, monthBits)
		b.Put(day, dayBits)
	}
	for line := range c.lines {
		b.Put(c.totals[line], totalBits)
	}
	b.Put(len(c.givens), cellBits)
	for _, g := range c.givens {
		b.Put(c.board.Cells.Rank(g.cell), cellBits)
		b.Put(slices.Index(allPieces, g.piece), pieceBits)
	}
	if p.Entered {
		b.Put(1, 1)
	}
	head := firstHead
	if p.Entered || !c.showing(Ship).Empty() {
		head = latestHead
	}
	return link.Write(head, append(link.PackRules(p.Rules.Spelling()), b.Bytes()...)), nil
}

// Parse reads a code in any letter case, and ignores whatever a sentence or a chat
// app has left after it. It refuses with engine.ErrBadLink, and does not count solutions.
func Parse(code string) (Puzzle, error) {
	if err := refusal.CheckLength(code); err != nil {
		return Puzzle{}, err
	}
	code = link.Tidy(code)
	if link.IsNewer(code, latestHead) {
		return Puzzle{}, refusal.New(engine.ErrBadLink, message.New("puzzle-newer"))
	}
	// Writing the puzzle out again checks the head, every value and any spare bits.
	p := decode(code)
	if again, err := p.Code(); err != nil || again != code {
		return Puzzle{}, refusal.New(engine.ErrBadLink, message.New("puzzle-damaged"))
	}
	return p, nil
}

// decode returns the puzzle that a code spells, or a malformed one.
func decode(code string) Puzzle {
	spelling, rest := link.UnpackRules(link.Read(code))
	rules, err := engine.ParseRules(spelling)
	if err != nil {
		return Puzzle{}
	}
	c, err := blankClues(rules)
	if err != nil {
		return Puzzle{}
	}
	b, date := link.BitsOf(rest), ""
	if b.Take(1) == 1 {
		date = joinDate(b.Take(yearBits), b.Take(monthBits), b.Take(dayBits))
	}
	for line := range c.lines {
		c.totals[line] = b.Take(totalBits)
	}
	for range b.Take(cellBits) {
		number, piece := b.Take(cellBits), b.Take(pieceBits)
		if number >= c.board.Cells.Len() {
			return Puzzle{}
		}
		c.givens = append(c.givens, given{c.board.Cells.Nth(number), allPieces[piece]})
	}
	p := c.puzzle()
	p.Date, p.Entered = date, b.Take(1) == 1
	return p
}
