package puzzle

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
)

// Blank stands for a total that has yet to be entered. Only Judge takes it.
const Blank = -1

// An Effort is how many nodes the searches for one verdict may visit.
type Effort int

// The efforts.
const (
	Quick    Effort = 150_000        // little enough to spend at every key
	Thorough Effort = maxSearchNodes // as much as Solve spends
)

// A Verdict tells whether a puzzle that is being entered has one solution and, if
// not, where the slip may be. Its Reason is the first of these that applies:
//
//	total-too-large  the fleet cannot put so many cells in the line of Rows or Columns
//	wrong-sum        the totals of Rows, Columns or both do not add up to the fleet's cells
//	broken           the givens break the rule in Broken
//	blank            a total is Blank
//	one              there is one solution
//	several          there are more, and the one cell in Cells is a ship in one and water in another
//	suspect-pieces   there is none, but there would be without any one of the givens in Cells
//	wrong-totals     there is none, and would be none with nothing given
//	none             there is none, and no cause was found
//	unknown          the effort was spent before the count was known
type Verdict struct {
	Reason        string
	Cells         []engine.Cell // to look at
	Rows, Columns []int         // the lines whose totals to look at, from 0
	Broken        *Step
}

// Judge gives the verdict on a puzzle whose totals may be Blank, or too large.
func (p Puzzle) Judge(effort Effort) (Verdict, error) {
	totals := slices.Concat(p.Rows, p.Columns)
	p.Rows, p.Columns = make([]int, len(p.Rows)), make([]int, len(p.Columns))
	c, err := p.clues()
	if err != nil {
		return Verdict{}, err
	}
	var blanks []int
	for line, total := range totals {
		if total > c.mostIn(line) {
			return c.aboutLines("total-too-large", line), nil
		}
		if c.totals[line] = total; total < 0 {
			blanks = append(blanks, line)
		}
	}
	if lines := c.linesOfWrongSums(); len(blanks) == 0 && len(lines) > 0 {
		return c.aboutLines("wrong-sum", lines...), nil
	}
	if v, isBroken := c.brokenByGivens(blanks); isBroken {
		return v, nil
	}
	if len(blanks) > 0 {
		return Verdict{Reason: "blank"}, nil
	}
	return c.countWithin(int(effort)), nil
}

func (c *clues) aboutLines(reason string, lines ...int) Verdict {
	v := Verdict{Reason: reason}
	for _, line := range lines {
		if line < c.rows {
			v.Rows = append(v.Rows, line)
		} else {
			v.Columns = append(v.Columns, line-c.rows)
		}
	}
	return v
}

// mostIn bounds the ship cells of a line: its longest ships, with water between them.
func (c *clues) mostIn(line int) (most int) {
	cells := 0
	for gaps, length := range c.rules.Lengths() {
		cells += length
		most = max(most, min(cells, c.lines[line].Len()-gaps))
	}
	return most
}

// linesOfWrongSums returns every row if the rows do not add up to the fleet, and likewise every column.
func (c *clues) linesOfWrongSums() (lines []int) {
	for _, side := range [][2]int{{0, c.rows}, {c.rows, len(c.lines)}} {
		if sum(c.totals[side[0]:side[1]]) != sum(c.rules.Lengths()) {
			for line := side[0]; line < side[1]; line++ {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// brokenByGivens finds a rule that the givens can be seen to break, whatever the blank totals are.
func (c clues) brokenByGivens(blanks []int) (Verdict, bool) {
	for _, line := range blanks {
		c.totals[line] = c.lines[line].Len()
	}
	s := newSolver(c)
	for _, fault := range s.steps(nil, faults, Easy, noLimit) {
		var lines []int
		if fault.about == eachLine {
			if lines = []int{fault.subject}; slices.Contains(blanks, fault.subject) {
				continue
			}
		}
		v, broken := c.aboutLines("broken", lines...), s.describe(fault)
		v.Cells, v.Broken = broken.Cells, &broken
		return v, true
	}
	return Verdict{}, false
}

// countWithin counts the solutions and, if there is none, spends the nodes that are left on finding the cause.
func (c clues) countWithin(nodes int) Verdict {
	s := c.searchWithin(nodes)
	switch {
	case s.count > 1:
		return Verdict{Reason: "several", Cells: cellsOf(c.rules, board.Only(s.undecided.First()))}
	case s.gaveUp():
		return Verdict{Reason: "unknown"}
	case s.count == 1:
		return Verdict{Reason: "one"}
	}

	// Setting a search up costs about as much as this many of its nodes.
	const setUp = 1000
	nodes -= s.nodes
	givens, suspects := c.givens, board.Set{}
	for i := 0; i < len(givens) && nodes > 0; i++ {
		c.givens = slices.Concat(givens[:i], givens[i+1:])
		s = c.searchWithin(nodes / min(len(givens)-i+1, 4))
		if nodes -= s.nodes + setUp; s.count > 0 {
			suspects = suspects.Or(board.Only(givens[i].cell))
		}
	}
	if !suspects.Empty() {
		return Verdict{Reason: "suspect-pieces", Cells: cellsOf(c.rules, suspects)}
	}
	c.givens = nil
	if s = c.searchWithin(nodes); len(givens) == 0 || s.count == 0 && !s.gaveUp() {
		return Verdict{Reason: "wrong-totals"}
	}
	return Verdict{Reason: "none"}
}
