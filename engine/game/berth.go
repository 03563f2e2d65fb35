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

// packFleet writes a byte for each ship, longest first: twice its first cell's
// number in reading order, and 1 more if it lies down.
func packFleet(fleet engine.Fleet) (packed []byte) {
	_, cols := fleet.Rules().Size()
	ships := fleet.Ships()
	for length := fleet.Rules().Lengths()[0]; length > 0; length-- {
		for _, ship := range ships {
			if ship.Len() == length {
				cells := ship.Cells()
				down := min(cells[length-1].Row()-cells[0].Row(), 1)
				packed = append(packed, byte((cells[0].Row()*cols+cells[0].Col())*2+down))
			}
		}
	}
	return packed
}

// unpackFleet undoes packFleet. Bytes that are no legal fleet give the zero Fleet.
func unpackFleet(rules engine.Rules, packed []byte) engine.Fleet {
	_, cols := rules.Size()
	lengths := rules.Lengths()
	if len(packed) != len(lengths) {
		return engine.Fleet{}
	}
	berths := make([]berth, len(packed))
	for i, ship := range packed {
		berths[i] = berth{int(ship) / 2 / cols, int(ship) / 2 % cols, int(ship) % 2, lengths[i]}
	}
	fleet, _ := fleetAt(rules, berths)
	return fleet
}
