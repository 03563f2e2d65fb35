package engine

import (
	"slices"

	"battleship/engine/internal/board"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// Move returns the fleet with the ship on a cell moved down by rows and right
// by cols, either of which may be negative.
func (f Fleet) Move(on Cell, rows, cols int) (Fleet, error) {
	i, err := f.find(on)
	if err != nil {
		return Fleet{}, err
	}
	start := f.rules.first(f.ships[i])
	return f.place(i, start.Row()+rows, start.Col()+cols, board.Direction(f.ships[i]))
}

// rotateAbout returns the fleet with the ship on a cell rotated about that cell. A
// ship that would then stick out over the edge is nudged back on the board.
func (f Fleet) rotateAbout(on Cell) (Fleet, error) {
	i, err := f.find(on)
	if err != nil {
		return Fleet{}, err
	}
	ship := f.ships[i]
	nudged := func(pivot, size int) int {
		return min(max(pivot-ship.Rank(int(on.index)), 0), size-ship.Len())
	}
	rows, cols := f.rules.Size()
	if board.Direction(ship) == 1 {
		return f.place(i, nudged(on.Row(), rows), on.Col(), board.Stride)
	}
	return f.place(i, on.Row(), nudged(on.Col(), cols), 1)
}

// rotateRange is how many cells from the chosen one Rotate may put a ship, counted
// along rows and columns.
const rotateRange = 3

// Rotate returns the fleet with the ship on a cell rotated about that cell. A ship
// with no room there takes the nearest place, lying the other way, that has room.
// If none is within three cells, it is refused.
func (f Fleet) Rotate(on Cell) (Fleet, error) {
	rotated, whyNot := f.rotateAbout(on)
	i, err := f.find(on)
	if whyNot == nil || err != nil {
		return rotated, whyNot
	}
	ship := f.ships[i]
	least := 0
	for _, line := range board.Lines(f.rules.board().Cells, ship.Len()) {
		nearest, sum := f.rules.distances(on, line)
		if nearest > rotateRange || board.Direction(line) == board.Direction(ship) {
			continue
		}
		// The nearest cell decides, and the sum breaks a tie.
		start, distance := f.rules.first(line), nearest*board.Size+sum
		if next, err := f.place(i, start.Row(), start.Col(), board.Direction(line)); err == nil && (whyNot != nil || distance < least) {
			rotated, whyNot, least = next, nil, distance
		}
	}
	return rotated, whyNot
}

// distances returns the least and the sum of the distances from a cell to
// those of a line.
func (r Rules) distances(from Cell, line board.Set) (nearest, sum int) {
	nearest = board.Size
	for _, cell := range r.cells(line) {
		rows, cols := cell.Row()-from.Row(), cell.Col()-from.Col()
		distance := max(rows, -rows) + max(cols, -cols)
		nearest, sum = min(nearest, distance), sum+distance
	}
	return nearest, sum
}

func (f Fleet) find(on Cell) (int, error) {
	for i, ship := range f.ships {
		if on.rules == f.rules && ship.Intersects(on.set()) {
			return i, nil
		}
	}
	return 0, refusal.New(ErrNoSuchShip, message.New("no-ship-on-cell", "cell", on.String()))
}

// place returns the fleet with ship i moved to start at a row and a column.
func (f Fleet) place(i, row, col, direction int) (Fleet, error) {
	others := f.Field()
	ship := others.ships[i]
	others.ships = slices.Delete(others.ships, i, i+1)

	length := ship.Len()
	start, ok := f.rules.Cell(row, col)
	ship.cells = board.Line(int(start.index), length, direction)
	if !ok || ship.cells.And(f.rules.board().Cells).Len() != length {
		return Fleet{}, refusal.New(ErrInvalidCell, message.New("ship-off-board", "ship", message.Ship(f.rules, length)))
	}
	if err := others.add(ship); err != nil {
		return Fleet{}, err
	}
	f.ships = slices.Clone(f.ships)
	f.ships[i] = ship.cells
	return f, nil
}
