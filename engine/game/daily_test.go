package game

import (
	"fmt"
	"testing"
)

// These fleets are a promise to players. If this fails, mend the code.
func TestDailyFleetsAreFrozen(t *testing.T) {
	for date, want := range samples(t, "daily.tsv") {
		var year, month, day int
		must(fmt.Sscanf(date, "%d-%d-%d", &year, &month, &day))
		if got := DailyFleet(year, month, day).String(); got != want {
			t.Errorf("%s: %s, want %s", date, got, want)
		}
	}
}

func TestEveryDayHasItsOwnFairFleet(t *testing.T) {
	seen, corners := map[string]bool{}, 0.0
	const days = 3 * 12 * 28
	for n := range days {
		fleet := DailyFleet(2027+n/336, 1+n/28%12, 1+n%28)
		seen[fleet.String()] = true
		for _, corner := range []string{"A1", "A10", "J1", "J10"} {
			if must(fleet.Field().CellState(corner)).String() == "undamaged" {
				corners++
			}
		}
	}
	// Uniform fleets cover a corner 23.63% of the time; the margin is three standard errors.
	if share := corners / 4 / days; len(seen) != days || share < 0.216 || share > 0.257 {
		t.Errorf("%d fleets in %d days, %.3f on corners", len(seen), days, share)
	}
}
