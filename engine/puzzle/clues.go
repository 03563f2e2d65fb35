package puzzle

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/layouts"
	"battleship/engine/internal/message"
)

// The two ways that a ship lies, as the step from one of its cells to the next.
const across, down = 1, board.Stride

const maxLines = 2 * (board.Stride - 1)

// clues are a well-formed puzzle on bitboards.
type clues struct {
	rules   engine.Rules
	board   board.Board
	fleet   layouts.ShipCounts
	longest int
	rows    int
	lines   []board.Set // the rows, and then the columns
	totals  [maxLines]int
	givens  []given // in reading order
}

type given struct {
	cell  int
	piece Piece
}

// blankClues returns the clues of some rules, with no totals and nothing given.
func blankClues(rules engine.Rules) (clues, error) {
	if sides, corners := rules.MayTouch(); sides || corners {
		return clues{}, refuse(message.New("puzzle-needs-apart"))
	}
	rows, cols := rules.Size()
	c := clues{rules: rules, board: geometry.Board(rules), longest: rules.Lengths()[0], rows: rows}
	for _, length := range rules.Lengths() {
		c.fleet[length]++
	}
	for row := range rows {
		c.lines = append(c.lines, board.Line(board.Index(row, 0), cols, across))
	}
	for col := range cols {
		c.lines = append(c.lines, board.Line(col, rows, down))
	}
	return c, nil
}

func (p Puzzle) clues() (clues, error) {
	c, err := blankClues(p.Rules)
	if err != nil {
		return c, err
	}
	rows, cols := p.Rules.Size()
	if len(p.Rows) != rows || len(p.Columns) != cols {
		return c, refuse(message.New("puzzle-total-count", "rows", rows, "columns", cols))
	}
	for line, total := range slices.Concat(p.Rows, p.Columns) {
		if total < 0 || total > c.lines[line].Len() {
			return c, refuse(message.New("puzzle-bad-total"))
		}
		c.totals[line] = total
	}
	for cell, piece := range p.Given {
		if cell != cellAt(p.Rules, geometry.Index(cell)) || !cell.On(rows, cols) || !slices.Contains(allPieces, piece) {
			return c, refuse(message.New("puzzle-bad-given"))
		}
		c.givens = append(c.givens, given{geometry.Index(cell), piece})
	}
	c.sortGivens()
	return c, nil
}

func (c *clues) sortGivens() {
	slices.SortFunc(c.givens, func(a, b given) int { return a.cell - b.cell })
}

// puzzle undoes Puzzle.clues.
func (c *clues) puzzle() Puzzle {
	p := Puzzle{
		Rules:   c.rules,
		Rows:    slices.Clone(c.totals[:c.rows]),
		Columns: slices.Clone(c.totals[c.rows:len(c.lines)]),
		Given:   map[engine.Cell]Piece{},
	}
	for _, g := range c.givens {
		p.Given[cellAt(c.rules, g.cell)] = g.piece
	}
	return p
}

// lineAlong returns the row or the column of a ship that lies from a cell by a step.
func (c *clues) lineAlong(cell, step int) int {
	row, col := board.RowCol(cell)
	if step == across {
		return row
	}
	return c.rows + col
}

// showing returns the given cells that show a piece.
func (c *clues) showing(piece Piece) (cells board.Set) {
	for _, g := range c.givens {
		if g.piece == piece {
			cells = cells.Or(board.Only(g.cell))
		}
	}
	return cells
}

// next returns the cell where the ship of an end goes on, which may be off the
// board. For other pieces, and above or before the first cell, it is empty.
func (g given) next() board.Set {
	switch cell := board.Only(g.cell); g.piece {
	case Top:
		return cell.Lsh(down)
	case Bottom:
		return cell.Rsh(down)
	case Left:
		return cell.Lsh(across)
	case Right:
		return cell.Rsh(across)
	}
	return board.Set{}
}

func (g given) isEnd() bool {
	return g.piece == Top || g.piece == Bottom || g.piece == Left || g.piece == Right
}

// agreesWith reports whether a given cell shows what it does, given all the ship cells.
func (g given) agreesWith(ships board.Set) bool {
	if g.piece == Ship {
		return ships.Has(g.cell)
	}
	return pieceAt(g.cell, ships) == g.piece
}

// neighbours returns the cells one step before and after some cells. They may be off the board.
func neighbours(cells board.Set, step int) board.Set { return cells.Lsh(step).Or(cells.Rsh(step)) }

// pieceAt returns what a cell shows, given all the ship cells.
func pieceAt(cell int, ships board.Set) Piece {
	only := board.Only(cell)
	left, right := ships.Intersects(only.Rsh(across)), ships.Intersects(only.Lsh(across))
	above, below := ships.Intersects(only.Rsh(down)), ships.Intersects(only.Lsh(down))
	switch {
	case !ships.Has(cell):
		return Water
	case left && right, above && below:
		return Middle
	case right:
		return Left
	case left:
		return Right
	case below:
		return Top
	case above:
		return Bottom
	}
	return Single
}
