package bot_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/odds"
)

func TestAVolleyNeedsCellsAndShipsToAimAt(t *testing.T) {
	rules, _ := engine.ParseRules("4x4/2/touching/salvo")
	start := engine.NewField(rules).View()
	won, _ := engine.NewView(rules, nil, nil, []string{"A1-A2"})
	for level := bot.Easy; level <= bot.Expert; level++ {
		for _, c := range []struct {
			view  engine.View
			shots int
		}{{start, 0}, {start, -1}, {start, 17}, {won, 1}} {
			if _, err := level.Volley(c.view, c.shots, nil); !errors.Is(err, bot.ErrNoShot) {
				t.Errorf("%v, %d shots: %v", level, c.shots, err)
			}
		}
		if cells, err := level.Volley(start, 16, nil); !slices.Equal(cells, rules.Cells()) {
			t.Errorf("%v: %v, %v", level, cells, err)
		}
	}
	if _, err := bot.Level(9).Volley(start, 1, nil); !errors.Is(err, bot.ErrUnknownLevel) {
		t.Error(err)
	}
}

func TestHardsFirstVolleyFindsMoreShipsThanTheLikeliestCells(t *testing.T) {
	view := engine.NewField(engine.FiveShips).View()
	_, places, _ := odds.OfPlaces(view)
	found := func(cells []engine.Cell) (ships float64) {
		for _, place := range places {
			if slices.ContainsFunc(cells, func(c engine.Cell) bool { return slices.Contains(place.Cells, c) }) {
				ships += place.Chance
			}
		}
		return ships
	}
	likeliest, _ := bot.Normal.Volley(view, 5, rand.New(rand.NewPCG(1, 1)))
	spread, _ := bot.BestVolley(view, 5)
	if found(spread) < 1.25*found(likeliest) {
		t.Errorf("%v finds %.2f ships, and %v finds %.2f", spread, found(spread), likeliest, found(likeliest))
	}
	if again, _ := bot.BestVolley(view, 5); !slices.Equal(again, spread) {
		t.Errorf("%v, and then %v", spread, again)
	}
}

func TestTheExpertsVolleysSinkAFavouriteFleetAtOnce(t *testing.T) {
	rules, _ := engine.ParseRules("10x10/5-4-3-3-2/touching/salvo")
	rng := rand.New(rand.NewPCG(1, 1))
	fleet := engine.RandomFleet(rules, rng)
	expert, field := bot.Study([]engine.Fleet{fleet, fleet, fleet}), fleet.Field()
	for range 4 {
		cells, err := expert.Volley(field.View(), 5, rng)
		if err != nil {
			t.Fatal(err)
		}
		for _, cell := range cells {
			field.Shoot(cell.String())
		}
	}
	if field.Afloat() > 0 {
		t.Errorf("%d ships are afloat after 20 shots", field.Afloat())
	}
}
