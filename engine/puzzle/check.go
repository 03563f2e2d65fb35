package puzzle

import (
	"battleship/engine"
	"battleship/engine/internal/board"
)

// Progress is what can be seen of some marks without solving anything.
type Progress struct {
	// Pieces has every ship cell, given or marked, with the shape that its
	// neighbours show. That is "" while they leave it open.
	Pieces        map[engine.Cell]Piece
	Rows, Columns []string       // "open", "full" or "broken"
	Finished      []*engine.Ship // whole ships, longest first, and no more than the fleet has
	Broken        []Step
	Solved        bool // whether the ships are right, with or without the water
}

// Check compares marks with the rules, and never with the solution. A given cell
// stays as it is given, and a cell in both lists is a ship.
func (p Puzzle) Check(marked Marks) (Progress, error) {
	c, err := p.clues()
	if err != nil {
		return Progress{}, err
	}
	m, err := c.read(marked)
	if err != nil {
		return Progress{}, err
	}
	s := newSolver(c)
	s.ship = s.ship.Or(m.ship.Minus(s.water))
	water := s.water.Or(m.water.Minus(s.ship))

	// The ships are right if no rule would break with water everywhere else.
	s.water = s.board.Cells.Minus(s.ship)
	progress := Progress{Solved: !s.hasFault()}
	if !progress.Solved {
		s.water = water
	}
	progress.Pieces = s.knownPieces()

	states := make([]string, len(s.lines))
	for line := range states {
		if states[line] = "open"; s.needs(line) == 0 {
			states[line] = "full"
		}
	}
	for _, fault := range s.steps(nil, faults, Easy, noLimit) {
		progress.Broken = append(progress.Broken, s.describe(fault))
		if fault.about == eachLine {
			states[fault.subject] = "broken"
		}
	}
	progress.Rows, progress.Columns = states[:s.rows:s.rows], states[s.rows:]

	for length := s.longest; length > 0; length-- {
		whole := s.survey().whole[length].list(length)
		for _, ship := range whole[:min(len(whole), int(s.fleet[length]))] {
			progress.Finished = append(progress.Finished, shipOf(s.rules, ship))
		}
	}
	return progress, nil
}

func (s *solver) knownPieces() map[engine.Cell]Piece {
	pieces := map[engine.Cell]Piece{}
	// A shape is known if it would be the same with a ship on every cell that may yet be one.
	most := s.notWater().Minus(s.board.Diagonals(s.ship)).Or(s.ship)
	for cells := s.ship; !cells.Empty(); cells = cells.Rest() {
		piece := pieceAt(cells.First(), s.ship)
		if piece != pieceAt(cells.First(), most) || s.isBend(board.Only(cells.First())) {
			piece = ""
		}
		pieces[cellAt(s.rules, cells.First())] = piece
	}
	for _, g := range s.givens {
		if g.piece != Water {
			pieces[cellAt(s.rules, g.cell)] = g.piece
		}
	}
	return pieces
}

// isBend reports whether a cell has ship cells next to it both across and down.
func (s *solver) isBend(cell board.Set) bool {
	return s.ship.Intersects(neighbours(cell, across)) && s.ship.Intersects(neighbours(cell, down))
}
