package game

import "battleship/engine"

// DailyFleet returns the Classic fleet of a calendar date, with month and day
// counted from 1.
//
// Players compare scores by date, so this function is frozen: every release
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
	var berths []berth
	for len(berths) < len(lengths) {
		b := berth{row: random(rows), col: random(cols), down: random(2), length: lengths[len(berths)]}
		lastRow, lastCol := b.last()
		fits := lastRow < rows && lastCol < cols
		for _, other := range berths {
			otherRow, otherCol := other.last()
			fits = fits && (b.row > otherRow+1 || other.row > lastRow+1 || b.col > otherCol+1 || other.col > lastCol+1)
		}
		if berths = append(berths, b); !fits {
			berths = berths[:0]
		}
	}
	fleet, err := fleetAt(rules, berths)
	if err != nil {
		panic("game: the daily fleet breaks the rules")
	}
	return fleet
}
