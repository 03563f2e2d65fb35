// Package pack writes a fleet as bytes, for saves and links, and reads it back.
package pack

import (
	"slices"

	"battleship/engine"
)

// Fleet returns a byte for each ship, longest first: twice its first cell's
// number in reading order, and 1 more if it lies down.
func Fleet(fleet engine.Fleet) (packed []byte) {
	_, cols := fleet.Rules().Size()
	ships := fleet.Ships()
	slices.SortStableFunc(ships, func(a, b *engine.Ship) int { return b.Len() - a.Len() })
	for _, ship := range ships {
		first, last := ship.Cells()[0], ship.Cells()[ship.Len()-1]
		down := min(last.Row()-first.Row(), 1)
		packed = append(packed, byte((first.Row()*cols+first.Col())*2+down))
	}
	return packed
}

// ReadFleet undoes Fleet. Bytes that are no legal fleet give the zero Fleet and false.
func ReadFleet(rules engine.Rules, packed []byte) (engine.Fleet, bool) {
	cells, lengths := rules.Cells(), rules.Lengths()
	if len(packed) != len(lengths) {
		return engine.Fleet{}, false
	}
	ships := make([]*engine.Ship, len(packed)) // NewFleet refuses any that stays nil
	for i, b := range packed {
		if first := int(b / 2); first < len(cells) {
			ships[i], _ = rules.Ship(cells[first], lengths[i], b%2 == 1)
		}
	}
	fleet, err := engine.NewFleet(rules, ships)
	return fleet, err == nil
}
