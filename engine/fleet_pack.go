package engine

import "slices"

// Pack returns the fleet as saves and links hold it, a byte for each ship, longest first:
// twice its first cell's number in reading order, and 1 more if it lies down.
func (f Fleet) Pack() (packed []byte) {
	_, cols := f.rules.Size()
	ships := f.Ships()
	slices.SortStableFunc(ships, func(a, b *Ship) int { return b.Len() - a.Len() })
	for _, ship := range ships {
		first, last := ship.Cells()[0], ship.Cells()[ship.Len()-1]
		down := min(last.Row()-first.Row(), 1)
		packed = append(packed, byte((first.Row()*cols+first.Col())*2+down))
	}
	return packed
}

// UnpackFleet undoes Fleet.Pack. Bytes that are no legal fleet give the zero Fleet and false.
func UnpackFleet(rules Rules, packed []byte) (Fleet, bool) {
	cells, lengths := rules.Cells(), rules.Lengths()
	if len(packed) != len(lengths) {
		return Fleet{}, false
	}
	ships := make([]*Ship, len(packed)) // NewFleet refuses any that stays nil
	for i, b := range packed {
		if first := int(b / 2); first < len(cells) {
			ships[i], _ = rules.Ship(cells[first], lengths[i], b%2 == 1)
		}
	}
	fleet, err := NewFleet(rules, ships)
	return fleet, err == nil
}
