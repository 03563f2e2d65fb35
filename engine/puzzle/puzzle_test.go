package puzzle

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/internal/link"
)

func named(rules engine.Rules, names string) (cells []engine.Cell) {
	for name := range strings.FieldsSeq(names) {
		cell, _ := rules.ParseCell(name)
		cells = append(cells, cell)
	}
	return cells
}

const exampleShips = "A1 A2 A3 C1 D1 C4 E5"

func example(t testing.TB) Puzzle {
	rules := rulesOf(t, "5x5/3-2-1-1/apart/again")
	given := named(rules, "C1 C4 E1")
	return Puzzle{
		Rules: rules, Rows: []int{3, 0, 2, 1, 1}, Columns: []int{3, 1, 1, 1, 1},
		Given: map[engine.Cell]Piece{given[0]: Top, given[1]: Single, given[2]: Water},
	}
}

func TestWrongMarksComeFirstAndRightShipsEndTheHints(t *testing.T) {
	p := example(t)
	for _, c := range []struct{ ships, water, want string }{
		{"", "", "water [B1 B2 B3 B4 B5]"},
		{"A1 B2", "A2 B3", "erase [A2 B2]"},
		{"E1", "C1", "erase [C1 E1]"},
		{exampleShips, "A1", "erase [A1]"},
		{"A1 A2 A3 D1 E5", "", ""},
	} {
		got := ""
		if hint, _ := p.Hint(Marks{named(p.Rules, c.ships), named(p.Rules, c.water)}); hint != nil {
			got = fmt.Sprint(hint.Mark, " ", hint.Cells)
		}
		if got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestCheckShowsShapesWholeShipsAndBrokenRules(t *testing.T) {
	p := example(t)
	for _, c := range []struct{ ships, water, pieces, finished, broken string }{
		{"", "", "C1 top, C4 single", "[C4]", ""},
		{"A1 A2 D1", "", "A1 left, A2 , C1 top, C4 single, D1 bottom", "[C1-D1 C4]", ""},
		{"A1 A2 A3", "A4", "A1 left, A2 middle, A3 right, C1 top, C4 single", "[A1-A2-A3 C4]", ""},
		{exampleShips, "", "A1 left, A2 middle, A3 right, C1 top, C4 single, D1 bottom, E5 single", "[A1-A2-A3 C1-D1 C4 E5]", ""},
		{"D2", "", "", "", "ships-touch"},
		{"A1 A2 A3 A4", "", "", "", "line-over line-over too-long"},
		{"", "A2 A3 A4", "", "", "line-short"},
		{"", "D1", "", "", "wrong-piece"},
		{"A1 E5", "A2 E4", "", "[A1 C4]", "too-many"},
	} {
		got, _ := p.Check(Marks{named(p.Rules, c.ships), named(p.Rules, c.water)})
		var pieces, broken []string
		for _, cell := range p.Rules.Cells() {
			if piece, ok := got.Pieces[cell]; ok {
				pieces = append(pieces, cell.String()+" "+string(piece))
			}
		}
		for _, fault := range got.Broken {
			broken = append(broken, fault.Reason)
		}
		if c.pieces != "" && strings.Join(pieces, ", ") != c.pieces || c.finished != "" && fmt.Sprint(got.Finished) != c.finished ||
			strings.Join(broken, " ") != c.broken || got.Solved != (c.ships == exampleShips) {
			t.Errorf("%+v: %q %v %q %t", c, pieces, got.Finished, broken, got.Solved)
		}
	}
}

func TestMalformedAndUnsoundPuzzlesAreRefused(t *testing.T) {
	for key, spoil := range map[string]func(*Puzzle){
		"puzzle-needs-apart": func(p *Puzzle) { *p = Puzzle{} },
		"puzzle-total-count": func(p *Puzzle) { p.Rows = p.Rows[1:] },
		"puzzle-bad-total":   func(p *Puzzle) { p.Columns[0] = 6 },
		"puzzle-bad-given":   func(p *Puzzle) { p.Given[named(engine.Classic, "J10")[0]] = Water },
		"puzzle-no-solution": func(p *Puzzle) { p.Rows[1] = 1 },
		"puzzle-many-solutions": func(p *Puzzle) {
			*p = Puzzle{Rules: rulesOf(t, "4x4/1-1/apart/again"), Rows: []int{1, 0, 1, 0}, Columns: []int{1, 0, 1, 0}}
		},
	} {
		p := example(t)
		spoil(&p)
		if _, err := p.Hint(Marks{}); !errors.Is(err, ErrBadPuzzle) || engine.MessageOf(err).Key() != key {
			t.Errorf("%s: %v", key, err)
		}
	}
	if _, err := example(t).Check(Marks{Water: named(engine.Classic, "J10")}); !errors.Is(err, engine.ErrInvalidCell) {
		t.Errorf("a mark off the board: %v", err)
	}
}

func TestReleasedLinksStillOpen(t *testing.T) {
	for _, row := range append(samples(t, "links-v1.tsv"), samples(t, "links-v2.tsv")...) {
		p, err := Parse(row[0])
		solution, _ := p.Solve()
		if got := fmt.Sprintf("%s [%s] %v", p.Rules, p.Date, solution.Fleet); err != nil || got != row[1] {
			t.Errorf("%v, got\n%s\t%s", err, row[0], got)
		}
	}
}

func TestALinkHoldsItsPuzzleAndShowsAnyDamage(t *testing.T) {
	p := example(t)
	p.Date = "2027-05-04"
	code, _ := p.Code()
	if got, err := Parse(" " + strings.ToUpper(code) + ")."); err != nil || !reflect.DeepEqual(got, p) {
		t.Errorf("%v, %v", got, err)
	}
	for i := range code {
		for _, damaged := range []string{code[:i], code[:i] + "u" + code[i+1:], code[:i] + "z" + code[i:]} {
			if _, err := Parse(damaged); !errors.Is(err, engine.ErrBadLink) || engine.MessageOf(err).Key() != "puzzle-damaged" {
				t.Errorf("%s: %v", damaged, err)
			}
		}
	}
	if _, err := Parse("p3" + code[2:]); engine.MessageOf(err).Key() != "puzzle-newer" {
		t.Error(err)
	}
}

// FuzzParse gives any body a good checksum, to reach the checks behind it.
func FuzzParse(f *testing.F) {
	code, _ := example(f).Code()
	f.Add(link.Read(code))
	f.Fuzz(func(t *testing.T, body []byte) {
		if p, err := Parse(link.Write(firstHead, body)); err == nil {
			if _, err := p.Check(Marks{}); err != nil {
				t.Error(err)
			}
			if solution, _ := p.Solve(); solution.Grade != 0 {
				followHints(t, p, Marks{})
			}
		}
	})
}
