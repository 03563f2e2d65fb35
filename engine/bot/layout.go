package bot

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
)

// A layout is some ships as bitboards, which is how the expert weighs them.
type layout []board.Set

func layoutOf(ships []*engine.Ship) (l layout) {
	for _, ship := range ships {
		l = append(l, geometry.Set(ship.Cells()))
	}
	return l
}

func (l layout) cells() (all board.Set) {
	for _, ship := range l {
		all = all.Or(ship)
	}
	return all
}

// contains reports whether l has every ship of another layout.
func (l layout) contains(other layout) bool {
	for _, ship := range other {
		if !slices.Contains(l, ship) {
			return false
		}
	}
	return true
}

// fleet converts a layout that is whole and legal.
func (l layout) fleet(rules engine.Rules) engine.Fleet {
	ships := make([]*engine.Ship, len(l))
	for i, ship := range l {
		first, _ := rules.Cell(board.RowCol(ship.First()))
		ships[i], _ = rules.Ship(first, ship.Len(), board.Direction(ship) != 1)
	}
	fleet, err := engine.NewFleet(rules, ships)
	if err != nil {
		panic(err)
	}
	return fleet
}
