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
