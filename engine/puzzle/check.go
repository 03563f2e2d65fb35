package puzzle

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
)

// Progress is what can be seen of some marks without solving anything.
type Progress struct {
	// Pieces has every ship cell, given or marked, with the shape that its
	// neighbours show. That is "" while they leave it open.
	Pieces        map[engine.Cell]Piece
	Rows, Columns []string       // "open", "full" or "broken"
	Finished      []*engine.Ship // the ships that Pieces shows whole, longest first, and no more than the fleet has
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
	s.water = s.water.Or(m.water.Minus(s.ship))

	states := make([]string, len(s.lines))
	for line := range states {
		if states[line] = "open"; s.needs(line) == 0 {
			states[line] = "full"
		}
	}
	// Once every total is met no ship can grow, so the rest is water, marked or not.
	isFull := !slices.Contains(states, "open")
	if isFull {
		s.water = s.board.Cells.Minus(s.ship)
	}

	var progress Progress
	shapes := s.knownShapes()
	for _, fault := range s.steps(nil, faults, Easy, noLimit) {
		if fault.reason == "too-many" {
			continue // Ships are counted below, as they are drawn.
		}
		progress.Broken = append(progress.Broken, s.describe(fault))
		if fault.about == eachLine {
			states[fault.subject] = "broken"
		}
	}
	progress.Rows, progress.Columns = states[:s.rows:s.rows], states[s.rows:]

	for length := s.longest; length > 0; length-- {
		whole, most := shapes.whole(length), int(s.fleet[length])
		for _, ship := range whole.list(length)[:min(whole.count(), most)] {
			progress.Finished = append(progress.Finished, shipOf(s.rules, ship))
		}
		if whole.count() > most {
			cells := cellsOf(s.rules, whole.cells(length))
			tooMany := Step{Reason: "too-many", Cells: cells, Focus: cells, Row: -1, Column: -1, Length: length, Count: most}
			progress.Broken = append(progress.Broken, tooMany)
		}
	}
	progress.Solved = isFull && !s.hasFault(Medium)

	progress.Pieces = map[engine.Cell]Piece{}
	for piece, cells := range shapes {
		for _, cell := range cellsOf(s.rules, cells) {
			progress.Pieces[cell] = piece
		}
	}
	return progress, nil
}

// shapes are the ship cells, by the piece that each shows. That is "" while its neighbours leave it open.
type shapes map[Piece]board.Set

func (s *solver) knownShapes() shapes {
	known := shapes{}
	// A shape is known if it would be the same with a ship on every cell that may yet be one.
	most := s.notWater().Minus(s.board.Diagonals(s.ship)).Or(s.ship)
	for cells := s.ship.Minus(s.pieces); !cells.Empty(); cells = cells.Rest() {
		cell, piece := board.Only(cells.First()), pieceAt(cells.First(), s.ship)
		if piece != pieceAt(cells.First(), most) || s.isBend(cell) {
			piece = ""
		}
		known[piece] = known[piece].Or(cell)
	}
	for _, g := range s.givens {
		if s.pieces.Has(g.cell) {
			known[g.piece] = known[g.piece].Or(board.Only(g.cell))
		}
	}
	return known
}

// whole returns the ships of a length that show from one end to the other.
func (known shapes) whole(length int) places {
	if length == 1 {
		return places{across: known[Single]}
	}
	starts := func(step int, first, last Piece) board.Set {
		found := known[first].And(known[last].Rsh((length - 1) * step))
		for i := 1; i < length-1; i++ {
			found = found.And(known[Middle].Rsh(i * step))
		}
		return found
	}
	return places{starts(across, Left, Right), starts(down, Top, Bottom)}
}

// isBend reports whether a cell has ship cells next to it both across and down.
func (s *solver) isBend(cell board.Set) bool {
	return s.ship.Intersects(neighbours(cell, across)) && s.ship.Intersects(neighbours(cell, down))
}
