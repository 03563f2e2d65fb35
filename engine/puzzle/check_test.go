package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"battleship/engine"
)

func TestAShipClosedByTheCornersOfOthersIsFinished(t *testing.T) {
	p := example(t)
	got, _ := p.Check(Marks{Ships: named(p.Rules, "A1 A2 B3")})
	if fmt.Sprint(got.Finished) != "[C4]" {
		t.Errorf("a ship that may still bend: %v", got.Finished)
	}
	p.Given = nil
	got, _ = p.Check(Marks{Ships: named(p.Rules, "A1 A2 A3 B5")})
	if fmt.Sprint(got.Finished) != "[A1-A2-A3]" {
		t.Errorf("a ship whose end is diagonal to another: %v", got.Finished)
	}
}

func TestEveryTotalMetByTheWrongShipsBreaksARule(t *testing.T) {
	p := Puzzle{Rules: rulesOf(t, "5x5/3-1/apart/again"), Rows: []int{2, 0, 2, 0, 0}, Columns: []int{1, 1, 0, 1, 1}}
	got, _ := p.Check(Marks{Ships: named(p.Rules, "A1 A2 C4 C5")})
	if got.Solved || len(got.Broken) != 1 || got.Broken[0].Reason != "too-many" || got.Broken[0].Length != 2 {
		t.Errorf("%+v", got)
	}
}

// drawnShips counts, by length, the ships that some pieces show from end to end.
func drawnShips(p Puzzle, pieces map[engine.Cell]Piece) map[int]int {
	cells, width := p.Rules.Cells(), len(p.Columns)
	counts := map[int]int{}
	for first, cell := range cells {
		step, end := 1, Right
		switch pieces[cell] {
		case Single:
			counts[1]++
			continue
		case Top:
			step, end = width, Bottom
		case Left:
		default:
			continue
		}
		length := 2
		for pieces[cells[first+(length-1)*step]] == Middle {
			length++
		}
		if pieces[cells[first+(length-1)*step]] == end {
			counts[length]++
		}
	}
	return counts
}

func TestAShipThatIsDrawnWholeIsFinishedOrOneTooMany(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	p, _ := Daily("2027-01-05")
	fleet := map[int]int{4: 1, 3: 2, 2: 2, 1: 3}
	for range 2000 {
		var marked Marks
		for _, cell := range p.Rules.Cells() {
			if n := random.IntN(8); n == 0 {
				marked.Ships = append(marked.Ships, cell)
			} else if n < 3 {
				marked.Water = append(marked.Water, cell)
			}
		}
		got, _ := p.Check(marked)
		drawn := drawnShips(p, got.Pieces)
		for length, most := range fleet {
			finished := slices.DeleteFunc(slices.Clone(got.Finished), func(ship *engine.Ship) bool { return ship.Len() != length })
			isTooMany := slices.ContainsFunc(got.Broken, func(s Step) bool { return s.Reason == "too-many" && s.Length == length })
			if len(finished) != min(drawn[length], most) || isTooMany != (drawn[length] > most) {
				t.Fatalf("%v: drawn %v, finished %v, broken %v", marked, drawn, got.Finished, got.Broken)
			}
		}
	}
}

func TestAChainThatRunsOutOfPlacesCountsThem(t *testing.T) {
	withPlaces := 0
	for day := 2; day < 31; day += 7 {
		p, _ := Daily(fmt.Sprintf("2027-01-%02d", day))
		for _, hint := range followHints(t, p, Marks{}) {
			if hint.Chain == nil || hint.Chain[len(hint.Chain)-1].Reason != "no-room" {
				continue
			}
			// Its cells are those of the places that are left, which may overlap.
			end := hint.Chain[len(hint.Chain)-1]
			if end.Places >= end.Count || len(end.Cells) > end.Places*end.Length || end.Places > len(end.Cells) {
				t.Errorf("%+v", end)
			}
			withPlaces += min(end.Places, 1)
		}
	}
	if withPlaces == 0 {
		t.Error("no chain left any place")
	}
}
