package game

import (
	"errors"
	"math/rand/v2"
	"testing"

	"battleship/engine"
)

func TestAPackedGameUnpacksToItsSave(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for day := 1; day <= 28; day++ {
		g := must(NewSolo(DailyFleet(2027, 2, day)))
		cells := engine.Classic.Cells()
		for _, n := range rng.Perm(len(cells))[:4*day-4-day/2] {
			g.Shoot(cells[n].String())
		}
		code := must(g.Pack())
		if got := must(Unpack(code)).Save(); got != g.Save() {
			t.Errorf("%s\nunpacks to %s", g.Save(), got)
		}
		for _, damaged := range []string{"", code[:len(code)-1], code + "0", "g2" + code[2:]} {
			if _, err := Unpack(damaged); !errors.Is(err, ErrBadSave) {
				t.Errorf("Unpack(%q): %v", damaged, err)
			}
		}
	}
}

func TestMiniIsNotPacked(t *testing.T) {
	if _, err := must(NewSolo(engine.RandomFleet(engine.Mini, nil))).Pack(); !errors.Is(err, ErrBadSetup) {
		t.Error(err)
	}
}
