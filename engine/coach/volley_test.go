package coach

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
)

func TestAVolleyIsBlamedOnlyForNeedlessShotsWithNoChance(t *testing.T) {
	for _, c := range []struct{ rules, misses, hits, sunk, volley, want string }{
		{"5x5/3/apart/salvo", "", "", "", "A1 A2 E5", ""},
		{"5x5/3/touching/salvo", "A2 B1", "", "", "A1 C3", "A1 blame-no-room;"},
		{"5x5/3/apart/salvo", "", "C3", "", "A1 B2 C4", "A1 blame-out-of-reach;B2 blame-ruled-out;"},
		// Only A3 has a chance in these.
		{"5x5/3/apart/salvo", "", "A1 A2", "", "A3 D1 D2", ""},
		{"5x5/3/apart/salvo", "", "A1 A2", "", "D1 D2 D3", "D3 blame-out-of-reach;"},
		{"5x5/3/apart/salvo", "", "A1 A2", "", "A3 B1 D2", "B1 blame-ruled-out;"},
	} {
		rules := must(engine.ParseRules(c.rules))
		view := must(engine.NewView(rules, strings.Fields(c.misses), strings.Fields(c.hits), strings.Fields(c.sunk)))
		var cells []engine.Cell
		for name := range strings.FieldsSeq(c.volley) {
			cells = append(cells, must(rules.ParseCell(name)))
		}
		blames, _, err := JudgeVolley(view, cells)
		got := ""
		for _, cell := range cells {
			if why, blamed := blames[cell]; blamed {
				got += fmt.Sprint(cell, " ", why.Key(), ";")
			}
		}
		if err != nil || got != c.want {
			t.Errorf("%+v: %q, %v", c, got, err)
		}
	}
}

func TestAVolleyOffTheBoardCannotBeJudged(t *testing.T) {
	view := engine.NewField(must(engine.ParseRules("5x5/3/apart/salvo"))).View()
	if _, _, err := JudgeVolley(view, engine.Classic.Cells()[99:]); !errors.Is(err, bot.ErrNoShot) {
		t.Error(err)
	}
}

func TestHardsVolleysAreNeverBlamed(t *testing.T) {
	rules, rng := must(engine.ParseRules("6x6/4-3-2/corners/salvo")), rand.New(rand.NewPCG(1, 1))
	for range 20 {
		for field := engine.RandomFleet(rules, rng).Field(); field.Afloat() > 0; {
			view := field.View()
			cells := must(bot.Hard.Volley(view, min(4, len(view.Targets())), rng))
			if blames, _, err := JudgeVolley(view, cells); err != nil || len(blames) > 0 {
				t.Fatal(blames, err)
			}
			for _, cell := range cells {
				must(field.Shoot(cell.String()))
			}
		}
	}
}

func TestSalvoFleetsAreHiddenAndGradedAsFiveShipsAre(t *testing.T) {
	salvo := must(engine.ParseRules("10x10/5-4-3-3-2/touching/salvo"))
	for seed := range uint64(5) {
		hide := func(rules engine.Rules) string {
			fleet := bot.Hide(rules, rand.New(rand.NewPCG(seed, 0)))
			return fmt.Sprint(fleet, fmt.Sprint(GradeFleet(fleet)), WhyGrade(fleet))
		}
		if got, want := hide(salvo), hide(engine.FiveShips); got != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
}
