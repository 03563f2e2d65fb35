package game

import "battleship/engine"

// A berth is a ship in numbers: its first cell, its length, and whether it
// lies down (1) or across (0). It may be off the board.
type berth struct{ row, col, down, length int }

func (b berth) last() (row, col int) {
	return b.row + (b.length-1)*b.down, b.col + (b.length-1)*(1-b.down)
}

// ship returns the ship in the berth, or nil if any of it is off the board.
func (b berth) ship(rules engine.Rules) *engine.Ship {
	first, ok := rules.Cell(b.row, b.col)
	if !ok {
		return nil
	}
	ship, _ := rules.Ship(first, b.length, b.down == 1)
	return ship
}

// fleetAt returns the fleet in some berths, if it is legal.
func fleetAt(rules engine.Rules, berths []berth) (engine.Fleet, error) {
	ships := make([]*engine.Ship, len(berths))
	for i, b := range berths {
		ships[i] = b.ship(rules)
	}
	return engine.NewFleet(rules, ships)
}
