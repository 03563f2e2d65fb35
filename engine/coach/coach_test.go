package coach

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func judge(view engine.View, cell engine.Cell) Verdict {
	v, _, err := Judge(view, cell)
	return must(v, err)
}

func judgeMarks(rulesName, misses, hits, sunk, shot string) Verdict {
	rules := must(engine.ParseRules(rulesName))
	view := must(engine.NewView(rules, strings.Fields(misses), strings.Fields(hits), strings.Fields(sunk)))
	return judge(view, must(rules.ParseCell(shot)))
}

// One of two boats is certainly on A1, and the other on D3 or D4.
const twoBoats, allButThree = "4x4/1-1/apart/again", "A2 A3 A4 B1 B2 B3 B4 C1 C2 C3 C4 D1 D2"

func TestBlameAndItsReasonComeFromTheBoard(t *testing.T) {
	for _, c := range []struct{ rules, misses, hits, sunk, shot, reason string }{
		{"mini", "B2", "", "", "B2", "B2 had already been fired at."},
		{"mini", "", "", "B2", "B1", "A ship on B1 would have touched another."},
		{"five-ships", "A2 B1", "", "", "A1", "No ship afloat had room on A1."},
		{"5x5/3/apart/again", "", "C3", "", "A1", "The last ship had been hit, and could not reach A1 too."},
		{"4x4/4-4/apart/again", "D1 D2 D3 D4", "", "", "B1", "With a ship on B1, the others could not all have fitted."},
		{"five-ships", "E4 E7", "E5", "", "E6", "The ship hit on E5 had 10 ways to lie on D5, and only 1 on E6."},
		{"five-ships", "", "E5 F5", "", "E6", "The hits on F5 and E5 pointed up."},
		{"five-ships", "A4 B1", "", "", "A1", "The carrier had room on E6, but not on A1."},
		{"five-ships", "", "", "", "A1", "Ships had 28 ways to lie on E5, and only 8 on A1."},
		{"classic", "E4", "E5", "", "D7", "Sinking what was already hit might have ruled out D7 for free."},
		{"6x6/3-2/touching/again", "", "B2 C3", "", "B4", "Every ship afloat may already have been hit, so the search could have waited."},
	} {
		if v := judgeMarks(c.rules, c.misses, c.hits, c.sunk, c.shot); v.Why().String() != c.reason || v.Cost == 0 || v.Given(engine.Hit).Cost != 0 {
			t.Errorf("%+v: %+v", c, v)
		}
	}
}

func TestTheSuggestedCellIsAlwaysAGoodShot(t *testing.T) {
	rules, games, suggestions := must(engine.ParseRules("6x6/4-3-2/touching/again")), 40, 0
	if *slow {
		games = 1000
	}
	for seed := range uint64(games) {
		rng := rand.New(rand.NewPCG(seed, 2))
		for field := engine.RandomFleet(rules, rng).Field(); field.Afloat() > 0; {
			view := field.View()
			p := position{View: view}
			for _, cell := range view.Targets() {
				// Any other shot is told of the hard computer's own choice.
				if len(view.Hits()) < 2 || !p.followsUp(cell) {
					continue
				}
				if v := judge(view, cell); v.Cost > 0 {
					if suggestions++; !judge(view, v.Better).Good() || v.Why().String() == "" {
						t.Errorf("hits %v, misses %v, shot %v: %v. %s", view.Hits(), view.Misses(), cell, v.Better, v.Why().String())
					}
				}
			}
			field.Shoot(must(bot.Easy.Shot(view, rng)).String())
		}
	}
	t.Log(suggestions, "suggestions")
}

func TestATryHasAReasonOfItsOwn(t *testing.T) {
	rules := engine.FiveShips
	view := must(engine.NewView(rules, []string{"E4", "E7"}, []string{"E5"}, nil))
	for cell, want := range map[string]string{
		"D5": "The ship hit on E5 had 10 ways to lie on D5, and only 1 on E6.",
		"F5": "The ship hit on E5 had 10 ways to lie on F5, and only 1 on E6.",
		"E6": "The ship hit on E5 is likelier to lie another way.",
		"E4": "E4 had already been fired at.",
	} {
		v, accepted, _, _ := Retry(view, must(rules.ParseCell("E6")), must(rules.ParseCell(cell)))
		if v.Why().String() != want || accepted != (cell[0] != 'E') {
			t.Errorf("%s: %v. %s", cell, accepted, v.Why().String())
		}
	}
}

func TestATryIsNotToldThatASinkingWouldRuleOutAFarCell(t *testing.T) {
	rules := must(engine.ParseRules("8x8"))
	field := must(engine.ParseFleet(rules, "H3-H6 D1-F1 A1-A3 C3-E3 E6-F6 B7-C7 A5-B5")).Field()
	for _, cell := range strings.Fields("C5 C6 C8 D2 H4 G4 H5 H3 H2 A1 E6 H6 E5 A2 E7 F6 A3 H1 B7 B6 A7") {
		field.Shoot(cell)
	}
	v, _, _, _ := Retry(field.View(), must(rules.ParseCell("F2")), must(rules.ParseCell("B8")))
	if v.Why().Key() == "blame-sink-first" {
		t.Error(v.Why().String())
	}
}

func TestLostChanceAloneIsNotBlamed(t *testing.T) {
	for _, c := range []struct{ rules, misses, hits, shot, excuse string }{
		{twoBoats, allButThree, "", "D3", "A sure hit can wait."},
		{"classic", "", "A1 A2", "H8", "A sure hit can wait."},
		{"classic", "", "A1", "H8", "A ship that is hit can wait"},
		{"classic", "H6 G7 J9", "B4 H7 H9", "C4", "A ship that is hit can wait"},
		{"classic", "", "", "D4", "the search for one-cell ships"},
		{"five-ships", "", "", "C3", "It made little difference."},
		{"five-ships", "E4 D5 F5", "E5 H8", "H9", ""},
		{"classic", "A2", "A1", "H8", ""},
		{"five-ships", "", "", "D4", ""},
	} {
		if v := judgeMarks(c.rules, c.misses, c.hits, "", c.shot); v.Cost != 0 || !strings.Contains(v.Why().String(), c.excuse) {
			t.Errorf("%+v: %+v", c, v)
		}
	}
}

func TestLeavingACertainCellForLaterIsPerfectAim(t *testing.T) {
	if v := judgeMarks(twoBoats, allButThree, "", "", "D3"); v.Chance != 0.5 || v.Par != 0.5 || !v.Good() {
		t.Errorf("%+v", v)
	}
}

func TestAGameByHintsAloneIsPerfectAndScoresAsTheHardComputerDoes(t *testing.T) {
	fleet := engine.RandomFleet(engine.FiveShips, rand.New(rand.NewPCG(1, 1)))
	g := must(game.NewSolo(fleet))
	var verdicts []Verdict
	for g.Afloat() > 0 {
		view := g.View(game.Player)
		shot := must(g.Autoplay())
		v, o, _ := Judge(view, shot.Cell)
		if hint := bot.Best(view, o)[0]; hint != shot.Cell || v.Better != hint {
			t.Fatalf("the hint is %v, and the hard computer fires at %v", hint, shot.Cell)
		}
		verdicts = append(verdicts, v)
	}
	if r := Summarize(verdicts, 17); r.Aim != 1 || r.Costliest != nil {
		t.Errorf("%+v", r)
	}
}

func TestSummaryGivesAimLuckAndTheCostliestShots(t *testing.T) {
	r := Summarize([]Verdict{
		{Chance: 0.1, Par: 0.5, Cost: 0.4}, {Chance: 0.3, Par: 0.4}, {Par: 0.3, Cost: 1},
		{Chance: 0.2, Par: 0.5, Cost: 0.3}, {Chance: 0.4, Par: 0.8, Cost: 0.5},
	}, 3)
	if math.Abs(r.Aim-0.4) > 1e-9 || math.Abs(r.Luck-2) > 1e-9 || !slices.Equal(r.Costliest, []int{2, 4, 0}) {
		t.Errorf("%+v", r)
	}
}

func TestThereIsNoVerdictOnAFinishedBoardOrAnothersCell(t *testing.T) {
	finished := must(engine.NewView(engine.Mini, nil, nil, []string{"A1", "C1", "A3"}))
	for _, view := range []engine.View{finished, engine.NewField(engine.Classic).View()} {
		if _, _, err := Judge(view, engine.Mini.Cells()[1]); !errors.Is(err, bot.ErrNoShot) {
			t.Error(err)
		}
	}
}

func TestFleetsAreGradedWithAReason(t *testing.T) {
	for _, c := range []struct {
		rules         engine.Rules
		ships, reason string
		grade         Grade
	}{
		{engine.Classic, "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 B8 E8 H6 H9", "more room than usual", WellHidden},
		{engine.Classic, "B2-B5 E2-G2 E5-G5 B8-C8 F8-G8 I4-I5 J1 J10 D10 A10", "Pack the long ships closer", Exposed},
		{engine.Classic, "A2-A5 B10-D10 J2-J4 C1-D1 G10-H10 J7-J8 A7 F1 H1 J10", "lies on the edge", Fair},
		{engine.FiveShips, "C3-C7 E3-E6 G3-G5 F7-H7 D5-D6", "move the destroyer towards a corner", Exposed},
		{engine.FiveShips, "C3-C7 E3-E6 G3-G5 F7-H7 B3-B4", "move the destroyer towards a corner", Exposed},
		{engine.FiveShips, "B1-F1 E3-E6 G3-G5 F7-H7 A5-A6", "The destroyer would", Fair},
		{engine.FiveShips, "C3-C7 E3-E6 G3-G5 F7-H7 A1-A2", "The destroyer lies well out", WellHidden},
	} {
		fleet := must(engine.ParseFleet(c.rules, c.ships))
		reason := WhyGrade(fleet).String()
		if grade, ok := GradeFleet(fleet); !ok || grade != c.grade || !strings.Contains(reason, c.reason) {
			t.Errorf("%+v: %v, %s", c, grade, reason)
		}
	}
}

func TestHideWellGivesTheTopGradeWhereThereAreGrades(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rules := range engine.Presets() {
		measured := rules == engine.Classic || rules == engine.FiveShips || rules.String() == "salvo"
		grade, ok := GradeFleet(HideWell(rules, rng))
		if ok != measured || ok && grade != WellHidden || (LevelAims(rules) != nil) != measured {
			t.Error(rules, grade, ok)
		}
	}
}

func TestTheTurnRuleMakesNoDifferenceToHidingGradesOrAims(t *testing.T) {
	otherTurn := strings.NewReplacer("again", "alternate", "alternate", "again")
	for _, rules := range []engine.Rules{engine.Classic, engine.FiveShips} {
		other := must(engine.ParseRules(otherTurn.Replace(rules.Spelling())))
		fleet, twin := bot.Hide(rules, rand.New(rand.NewPCG(1, 1))), bot.Hide(other, rand.New(rand.NewPCG(1, 1)))
		grade, _ := GradeFleet(fleet)
		reason, twinReason := WhyGrade(fleet).String(), WhyGrade(twin).String()
		twinGrade, _ := GradeFleet(twin)
		if fleet.String() != twin.String() || grade != twinGrade || reason != twinReason || !slices.Equal(LevelAims(rules), LevelAims(other)) {
			t.Errorf("%v: %v is %v, but %v is %v", other, fleet, grade, twin, twinGrade)
		}
	}
	for _, spelling := range []string{"10x10/5-4-3-3-2/corners/alternate", "10x9/5-4-3-3-2/touching/alternate", "10x10/5-4-3-2/touching/alternate"} {
		if Grades(must(engine.ParseRules(spelling))) {
			t.Error(spelling, "has grades")
		}
	}
}
