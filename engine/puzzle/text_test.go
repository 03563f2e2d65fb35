package puzzle

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"battleship/engine"
)

const plainText = `. . . . ~ . 4
. . . . . . 0
. . . . . . 1
. . . . . . 3
. . . . ^ . 1
o . . . . . 1
2 2 1 1 3 1`

const smallRules = "6x6/3-2-2-1-1-1/apart/again"

// retyped returns plainText with some replacements, each an old and a new string.
func retyped(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plainText) }

func TestTextIsReadAsPeopleWriteIt(t *testing.T) {
	p, _ := Read(plainText)
	code, _ := p.Code()
	texts := []string{
		plainText, code, "<" + strings.ToUpper(code) + ">", "Try https://example.org/p1/?lang=de#" + code + ".", "example.org/%23" + code + "%20",
		"\ufeff" + retyped("\n", " \r\n\r\n"), retyped("\n", "\r"), retyped(" ", "\u00a0", "4", "\u200b４", "~", "～"),
		retyped(" ", ""), retyped(" ", "", "...", "…"), retyped(" ", ", "), retyped(" ", `";"`, "\n", "\"\n\""),
		retyped(".", "–", "~", "W", "^", "T", "o", "S"), retyped("o", "о"), retyped("o", "С"), retyped(" 4", "\t4"),
		retyped(" ", "\t", ".", ""), retyped(" ", ",", ".", "", "\n", ",,\n"), "\t" + retyped(" ", "\t", ".", "", "\n", "\n\t"),
		"```text\n" + plainText + "\n```", "~~~\n" + plainText + "\n~~~", plainText + "\n\nFrom example.org/12",
		"| | 2 | 2 | 1 | 1 | 3 | 1 |\n|---|---|\n|4|||||~||\n|0|||||||\n|1|||||||\n|3|||||||\n|1|||||^||\n|1|o||||||",
		"2\t2\t1\t1\t3\t1\n4\t\t\t\t\t~\n0\n1\n3\n1\t\t\t\t\t^\n1\to",
		"4....~.\n0......\n1......\n3......\n1....^.\n1o.....\n 221131",
	}
	for _, title := range []string{
		smallRules, "3-2-2-1-1-1", "Fleet: 1 – 1 – 1 – 2 – 2 – 3", "6x6", "Battleships 6×6, no. 12", "Морской бой 3", "Boats 5", "Room 3",
		"#12", "12.", "2027", "2027-05-04", "31-12-26", "===== Puzzle 3 =====", "Bimaru\n======", "Puzzle,,,,,,", "sep=;", "P1", "数独", "* * *",
	} {
		texts = append(texts, title+"\n"+plainText)
	}
	for _, text := range texts {
		p, err := Read(text)
		if got, _ := p.Text(); err != nil || got != smallRules+"\n"+plainText {
			t.Errorf("%q: %v\n%s", text, err, got)
		}
	}
}

func TestARefusedTextNamesItsLineAndCause(t *testing.T) {
	for _, c := range []struct {
		text  string
		line  int
		cause string
	}{
		{"", 1, "text-no-totals"},
		{"Title\r\n\r\n" + retyped("\n2 2 1 1 3 1", ""), 8, "text-no-totals"},
		{"2 2 1 1 3 1", 1, "text-no-rows"},
		{retyped("~", "x"), 1, "text-cell"},
		{retyped(". ~ .", "wox"), 1, "text-cell"},
		{retyped(" 4", " 4 (to be checked)"), 1, "text-cell"},
		{retyped("4", "four"), 1, "text-cell"},
		{retyped("4", "NaN", " ", ",", ".", ""), 1, "text-cell"},
		{retyped(" 0\n", " 0\nSecond part\n"), 3, "text-cell"},
		{retyped("~", "0"), 1, "text-zero"},
		{retyped(". 4", "04"), 1, "text-zero"},
		{retyped(".", "0", "~", "0"), 1, "text-zero"},
		{retyped(" 4", ""), 1, "text-no-total"},
		{retyped("o", "1"), 6, "text-no-total"},
		{retyped("~ ", ""), 1, "text-width"},
		{retyped(" 3 1", " 3"), 1, "text-width"},
		{retyped(" 3 1", "\t3", " ", "\t", ".", ""), 1, "text-width"},
		{retyped(". . . . . . 0", "0 . . . . . ."), 2, "text-total-side"},
		{"2 2 1 1 3 1\n" + plainText, 1, "text-totals-place"},
		{plainText + "\n. . . . . . 0", 7, "text-totals-place"},
		{retyped("4", "7"), 1, "bad-total"},
		{retyped("4", "44"), 1, "bad-total"},
		{retyped("4", "3"), 7, "text-no-fleet"},
		{"3-2-1\n" + plainText + "\n" + smallRules, 9, "text-two-fleets"},
		{"classic\n" + plainText, 1, "total-count"},
		{"junior\n" + plainText, 1, "needs-apart"},
		{"6-2-2\n" + plainText, 1, "rules-bad-length"},
		{"5-5-5-5\n" + plainText, 1, "rules-no-fit-apart"},
		{strings.Repeat("...........1\n", 11) + "11111111111", 12, "rules-bad-size"},
	} {
		_, err := Read(c.text)
		values := map[string]any{}
		for name, value := range engine.MessageOf(err).Values() {
			values[name] = value
		}
		cause, _ := values["cause"].(engine.Message)
		if !errors.Is(err, ErrBadPuzzle) || values["line"] != c.line || strings.TrimPrefix(cause.Key(), "puzzle-") != c.cause {
			t.Errorf("%q: %v, want %s in line %d", c.text, err, c.cause, c.line)
		}
	}
}

func TestADraftKeepsWrongTotals(t *testing.T) {
	for _, total := range []int{3, 7} {
		draft, err := ReadDraft(retyped("4", strconv.Itoa(total)))
		if err != nil || draft.Fault == nil || draft.Rules.String() != smallRules || draft.Rows[0] != total || len(draft.Given) != 3 {
			t.Errorf("%+v, %v", draft, err)
		}
	}
}

func TestAFleetInATitleIsNotPassedOver(t *testing.T) {
	for _, title := range []string{"Fleet 4-3-2-1", "Ships: 4, 3, 2, 1", "4-3-2-1 (hard)", "No. 1-2, 6×6/4-3-2-1/apart/again"} {
		if p, err := Read(title + "\n" + plainText); err != nil || p.Rules.String() != "6x6/4-3-2-1/apart/again" {
			t.Errorf("%s: %v, %v", title, p.Rules, err)
		}
	}
}

func TestASizeIsATitleIfTheTotalsTellAnotherFleet(t *testing.T) {
	for last, want := range map[string]string{"3": "8x8/4-3-3-2-2-1-1-1/apart/again", "5": "8x8"} {
		p, err := Read("8x8\n" + strings.Repeat("........2\n", 7) + "........" + last + "\n2222222" + last)
		if err != nil || p.Rules.String() != want {
			t.Errorf("%v, %v", p.Rules, err)
		}
	}
}

// anyPuzzle returns a puzzle of any size, with any totals and givens.
func anyPuzzle(rng *rand.Rand) Puzzle {
	rows, cols := 4+rng.IntN(7), 4+rng.IntN(7)
	p := Puzzle{Given: map[engine.Cell]Piece{}}
	p.Rules, _ = rulesFor(rows, cols, fmt.Sprint(1+rng.IntN(min(max(rows, cols), 5)), "-2-1"))
	for range rows {
		p.Rows = append(p.Rows, rng.IntN(cols+1))
	}
	for range cols {
		p.Columns = append(p.Columns, rng.IntN(rows))
	}
	oneIn := 1 + rng.IntN(20)
	for _, cell := range p.Rules.Cells() {
		if rng.IntN(oneIn) == 0 {
			p.Given[cell] = allPieces[rng.IntN(len(allPieces))]
		}
	}
	return p
}

// anyText writes a puzzle in one of the ways that may be read.
func anyText(p Puzzle, rng *rand.Rand) string {
	between := []string{"", " ", ", ", "\t", ",", ";"}[rng.IntN(6)]
	isSheet, totalFirst := strings.ContainsAny(between, delimiters) && rng.IntN(2) == 0, rng.IntN(2) == 0
	var lines []string
	for row, total := range p.Rows {
		var words []string
		for col := range p.Columns {
			cell, _ := p.Rules.Cell(row, col)
			chars := []rune(symbols[p.Given[cell]])
			if words = append(words, string(chars[rng.IntN(len(chars))])); isSheet && p.Given[cell] == notGiven {
				words[col] = ""
			}
		}
		if words = append(words, strconv.Itoa(total)); totalFirst {
			words = slices.Concat(words[len(p.Columns):], words[:len(p.Columns)])
		}
		lines = append(lines, strings.Join(words, between))
	}
	totals := joinNumbers(p.Columns, between)
	if totalFirst {
		totals = between + totals
	}
	lines = slices.Insert(lines, rng.IntN(2)*len(lines), totals)
	lines = slices.Insert(lines, rng.IntN(2)*len(lines), joinNumbers(p.Rules.Lengths(), "-"))
	return strings.Join(lines, "\n")
}

func TestAnyPuzzleComesBackFromItsTextAndItsCode(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		p := anyPuzzle(rng)
		text, _ := p.Text()
		code, _ := p.Code()
		for _, text := range []string{text, code, anyText(p, rng)} {
			if got, err := Read(text); err != nil || !reflect.DeepEqual(got, p) {
				t.Fatalf("%v\n%s\ngot %v", err, text, got)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	code, _ := example(f).Code()
	for _, text := range []string{plainText, "3-2-1\n" + retyped(" ", ",", ".", ""), "a#" + code} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Read(text)
		if err != nil {
			if engine.MessageOf(err).String() == "" {
				t.Errorf("no sentence for %v", err)
			}
			return
		}
		written, _ := p.Text()
		again, err := Read(written)
		if rewritten, _ := again.Text(); err != nil || rewritten != written {
			t.Errorf("%v\n%s\n%s", err, written, rewritten)
		}
	})
}
