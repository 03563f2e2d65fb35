package board

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func members(s Set) (list []int) {
	for i := range Size {
		if s.Has(i) {
			list = append(list, i)
		}
	}
	return list
}

func TestSetAgreesWithAListOfMembers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		var s Set
		var list []int
		density := rng.Float64()
		for i := range Size {
			if rng.Float64() < density {
				s, list = s.Or(Only(i)), append(list, i)
			}
		}
		if s.Len() != len(list) || !slices.Equal(members(s), list) {
			t.Fatalf("members %v, want %v", members(s), list)
		}
		rest := s
		for n, member := range list {
			if s.Nth(n) != member || s.Rank(member) != n || rest.First() != member {
				t.Fatalf("member %d of %v: Nth %d, Rank %d, First %d", n, list, s.Nth(n), s.Rank(member), rest.First())
			}
			rest = rest.Rest()
		}
		by := rng.IntN(64)
		for i := range Size {
			if s.Lsh(by).Has(i) != slices.Contains(list, i-by) || s.Rsh(by).Has(i) != slices.Contains(list, i+by) {
				t.Fatalf("%v shifted by %d is wrong at %d", list, by, i)
			}
		}
	}
}

func TestLinesDoNotWrapRoundTheEdge(t *testing.T) {
	cells := New(10, 10, true, true).Cells
	for length, want := range map[int]int{1: 100, 2: 180, 5: 120, 10: 20, 11: 0} {
		if got := len(Lines(cells, length)); got != want {
			t.Errorf("%d lines of length %d, want %d", got, length, want)
		}
	}
}

func TestZoneIsTheShipAndTheNeighboursItMayNotTouch(t *testing.T) {
	for _, touch := range [][2]bool{{false, false}, {false, true}, {true, true}} {
		b := New(10, 10, touch[0], touch[1])
		for _, ship := range slices.Concat(Lines(b.Cells, 1), Lines(b.Cells, 3)) {
			var want Set
			for _, i := range members(b.Cells) {
				for _, j := range members(ship) {
					rows, cols := i/Stride-j/Stride, i%Stride-j%Stride
					if d := rows*rows + cols*cols; d == 0 || d == 1 && !touch[0] || d == 2 && !touch[1] {
						want = want.Or(Only(i))
					}
				}
			}
			if got := b.Zone(ship); got != want {
				t.Fatalf("touch %v, ship %v: zone %v, want %v", touch, members(ship), members(got), members(want))
			}
		}
	}
}
