package engine

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
)

func filled(symbol string) (g Grid) {
	for _, cell := range Mini.Cells() {
		*g.at(cell) = symbol
	}
	return g
}

func TestShootTakesOnlyExactCellNames(t *testing.T) {
	for _, cell := range []string{"", "a1", " A1", "A1 ", "A1.", "1A", "A0", "A4", "E1", "A10", "A01", "Ａ1", strings.Repeat("A", 5000)} {
		grid := filled("X")
		if _, err := Shoot(&grid, cell); err != ErrInvalidCell || grid != filled("X") {
			t.Errorf("Shoot(%.9q): error %v, grid %v", cell, err, grid)
		}
	}
}

func TestGridsOfTwelveShipsAndOfNone(t *testing.T) {
	grid := filled("X")
	for i, cell := range Mini.Cells() {
		if got := Ships(grid); got != 12-i {
			t.Fatalf("%d ships after %d shots", got, i)
		}
		if result, _ := Shoot(&grid, cell.String()); result != "You sunk my battleship!" {
			t.Fatalf("%v: %q", cell, result)
		}
	}
	if result, _ := Shoot(&grid, "A1"); result != "Miss!" || grid != filled(".") || Ships(grid) != 0 {
		t.Errorf("%q on %v", result, grid)
	}
}

type brokenWriter struct{}

var errBroken = errors.New("broken")

func (brokenWriter) Write([]byte) (int, error) { return 0, errBroken }

func TestDisplayGridReportsAFailedWrite(t *testing.T) {
	if err := DisplayGrid(brokenWriter{}, PlaceShips()); err != errBroken {
		t.Error(err)
	}
}

func TestPlaceShipsHidesThreeShipsApart(t *testing.T) {
	seen := map[Grid]bool{}
	for range 5000 {
		g := PlaceShips()
		seen[g] = true
		for row := range 3 {
			for col := range 4 {
				if g[row][col] == "X" && (row > 0 && g[row-1][col] == "X" || col > 0 && g[row][col-1] == "X") {
					t.Fatalf("side by side: %v", g)
				}
			}
		}
		if Ships(g) != 3 {
			t.Fatalf("not three ships: %v", g)
		}
	}
	if len(seen) != 84 {
		t.Errorf("%d layouts, want 84", len(seen))
	}
}

func TestMiniLayoutsAreEquallyLikely(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	counts := map[Grid]float64{}
	for range 84_000 {
		counts[RandomFleet(Mini, rng).Grid()]++
	}
	chiSquare := 0.0
	for _, n := range counts {
		chiSquare += (n - 1000) * (n - 1000) / 1000
	}
	// With 83 degrees of freedom, a fair sampler passes 129 one time in 1,000.
	if len(counts) != 84 || chiSquare > 129 {
		t.Errorf("%d layouts, χ² = %.0f", len(counts), chiSquare)
	}
}

func TestAGridOfThreeShipsApartIsAFleet(t *testing.T) {
	grid := PlaceShips()
	if fleet, err := grid.Fleet(); err != nil || fleet.Grid() != grid {
		t.Error(fleet, err)
	}
	for want, grid := range map[error]Grid{ErrMissingShips: {{"X"}}, ErrTouching: {{"X", "X"}}} {
		if _, err := grid.Fleet(); !errors.Is(err, want) {
			t.Errorf("%v, want %v", err, want)
		}
	}
}
