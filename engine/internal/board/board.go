// Package board is the geometry that all rules share: sets of cells, where a
// ship fits, and what it touches.
package board

// Stride is the distance between the indices of a cell and the one below it.
// It is the side of the largest square that a Set holds. Boards are narrower,
// and the spare column keeps a line from wrapping round into the next row.
const Stride = 11

// Index numbers the cells in reading order.
func Index(row, col int) int { return row*Stride + col }

// RowCol undoes Index.
func RowCol(index int) (row, col int) { return index / Stride, index % Stride }

// Symmetries is how many ways there are to turn or mirror a square. The first leaves it as it is.
const Symmetries = 8

// Mirror returns where a symmetry takes a cell of a board, and whether that
// board has the symmetry: only a square has those that swap rows and columns.
func Mirror(index, rows, cols, symmetry int) (image int, ok bool) {
	const flipRows, flipCols, swap = 1, 2, 4
	row, col := RowCol(index)
	if symmetry&flipRows != 0 {
		row = rows - 1 - row
	}
	if symmetry&flipCols != 0 {
		col = cols - 1 - col
	}
	if symmetry&swap != 0 {
		return Index(col, row), rows == cols
	}
	return Index(row, col), true
}

// Line returns length cells from start on: across for a direction of 1, down for a
// direction of Stride. Whether they are all on a board is the caller's to check.
func Line(start, length, direction int) Set {
	var line Set
	for i := range length {
		line = line.Or(Only(start + i*direction))
	}
	return line
}

// Starts returns the first cells of the lines of a length that lie within
// free. A line of one cell counts as lying across, so that it counts once.
func Starts(free Set, length int) (across, down Set) {
	if length == 1 {
		return free, Set{}
	}
	across, down = free, free
	for ; length > 1; length-- {
		across = free.And(across.Rsh(1))
		down = free.And(down.Rsh(Stride))
	}
	return across, down
}

// Lines returns the lines of a length that lie within free: those across in
// reading order, then those down.
func Lines(free Set, length int) []Set {
	across, down := Starts(free, length)
	lines := make([]Set, 0, across.Len()+down.Len())
	for ; !across.Empty(); across = across.Rest() {
		lines = append(lines, Line(across.First(), length, 1))
	}
	for ; !down.Empty(); down = down.Rest() {
		lines = append(lines, Line(down.First(), length, Stride))
	}
	return lines
}

// Direction returns 1 for a line across, and Stride for one down, as Line takes them.
func Direction(line Set) int {
	if line.Has(line.First() + Stride) {
		return Stride
	}
	return 1
}

// A Board is a rectangle of cells, and how near its ships may come.
type Board struct {
	Cells          Set
	sides, corners bool
}

// New returns a board on which ships may or may not touch side by side and at
// corners.
func New(rows, cols int, sides, corners bool) Board {
	return Board{rectangles[rows][cols], sides, corners}
}

var rectangles = func() (cells [Stride][Stride]Set) {
	for rows := 1; rows < Stride; rows++ {
		for cols := range Stride {
			cells[rows][cols] = cells[rows-1][cols].Or(Line(Index(rows-1, 0), cols, 1))
		}
	}
	return cells
}()

// Zone returns a ship's cells and those round it where no other ship may lie.
func (b Board) Zone(ship Set) Set {
	zone := ship.Or(b.Diagonals(ship))
	if !b.sides {
		zone = zone.Or(beside(ship)).Or(aboveAndBelow(ship))
	}
	return zone.And(b.Cells)
}

// Diagonals returns the cells that hits alone show to be water: ships are
// straight, so a cell diagonal to a hit could only hold another ship.
func (b Board) Diagonals(hits Set) Set {
	if b.corners {
		return Set{}
	}
	return aboveAndBelow(beside(hits)).And(b.Cells)
}

// Room bounds what can fit within some cells: ships fit only if the sum of their
// Needs is at most this. It counts something that no two ships can share. That is
// cells where ships may touch, the sides of cells where they may touch only at
// corners, and the corners of cells where they may not touch.
func (b Board) Room(cells Set) int {
	wider := cells.Or(cells.Lsh(1))
	switch {
	case b.sides:
		return cells.Len()
	case b.corners:
		return wider.Len() + cells.Or(cells.Lsh(Stride)).Len()
	}
	return wider.Or(wider.Lsh(Stride)).Len()
}

// Need returns the Room of one ship.
func (b Board) Need(length int) int {
	switch {
	case b.sides:
		return length
	case b.corners:
		return 3*length + 1
	}
	return 2*length + 2
}

func beside(s Set) Set        { return s.Lsh(1).Or(s.Rsh(1)) }
func aboveAndBelow(s Set) Set { return s.Lsh(Stride).Or(s.Rsh(Stride)) }
