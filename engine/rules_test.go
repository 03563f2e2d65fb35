package engine

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func mustRules(t testing.TB, text string) Rules {
	t.Helper()
	rules, err := ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestRulesAreTidied(t *testing.T) {
	for text, want := range map[string]string{
		"mini":                               "mini",
		"10x10/2-3-3-4-5/touching/alternate": "five-ships",
		"8x8/4-3-3-3-2-2-2/apart/again":      "8x8",
		"9×9":                                "9x9",
		"7X5 / 1–2–3–2 / Corners / again ":   "7x5/3-2-2-1/corners/again",
	} {
		rules := mustRules(t, text)
		if rules.String() != want || rules != mustRules(t, rules.Spelling()) {
			t.Errorf("%q is %v, spelled %s", text, rules, rules.Spelling())
		}
	}
}

func TestSpelledRulesMeanWhatTheySay(t *testing.T) {
	rules := mustRules(t, "7x5/3-2-2-1/corners/again")
	rows, cols := rules.Size()
	sides, corners := rules.MayTouch()
	if got := fmt.Sprint(rows, cols, rules.Lengths(), sides, corners, rules.FireAgain(), rules.Cells()[34]); got != "5 7 [3 2 2 1] false true true E7" {
		t.Error(got)
	}
}

func TestRefusedRulesNameTheirCause(t *testing.T) {
	for text, cause := range map[string]string{
		"maxi":                                  "“maxi” is neither",
		"3x9/2/apart/again":                     "from 4 to 10",
		"11x9/2/apart/again":                    "“11x9”",
		"9x9//apart/again":                      "one to ten ships",
		"9x9/1-1-1-1-1-1-1-1-1-1-1/apart/again": "one to ten ships",
		"9x9/6/apart/again":                     "not “6”",
		"9x9/2/near/again":                      "not “near”",
		"9x9/2/apart/twice":                     "not “twice”",
		"4x4/5/touching/again":                  "cannot all fit on 4×4",
		"4x4/4-4-1/apart/again":                 "cannot all fit on 4×4 without touching",
		"6x6/4-4-4-4-4-4-4-4-4/touching/again":  "cannot all fit", // though the cells add up
	} {
		if _, err := ParseRules(text); !errors.Is(err, ErrUnknownRules) || !strings.Contains(Detail(err), cause) {
			t.Errorf("%q: %v; want %q", text, err, cause)
		}
	}
}

func TestEveryPresetFits(t *testing.T) {
	for _, rules := range Presets() {
		if !rules.layouts().Fits() {
			t.Error(rules)
		}
	}
}

func FuzzParseRules(f *testing.F) {
	for _, seed := range []string{"classic", "7x5/3-2-2-1/corners/again", "4x4/4-4-4/apart/alternate", "///"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if rules, err := ParseRules(text); err == nil {
			mustFleet(t, mustRules(t, rules.String()), RandomFleet(rules, nil).String())
		}
	})
}
