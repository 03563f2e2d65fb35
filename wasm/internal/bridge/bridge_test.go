package bridge

import (
	stdjson "encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
)

const classicFleet = "A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10"

type answer[T any] struct {
	Value        T
	Code, Detail string
}

// ask makes a call, whose answer must be JSON.
func ask[T any](t *testing.T, words ...string) (a answer[T]) {
	t.Helper()
	if err := stdjson.Unmarshal([]byte(Call(words...)), &a); err != nil {
		t.Fatalf("%q: %v", words, err)
	}
	return a
}

type move struct {
	Save   string
	Answer any
}

func TestFourCallsPlayTheSmallGame(t *testing.T) {
	save := ask[string](t, "newGame", "enemyFleet", "c1 a2 c3").Value
	shot := ask[move](t, "shoot", save, "c1").Value
	if shot.Answer != "You sunk my battleship!" {
		t.Error(shot.Answer)
	}
	if before, after := ask[int](t, "ships", save).Value, ask[int](t, "ships", shot.Save).Value; before != 3 || after != 2 {
		t.Errorf("%d ships, then %d", before, after)
	}
	if grid := ask[string](t, "display", shot.Save).Value; grid != "  A B C D\n1 . . . .\n2 X . . .\n3 . . X .\n" {
		t.Error(grid)
	}
}

func TestRefusalsHaveTheirCodes(t *testing.T) {
	battle := ask[string](t, "newGame", "rules", "classic", "opponent", "easy", "enemyFleet", classicFleet).Value
	hit := ask[move](t, "shoot", battle, "a1").Value.Save
	for code, all := range map[string][][]string{
		"bad-argument": {
			{}, {"nothing"}, {"ships"}, {"ships", battle, "more"}, {"newGame", "rules"}, {"describe", "maxi"},
			{"odds", "mini", "1", "1", "a1"}, {"odds", "mini", "-1", "0"}, {"daily", "2027", "May", "4"}, {"summarize", "1", "2"},
		},
		"bad-save":            {{"state", battle[1:]}},
		"bad-fleet":           {{"checkFleet", "classic", "k1"}, {"move", "classic", classicFleet, "a1", "1", "0"}},
		"invalid-cell":        {{"shoot", battle, "\"\\\x00"}},
		"already-shot":        {{"shoot", hit, "a1"}},
		"not-your-turn":       {{"reply", battle, "seed"}},
		"impossible-position": {{"odds", "classic", "1", "1", "a1", "a1"}},
		"too-long":            {{"checkFleet", "mini", strings.Repeat(" ", 5000)}},
	} {
		for _, words := range all {
			if got := ask[any](t, words...); got.Code != code || !strings.HasSuffix(got.Detail, ".") {
				t.Errorf("%.40q: %+v, want %s", words, got, code)
			}
		}
	}
}

func TestShipsCrossAsListsOfCells(t *testing.T) {
	const rules, typed, ships = "4x4/2-1/apart/again", "a2-a1 d4", `[["A1","A2"],["D4"]]`
	won := ask[string](t, "newGame", "rules", rules, "opponent", "easy", "enemyFleet", typed, "ownFleet", typed).Value
	for _, cell := range strings.Fields("a1 a2 d4") {
		won = ask[move](t, "shoot", won, cell).Value.Save
	}
	for _, c := range []struct {
		words []string
		want  string
	}{
		{[]string{"checkFleet", rules, typed}, `"value":` + ships},
		{[]string{"move", rules, typed, "a1", "1", "0"}, `"value":[["B1","B2"],["D4"]]`},
		{[]string{"rotate", rules, typed, "a1"}, `"value":[["A1","B1"],["D4"]]`},
		{[]string{"fleets", won}, `"enemy":` + ships + `,"own":` + ships},
		{[]string{"state", won}, `"enemyFleet":` + ships + `,"ownFleet":` + ships},
		{[]string{"state", won}, `"sunk":` + ships},
		{[]string{"notes", rules, "A1-A2 sunk", "D4 sunk"}, `"sunk":` + ships},
		{[]string{"advise", rules, "A1-A2 sunk", "D4 sunk"}, `"sunk":` + ships},
	} {
		if got := Call(c.words...); !strings.Contains(got, c.want) {
			t.Errorf("%s: %s lacks %s", c.words[0], got, c.want)
		}
	}
	for _, name := range []string{"randomFleet", "expertFleet", "hideWell"} {
		if fleet := ask[[][]string](t, name, "8x8").Value; len(fleet) != 7 || len(fleet[0]) != 4 {
			t.Errorf("%s: %q", name, fleet)
		}
	}
	if daily := ask[struct{ Fleet [][]string }](t, "daily", "2026", "12", "25").Value; len(daily.Fleet) != 10 {
		t.Errorf("daily: %q", daily.Fleet)
	}
}

func TestARefusalHasItsKeyAndValues(t *testing.T) {
	for want, words := range map[string][]string{
		`{"key":"cell-off-board","values":{"text":"F2","last":"D3"},`: {"cell", "mini", "F2"},
		`{"key":"ships-missing","values":{"ships":[3,3,2]},`:          {"checkFleet", "five-ships", "a1-a5 c1-c4"},
		`{"key":"miss-on-sunk","values":{"cell":"C3"},`:               {"odds", "mini", "1", "0", "c3", "c3"},
		`{"key":"save-damaged","values":{},`:                          {"restore", strings.Replace(ask[string](t, "newGame", "enemyFleet", "c1 a2 c3").Value, "C1", "D1", 1)},
	} {
		want = `"reason":` + want + `"english":` + text(ask[any](t, words...).Detail)
		if got := Call(words...); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
	if got := Call("nothing"); !strings.Contains(got, `"reason":null`) {
		t.Errorf("a programmer's mistake has a key: %s", got)
	}
}

func TestNoArgumentsMakeTheEngineFail(t *testing.T) {
	values := []string{"", "mini", "-1", "a1 c1 a3", ask[string](t, "newGame").Value}
	var try func(words []string, more int)
	try = func(words []string, more int) {
		if got := ask[any](t, words...); got.Code == "engine-failure" {
			t.Fatalf("%q: %s", words, got.Detail)
		}
		for _, value := range values[:min(more, 1)*len(values)] {
			try(append(slices.Clip(words), value), more-1)
		}
	}
	for _, c := range calls {
		try([]string{c.name}, min(c.args+1, 5))
	}
}

func TestAPanicBecomesAFailure(t *testing.T) {
	defer func(real []call) { calls = real }(calls)
	for _, cause := range []any{"a slip", errors.New("a slip")} {
		calls = []call{{"slip", 0, fixed, func([]string) (json, error) { panic(cause) }}}
		if got := ask[any](t, "slip"); got.Code != "engine-failure" || got.Detail != "The engine failed: a slip." {
			t.Errorf("%+v", got)
		}
	}
}

func TestTheSeedDecidesTheComputersShot(t *testing.T) {
	battle := ask[string](t, "newGame", "rules", "classic", "opponent", "easy", "enemyFleet", classicFleet).Value
	missed := ask[move](t, "shoot", battle, "b7").Value.Save
	replies := map[string]bool{}
	for _, seed := range strings.Fields("a b c d e f g h") {
		reply := Call("reply", missed, seed)
		if again := Call("reply", missed, seed); again != reply {
			t.Errorf("%s, then %s", reply, again)
		}
		replies[reply] = true
	}
	if len(replies) < 5 {
		t.Errorf("eight seeds gave %d shots", len(replies))
	}
}
