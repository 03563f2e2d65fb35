package puzzle

import "battleship/engine/internal/board"

// What a step tells the player to do with its cells.
const (
	markShip  = "ship"
	markWater = "water"
	markErase = "erase"
)

// deductions are the easy and medium steps, easiest first. Each marks only open
// cells. The harder steps, in chain.go, are built from these.
var deductions = []rule{
	{"zero-lines", Easy, markWater, wholeBoard, zeroLines},
	{"round-single", Easy, markWater, eachGiven, roundSingle},
	{"end-goes-on", Easy, markShip, eachGiven, endGoesOn},
	{"round-end", Easy, markWater, eachGiven, roundEnd},
	{"middle-goes-on", Easy, markShip, eachGiven, middleGoesOn},
	{"corners", Easy, markWater, wholeBoard, corners},
	{"line-full", Easy, markWater, eachLine, lineFull},
	{"line-needs-all", Easy, markShip, eachLine, lineNeedsAll},

	{"longest-ship", Medium, markWater, eachLength, longestShip},
	{"only-places", Medium, markShip, eachLength, onlyPlaces},
	{"round-only-places", Medium, markWater, eachLength, roundOnlyPlaces},
	{"shared-cells", Medium, markShip, eachLength, sharedCells},
	{"no-ship-fits", Medium, markWater, wholeBoard, noShipFits},
}

// zeroLines is lineFull for every total of 0 at once.
func zeroLines(s *solver, _ int) (cells, focus board.Set) {
	for line, all := range s.lines {
		if s.totals[line] == 0 {
			focus = focus.Or(all)
		}
	}
	return focus.And(s.open()), focus
}

func roundSingle(s *solver, i int) (cells, focus board.Set) {
	if g := s.givens[i]; g.piece == Single {
		return s.waterRound(g).And(s.open()), board.Only(g.cell)
	}
	return
}

func endGoesOn(s *solver, i int) (cells, focus board.Set) {
	g := s.givens[i]
	return g.next().And(s.open()), board.Only(g.cell)
}

// roundEnd marks the water round an end, and at the corners of its ship's next cell.
func roundEnd(s *solver, i int) (cells, focus board.Set) {
	if g := s.givens[i]; g.isEnd() {
		next := g.next().And(s.ship)
		return s.waterRound(g).Or(s.board.Diagonals(next)).And(s.open()), next.Or(board.Only(g.cell))
	}
	return
}

// middleGoesOn: a middle with water or the edge on one side lies the other way.
func middleGoesOn(s *solver, i int) (cells, focus board.Set) {
	g := s.givens[i]
	if g.piece != Middle {
		return
	}
	cell := board.Only(g.cell)
	beside, aboveAndBelow := neighbours(cell, across), neighbours(cell, down)
	switch {
	case !s.hasRoom(beside):
		return aboveAndBelow.And(s.open()), cell.Or(beside.And(s.water))
	case !s.hasRoom(aboveAndBelow):
		return beside.And(s.open()), cell.Or(aboveAndBelow.And(s.water))
	}
	return
}

// hasRoom reports whether both of a cell's neighbours one way are on the board, and not water.
func (s *solver) hasRoom(pair board.Set) bool {
	return pair.And(s.board.Cells).Minus(s.water).Len() == 2
}

// corners: ships are straight and never touch, so a cell diagonal to a ship cell is water.
func corners(s *solver, _ int) (cells, focus board.Set) {
	cells = s.board.Diagonals(s.ship).And(s.open())
	return cells, s.board.Diagonals(cells).And(s.ship)
}

func lineFull(s *solver, line int) (cells, focus board.Set) {
	if s.needs(line) == 0 {
		return s.lines[line].And(s.open()), s.lines[line]
	}
	return
}

func lineNeedsAll(s *solver, line int) (cells, focus board.Set) {
	if open := s.lines[line].And(s.open()); open.Len() == s.needs(line) {
		return open, s.lines[line]
	}
	return
}

// longestShip is the plainest case of noShipFits: a run of ship cells as long as
// the longest missing ship cannot grow.
func longestShip(s *solver, i int) (cells, focus board.Set) {
	v, length := s.survey(), s.length(i)
	for longer := length + 1; longer <= s.longest; longer++ {
		if v.missing[longer] > 0 {
			return
		}
	}
	runsAcross, runsDown := board.Starts(s.ship, length)
	focus = places{v.places[length].across.And(runsAcross), v.places[length].down.And(runsDown)}.cells(length)
	return s.board.Zone(focus).And(s.open()), focus
}

// forced returns the cells of a length's places, if it has only as many as missing ships.
func (s *solver) forced(length int) board.Set {
	if v := s.survey(); v.places[length].count() == v.missing[length] {
		return v.places[length].cells(length)
	}
	return board.Set{}
}

func onlyPlaces(s *solver, i int) (cells, focus board.Set) {
	focus = s.forced(s.length(i))
	return focus.And(s.open()), focus
}

// roundOnlyPlaces closes the ships that onlyPlaces has marked.
func roundOnlyPlaces(s *solver, i int) (cells, focus board.Set) {
	if focus = s.forced(s.length(i)); s.ship.Contains(focus) {
		return s.board.Zone(focus).And(s.open()), focus
	}
	return
}

// sharedCells marks the cells that lie in every place of a missing length.
func sharedCells(s *solver, i int) (cells, focus board.Set) {
	length := s.length(i)
	p := s.survey().places[length]
	// No more places than this pass through one cell.
	if count := p.count(); count == 0 || count > 2*length {
		return
	}
	cells = s.open()
	for starts := p.across; !starts.Empty(); starts = starts.Rest() {
		cells = cells.And(board.Line(starts.First(), length, across))
	}
	for starts := p.down; !starts.Empty(); starts = starts.Rest() {
		cells = cells.And(board.Line(starts.First(), length, down))
	}
	return cells, p.cells(length)
}

func noShipFits(s *solver, _ int) (cells, focus board.Set) {
	cells = s.open().Minus(s.survey().covered)
	return cells, cells
}
