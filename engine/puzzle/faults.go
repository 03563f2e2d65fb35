package puzzle

import "battleship/engine/internal/board"

// faults are the ways in which marks break a rule. The easy ones can be seen at a
// glance, and Check reports them. The others only end a chain.
var faults = []rule{
	{"ships-touch", Easy, "", wholeBoard, shipsTouch},
	{"line-over", Easy, "", eachLine, lineOver},
	{"line-short", Easy, "", eachLine, lineShort},
	{"wrong-piece", Easy, "", eachGiven, wrongPiece},
	{"too-long", Easy, "", wholeBoard, tooLong},
	{"too-many", Easy, "", eachLength, tooMany},

	{"no-room", Medium, "", eachLength, noRoom},
	{"no-ship-covers", Medium, "", wholeBoard, noShipCovers},

	{"no-room-together", Expert, "", eachLength, noRoomTogether},
}

func shipsTouch(s *solver, _ int) (cells, focus board.Set) {
	cells = s.board.Diagonals(s.ship).And(s.ship)
	return cells, cells
}

func lineOver(s *solver, line int) (cells, focus board.Set) {
	if s.needs(line) < 0 {
		return s.lines[line].And(s.ship), s.lines[line]
	}
	return
}

func lineShort(s *solver, line int) (cells, focus board.Set) {
	if all := s.lines[line]; all.Minus(s.water).Len() < s.totals[line] {
		return all, all
	}
	return
}

// wrongPiece finds a given piece whose neighbours deny its shape.
func wrongPiece(s *solver, i int) (cells, focus board.Set) {
	g := s.givens[i]
	cell := board.Only(g.cell)
	beside, aboveAndBelow := neighbours(cell, across), neighbours(cell, down)
	sides := beside.Or(aboveAndBelow)
	switch {
	case g.piece == Water, g.piece == Ship:
	case g.piece == Middle:
		canLieAcross := s.hasRoom(beside) && !s.ship.Intersects(aboveAndBelow)
		canLieDown := s.hasRoom(aboveAndBelow) && !s.ship.Intersects(beside)
		if !canLieAcross && !canLieDown {
			cells = cell
		}
	case s.ship.Intersects(sides.Minus(g.next())):
		cells = cell.Or(sides.Minus(g.next()).And(s.ship))
	case g.isEnd() && !g.next().Intersects(s.board.Cells.Minus(s.water)):
		cells = cell.Or(g.next().And(s.water))
	}
	return cells, cells
}

// tooLong finds runs of ship cells that are longer than any ship of the fleet.
func tooLong(s *solver, _ int) (cells, focus board.Set) {
	runsAcross, runsDown := board.Starts(s.ship, s.longest+1)
	cells = places{runsAcross, runsDown}.cells(s.longest + 1)
	return cells, cells
}

func tooMany(s *solver, i int) (cells, focus board.Set) {
	if v, length := s.survey(), s.length(i); v.missing[length] < 0 {
		cells = v.whole[length].cells(length)
	}
	return cells, cells
}

// noRoom finds a length with fewer places than missing ships. The fault is in no
// one cell, so it gives the whole board, and the places that are left as its focus.
func noRoom(s *solver, i int) (cells, focus board.Set) {
	if v, length := s.survey(), s.length(i); v.places[length].count() < v.missing[length] {
		return s.board.Cells, v.places[length].cells(length)
	}
	return
}

// noShipCovers finds ship cells that no whole or missing ship can lie on.
func noShipCovers(s *solver, _ int) (cells, focus board.Set) {
	cells = s.ship.Minus(s.survey().covered)
	return cells, cells
}
