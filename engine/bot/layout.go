package bot

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
)

// A layout is some ships as bitboards, which is how the expert weighs them.
type layout []board.Set

func layoutOf(ships []*engine.Ship) (l layout) {
	for _, ship := range ships {
		l = append(l, setOf(ship.Cells()))
	}
	return l
}

func (l layout) cells() (all board.Set) {
	for _, ship := range l {
		all = all.Or(ship)
	}
	return all
}

// holds reports whether l has every ship of another layout.
func (l layout) holds(other layout) bool {
	for _, ship := range other {
		if !slices.Contains(l, ship) {
			return false
		}
	}
	return true
}

func index(c engine.Cell) int { return board.Index(c.Row(), c.Col()) }

func setOf(cells []engine.Cell) (s board.Set) {
	for _, cell := range cells {
		s = s.Or(board.Only(index(cell)))
	}
	return s
}

func boardOf(rules engine.Rules) board.Board {
	rows, cols := rules.Size()
	sides, corners := rules.MayTouch()
	return board.New(rows, cols, sides, corners)
}

// fleet converts a layout that is whole and legal.
func (l layout) fleet(rules engine.Rules) engine.Fleet {
	ships := make([]*engine.Ship, len(l))
	for i, ship := range l {
		first, _ := rules.Cell(board.RowCol(ship.First()))
		ships[i], _ = rules.Ship(first, ship.Len(), board.Step(ship) != 1)
	}
	fleet, err := engine.NewFleet(rules, ships)
	if err != nil {
		panic(err)
	}
	return fleet
}
