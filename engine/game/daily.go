package game

import (
	"slices"

	"battleship/engine"
)

// DailyFleet returns the Classic fleet of a calendar date, with month and day
// counted from 1.
//
// Players compare scores by date, so this function is frozen: a date always
// gives the same fleet. That is why it has its own random numbers and its own
// sampler, and leaves engine.RandomFleet free to change.
func DailyFleet(year, month, day int) engine.Fleet {
	state := uint64(year)*10000 + uint64(month)*100 + uint64(day)
	random := func(n int) int { // SplitMix64
		state += 0x9e3779b97f4a7c15
		z := (state ^ state>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		return int((z ^ z>>31) % uint64(n))
	}
	rules := engine.Classic
	rows, cols := rules.Size()
	lengths := rules.Lengths()

	// Any ship that is off the board or touches another discards them all,
	// which keeps the layouts equally likely.
	var laid []extent
	for len(laid) < len(lengths) {
		row, col, down := random(rows), random(cols), random(2)
		beyond := lengths[len(laid)] - 1
		next := extent{row, col, row + beyond*down, col + beyond*(1-down)}
		if next.lastRow < rows && next.lastCol < cols && !slices.ContainsFunc(laid, next.touches) {
			laid = append(laid, next)
		} else {
			laid = laid[:0]
		}
	}
	ships := make([]*engine.Ship, len(laid))
	for i, e := range laid {
		first, _ := rules.Cell(e.row, e.col)
		ships[i], _ = rules.Ship(first, lengths[i], e.lastRow > e.row)
	}
	fleet, err := engine.NewFleet(rules, ships)
	if err != nil {
		panic("game: the daily fleet breaks the rules")
	}
	return fleet
}

// An extent is a ship's first and last cells, which may be off the board.
type extent struct{ row, col, lastRow, lastCol int }

func (e extent) touches(other extent) bool {
	return e.row <= other.lastRow+1 && other.row <= e.lastRow+1 && e.col <= other.lastCol+1 && other.col <= e.lastCol+1
}
