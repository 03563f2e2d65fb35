package puzzle

import (
	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// Marks are the cells that a player has marked. Given cells need not be among them.
type Marks struct{ Ships, Water []engine.Cell }

// A Step is a hint, one link of a hint's chain, or a broken rule. docs/puzzle.md
// lists the reasons, and which values each has.
type Step struct {
	Reason string
	Mark   string        // "ship", "water" or "erase", and empty for a broken rule
	Cells  []engine.Cell // to mark, or at fault
	Focus  []engine.Cell // to look at

	Row, Column int         // the line that it is about, from 0, or else -1
	Total       int         // of that line
	Piece       Piece       // the given piece that it is about, if any
	Cell        engine.Cell // where that piece is
	Length      int         // the length of ship that it is about, or else 0
	Count       int         // how many such ships are missing, or for "too-many" how many the fleet has
	Places      int         // for "no-room" and "no-room-together", how many places are left for them

	// Chain is a hard or expert step's proof: a supposition, what follows, and the rule that breaks.
	Chain []Step
}

// Hint returns the easiest next step, or first the marks to erase if any is wrong.
// If no step applies it reveals a cell, so it returns nil only once the ships are
// right. It refuses a puzzle that has not just one solution.
func (p Puzzle) Hint(marked Marks) (*Step, error) {
	c, err := p.clues()
	if err != nil {
		return nil, err
	}
	m, err := c.read(marked)
	if err != nil {
		return nil, err
	}
	solution, err := c.onlySolution()
	if err != nil {
		return nil, err
	}
	s := newSolver(c)
	if wrong := m.ship.Minus(solution).Or(m.water.And(solution)); !wrong.Empty() {
		hint := s.describe(step{rule: &rule{reason: "wrong-marks", mark: markErase}, cells: wrong, focus: wrong})
		return &hint, nil
	}
	if s.marks = (marks{s.ship.Or(m.ship), s.water.Or(m.water)}); s.ship == solution {
		return nil, nil
	}
	if st, proof, ok := s.next(Expert); ok {
		return s.hint(st, proof), nil
	}
	if proof := s.hiddenChain(); proof != nil {
		return s.hint(proof.conclusion(Expert), proof), nil
	}
	return s.hint(s.reveal(solution), nil), nil
}

// hiddenChain returns a chain that grading takes and that still holds from the marks,
// or nil. Trimming a chain is greedy, so extra marks can hide one from the search.
func (s *solver) hiddenChain() chain {
	start, grading := s.marks, newSolver(s.clues)
	for {
		st, proof, ok := grading.next(Expert)
		if !ok {
			return nil
		}
		if proof != nil && s.open().Contains(st.cells) {
			c := s.follow(proof[0], proof.deductions(), Expert)
			if s.marks = start; c != nil {
				return c
			}
		}
		grading.apply(st)
	}
}

// hint describes a step, and then its chain, which changes the marks.
func (s *solver) hint(st step, proof chain) *Step {
	hint := s.describe(st)
	if last := len(proof) - 1; last > 0 && proof[last].reason == "no-room" {
		// The places to look at are those that the chain takes away, too.
		length := s.length(proof[last].subject)
		proof[last].cells, proof[last].focus = proof[last].focus, s.survey().places[length].cells(length)
	}
	for _, link := range proof {
		hint.Chain = append(hint.Chain, s.describe(link))
		s.apply(link)
	}
	return &hint
}

// describe takes a step that has yet to be applied.
func (s *solver) describe(st step) Step {
	d := Step{Reason: st.reason, Mark: st.mark, Cells: cellsOf(s.rules, st.cells), Focus: cellsOf(s.rules, st.focus), Row: -1, Column: -1}
	switch st.about {
	case eachLine:
		if d.Total = s.totals[st.subject]; st.subject < s.rows {
			d.Row = st.subject
		} else {
			d.Column = st.subject - s.rows
		}
	case eachGiven:
		d.Piece, d.Cell = s.givens[st.subject].piece, cellAt(s.rules, s.givens[st.subject].cell)
	case eachLength:
		d.Length = s.length(st.subject)
		if d.Count = s.survey().missing[d.Length]; d.Count < 0 {
			d.Count = int(s.fleet[d.Length])
		}
		switch st.reason {
		case "no-room":
			d.Places = s.survey().places[d.Length].count()
		case "no-room-together":
			d.Count, d.Places = s.survey().atLeast(d.Length)
		}
	}
	return d
}

// read refuses cells of another board. A cell may be in both of the sets that it returns.
func (c *clues) read(marked Marks) (marks, error) {
	for _, cells := range [][]engine.Cell{marked.Ships, marked.Water} {
		for _, cell := range cells {
			if !cell.On(c.rules.Size()) {
				last := cellAt(c.rules, board.Index(c.rows-1, len(c.lines)-c.rows-1))
				why := message.New("cell-off-board", "text", cell.String(), "last", last.String())
				return marks{}, refusal.New(engine.ErrInvalidCell, why)
			}
		}
	}
	return marks{geometry.Set(marked.Ships), geometry.Set(marked.Water)}, nil
}
