package puzzle

// The search counts solutions by backtracking, and shares no reasoning with the
// deductions, so that each can test the other. It lays one ship at a time: through
// a cell that must hold a ship if there is one, and otherwise the longest left.
// Short ships have too many places for that, so once only they are left it picks
// a cell, and tries it as a ship and as water.

import (
	"battleship/engine/internal/board"
	"battleship/engine/internal/layouts"
	"battleship/engine/internal/message"
)

const (
	maxSearchNodes = 2_000_000 // bounds one search
	shortShip      = 2         // the longest ship that counts as short
)

type search struct {
	*clues
	places    [layouts.MaxLength + 1][]place // by length, those that agree with the givens
	limit     int                            // of nodes
	nodes     int
	count     int
	solution  board.Set
	undecided board.Set // where the two solutions differ, if there are two
}

// A place is one way for one ship to lie.
type place struct {
	cells board.Set
	round board.Set // the cells that it touches
	line  int       // that it lies along
}

// A partial is some ships laid, and what they leave for the others.
type partial struct {
	ships    board.Set
	free     board.Set // where the others may lie
	required board.Set // cells that the others must cover
	needs    [maxLines]int8
	left     layouts.ShipCounts
	// tried counts, by length, the places that earlier branches have covered. It
	// keeps two ships of one length from being counted in both orders.
	tried [layouts.MaxLength + 1]int16
}

// countSolutions returns 0, 1, or 2 for more, and the ship cells of a solution.
func (c *clues) countSolutions() (count int, ships board.Set, err error) {
	s := c.search()
	if s.gaveUp() {
		return 0, board.Set{}, refuse(message.New("puzzle-too-much-work"))
	}
	return s.count, s.solution, nil
}

// onlySolution returns the ship cells of the one solution, and refuses any other puzzle.
func (c *clues) onlySolution() (board.Set, error) {
	count, ships, err := c.countSolutions()
	switch {
	case err != nil:
	case count == 0:
		err = refuse(message.New("puzzle-no-solution"))
	case count > 1:
		err = refuse(message.New("puzzle-many-solutions"))
	}
	return ships, err
}

func (s *search) gaveUp() bool { return s.nodes > s.limit }

func (c *clues) search() *search { return c.searchWithin(maxSearchNodes) }

func (c *clues) searchWithin(nodes int) *search {
	s := &search{clues: c, limit: nodes}
	start := partial{free: c.board.Cells.Minus(c.showing(Water)), left: c.fleet}
	for _, g := range c.givens {
		if g.piece != Water {
			start.required = start.required.Or(board.Only(g.cell))
		}
	}
	fleetCells, inRows, inColumns := 0, 0, 0
	for length, count := range c.fleet {
		if fleetCells += length * int(count); count > 0 {
			s.places[length] = c.placesWithin(start.free, length)
		}
	}
	for line := range c.lines {
		if start.needs[line] = int8(c.totals[line]); line < c.rows {
			inRows += c.totals[line]
		} else {
			inColumns += c.totals[line]
		}
	}
	if inRows == fleetCells && inColumns == fleetCells {
		s.extend(start)
	}
	return s
}

func (c *clues) placesWithin(free board.Set, length int) (places []place) {
	for _, cells := range board.Lines(free, length) {
		p := place{cells, c.board.Zone(cells).Minus(cells), c.lineAlong(cells.First(), board.Direction(cells))}
		agrees := length <= c.totals[p.line]
		for _, g := range c.givens {
			agrees = agrees && (!cells.Has(g.cell) || g.agreesWith(cells))
		}
		if agrees {
			places = append(places, p)
		}
	}
	return places
}

// extend counts the solutions that a partial leads to.
func (s *search) extend(p partial) {
	if s.count > 1 {
		return
	}
	if s.nodes++; s.gaveUp() || !s.narrow(&p) {
		return
	}
	longest := s.longest
	for longest > 0 && p.left[longest] == 0 {
		longest--
	}
	switch {
	case !p.required.Empty():
		cell := board.Only(p.required.First())
		for length := longest; length > 0; length-- {
			for i := int(p.tried[length]); p.left[length] > 0 && i < len(s.places[length]); i++ {
				if at := &s.places[length][i]; at.cells.Intersects(cell) && p.takes(at, length) {
					s.extend(s.with(p, at, length))
				}
			}
		}
	case longest > shortShip:
		for int(p.tried[longest]) < len(s.places[longest]) {
			at := &s.places[longest][p.tried[longest]]
			if p.tried[longest]++; p.takes(at, longest) {
				s.extend(s.with(p, at, longest))
			}
		}
	case longest > 0:
		withShip := p
		withShip.required = s.tightestCell(&p)
		s.extend(withShip)
		p.free = p.free.Minus(withShip.required)
		s.extend(p)
	default:
		s.undecided = s.solution.Or(p.ships).Minus(s.solution.And(p.ships))
		s.count, s.solution = s.count+1, p.ships
	}
}

// narrow applies the totals to a partial, and reports whether they can still be met.
func (s *search) narrow(p *partial) bool {
	for line, cells := range s.lines {
		if p.needs[line] == 0 {
			p.free = p.free.Minus(cells)
		}
	}
	for {
		p.free = p.free.Minus(s.board.Diagonals(p.required))
		before := p.required
		for line, cells := range s.lines {
			free := p.free.And(cells)
			if spare := free.Len() - int(p.needs[line]); spare < 0 {
				return false
			} else if spare == 0 {
				p.required = p.required.Or(free)
			}
		}
		if p.required == before {
			return p.free.Contains(p.required)
		}
	}
}

// tightestCell returns a free cell of the unfinished line that has the fewest to spare.
func (s *search) tightestCell(p *partial) (cell board.Set) {
	fewest := board.Size
	for line, cells := range s.lines {
		free := p.free.And(cells)
		if spare := free.Len() - int(p.needs[line]); p.needs[line] > 0 && spare < fewest {
			cell, fewest = board.Only(free.First()), spare
		}
	}
	return cell
}

func (p *partial) takes(at *place, length int) bool {
	return p.free.Contains(at.cells) && !p.required.Intersects(at.round) && int(p.needs[at.line]) >= length
}

// with returns a partial with one more ship.
func (s *search) with(p partial, at *place, length int) partial {
	p.ships = p.ships.Or(at.cells)
	p.free = p.free.Minus(at.cells).Minus(at.round)
	p.required = p.required.Minus(at.cells)
	p.left[length]--
	for cells := at.cells; !cells.Empty(); cells = cells.Rest() {
		row, col := board.RowCol(cells.First())
		p.needs[row]--
		p.needs[s.rows+col]--
	}
	return p
}
