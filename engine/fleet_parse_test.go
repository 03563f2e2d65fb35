package engine

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const fiveFleet = "F3-F4-F5-F6-F7 A1-B1-C1-D1 H8-I8-J8 A8-A9-A10 J1-J2"

func sorted(fleet string) string { return strings.Join(slices.Sorted(strings.FieldsSeq(fleet)), " ") }

func TestShipsAreReadByTheirEndsAndByTheLine(t *testing.T) {
	for _, text := range []string{
		"f3-f7 a1:d1 j8-h8 a8 - a10, j1-j2",
		"F3 to F7, a1 TO d1 H8 to J8; A8 to A10\nJ1 to J2",
		"Carrier: F3-F7 Battleship:A1-D1, Cruiser 1: H8 to J8, submarine A8-A10, Patrol boat - J1-J2",
		"1. Aircraft carrier (5): F3 F7\n2. Линкор: A1,B1,C1,D1\n3. Destroyer: H8 to J8\n4. Sub: A8:A10\n5. Zerstörer： J1-J2",
		"F3 F7\nA1 D1\nH8 J8\nA8 A10\nJ1 J2",
		"- F3,F4,F5,F6,F7\r\n- A1, B1, C1, D1\r\n- H8-J8\r\n- A8 A9 A10\r\n- J1 J2\r\n",
		"• F-3 F-7\n\n* A01 D01\n3. H8 J8\n4) A8:A10\n5. J1-J2.",
	} {
		if got := mustFleet(t, FiveShips, text).String(); got != fiveFleet {
			t.Errorf("%q read as %s", text, got)
		}
	}
	// Cells on one line are still boats of their own, where that makes the fleet.
	if got := mustFleet(t, Mini, "A1 C1\nA3").String(); got != "A1 C1 A3" {
		t.Error(got)
	}
}

// picture draws a fleet with marks for a ship and for water, and each row in a frame.
func picture(fleet Fleet, ship, water, between string, frame func(n int, row string) string) string {
	rows, cols := fleet.rules.Size()
	text := ""
	for row := range rows {
		var marks []string
		for _, cell := range fleet.rules.Cells()[row*cols:][:cols] {
			marks = append(marks, water)
			if _, err := fleet.find(cell); err == nil {
				marks[len(marks)-1] = ship
			}
		}
		text += frame(row, strings.Join(marks, between))
	}
	return text
}

func TestPicturesOfRandomFleetsAreRead(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	numbers := strings.Fields("1 2 3 4 5 6 7 8 9 10")
	for n := range 60 {
		rules := []Rules{Mini, Classic, mustRules(t, "7x5/3-2-2-1/corners/again")}[n%3]
		fleet := RandomFleet(rules, rng)
		_, cols := rules.Size()
		var shown, grid strings.Builder
		fleet.Field().Display(&shown)
		pictures := []string{
			picture(fleet, "X", ".", "", func(_ int, row string) string { return row + "\r\n" }),
			picture(fleet, "o", "~", " ", func(n int, row string) string { return letters[n:n+1] + " | " + row + " |\n" }),
			"[" + picture(fleet, "1", "0", ", ", func(_ int, row string) string { return "[" + row + "], " }) + "]",
			letters[:cols] + "\n" + picture(fleet, "1", "0", "\t", func(n int, row string) string { return numbers[n] + "\t" + row + "\n" }),
			shown.String(), strings.TrimSpace(shown.String()),
		}
		if rules == Mini {
			DisplayGrid(&grid, fleet.Grid())
			pictures = append(pictures, grid.String())
		}
		for _, text := range pictures {
			if got, err := ParseFleet(rules, text); err != nil || sorted(got.String()) != sorted(fleet.String()) {
				t.Fatalf("%v\n%s\nread as %v, error %v", fleet, text, got, err)
			}
		}
	}
}

func TestPicturesInAnyTwoSymbolsAreRead(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	plain := func(_ int, row string) string { return row + "\r\n" }
	for n := range 12 {
		rules := []Rules{Mini, Classic, mustRules(t, "7x5/3-2-2-1/corners/again")}[n%3]
		fleet := RandomFleet(rules, rng)
		_, cols := rules.Size()
		header := strings.Fields("1 2 3 4 5 6 7 8 9 10")[:cols]
		labelled := func(between string) string {
			return between + strings.Join(header, between) + "\n" +
				picture(fleet, "x", "", between, func(n int, row string) string { return letters[n:n+1] + between + row + "\n" })
		}
		var shown strings.Builder
		fleet.Field().Display(&shown)
		pictures := []string{
			labelled("\t"), labelled(","), shown.String(),
			picture(fleet, "X", "", "\t", plain), picture(fleet, "1", "", ",", plain), picture(fleet, "S", "", ";", plain),
			"| |" + strings.Join(header, "|") + "|\n" + strings.Repeat("|---", cols+1) + "|\n" +
				picture(fleet, "#", " ", " | ", func(n int, row string) string { return "| " + letters[n:n+1] + " | " + row + " |\n" }),
			picture(fleet, "S", " ", "|", func(_ int, row string) string { return "|" + row + "|\n" + strings.Repeat("+-", cols) + "+\n" }),
			strings.Join(header, ".0,") + ".0\n" + picture(fleet, "1.0", "0.0", ",", plain), picture(fleet, "1.0", "0.0", " ", plain), picture(fleet, "TRUE", "FALSE", "\t", plain),
		}
		for _, symbols := range [][2]string{{"S", "."}, {"X", "O"}, {"O", "X"}, {"#", "-"}, {"S", "W"}, {"🚢", "🌊"}} {
			for _, between := range []string{"", " ", "|"} {
				pictures = append(pictures, picture(fleet, symbols[0], symbols[1], between, plain))
			}
		}
		pictures = append(pictures, picture(fleet, "X", "O", "-", plain))
		for _, text := range pictures {
			for _, text := range []string{text, "My fleet, 4 May\n\n" + text, "\ufeffsep=,\n" + text, "\n```tsv\n" + text + "```\n\n"} {
				if got, err := ParseFleet(rules, text); err != nil || sorted(got.String()) != sorted(fleet.String()) {
					t.Fatalf("%v\n%s\nread as %v, error %v", fleet, text, got, err)
				}
			}
		}
	}
}

func TestAPictureIsNeverGuessedAt(t *testing.T) {
	rules := mustRules(t, "4x4/4-4/touching/again")
	if got := mustFleet(t, rules, "XXXX\n....\nXXXX\n....").String(); sorted(got) != "A1-A2-A3-A4 C1-C2-C3-C4" {
		t.Error(got)
	}
	for text, key := range map[string]string{
		"SSSS\nWWWW\nSSSS\nWWWW":               "picture-two-fleets",
		",S,,S,\n,S,,S,\n,S,,S,\n,S,,S,\n,,,,": "picture-unreadable",
		",S,,S,\n,S,,S,\n,S,,S,\n,S,,S,":       "picture-two-fleets",
		"----\n####\n----\n####\n----":         "picture-unreadable",
		"SSSS\n....\nSSSS\n...?":               "picture-unreadable",
		"XXXX\nOOOO\nXXXO\nOOOO":               "picture-cell-count",
	} {
		if fleet, err := ParseFleet(rules, text); MessageOf(err).Key() != key {
			t.Errorf("%q: %v, error %v; want %s", text, fleet, err, key)
		}
	}
}

func TestAPictureIsReadOnlyWhereItsShipsCanBeToldApart(t *testing.T) {
	rules := mustRules(t, "5x4/3-2/touching/again")
	if got := mustFleet(t, rules, "1. XXX..\n2. ...X.\n3. ...X.\n4. .....").String(); got != "A1-A2-A3 B4-C4" {
		t.Error(got)
	}
	for text, cause := range map[string]string{
		"XXXXX\n.....\n.....\n.....":              "cannot be told apart",
		"XX.X.\n....X\nX....\n.....":              "does not show straight ships of 3, 2",
		"XXX..\n.....\n.....\n.....":              "has 3 cells of ships, and the fleet has 5",
		"D XXX..\nC ...XX\nB .....\nA .....":      "should be row A",
		"XXX..\n...XX\n.....":                     "has 3 rows",
		"1. XXX..\n2. ....XX\n3. .....\n4. .....": "is not a row of 5 cells",
		"XXX.\n...XX\n.....\n.....":               "“XXX.” is not a row of 5 cells",
	} {
		if _, err := ParseFleet(rules, text); !errors.Is(err, ErrBadPicture) || !strings.Contains(Detail(err), cause) {
			t.Errorf("%q: %v; want %q", text, err, cause)
		}
	}
}

func TestOtherNotationsGetOnePlainMessage(t *testing.T) {
	for text, piece := range map[string]string{
		"C3 vertical": "“vertical”", "5:B2:B6": "“5:B2:B6”", "Carrier: B 2 H": "“Carrier: B 2 H”", "B 2 H": "“B 2 H”", "5 : B2 : B6": "“5 : B2 : B6”",
		"Carrier 5:B2:B6": "“Carrier 5:B2:B6”", "B2 to": "“B2 to”", "B2 to B4 to B6": "“B2 to B4 to B6”", `{"ships": ["A1"]}`: "“{\"ships\"",
		"F3 F7\nA1 down": "“A1 down”",
	} {
		_, err := ParseFleet(FiveShips, text)
		if detail := Detail(err); !strings.HasPrefix(detail, piece) || !strings.HasSuffix(detail, "such as A1-A2-A3 or A1-A3.") {
			t.Errorf("%q: %v", text, err)
		}
	}
	if _, err := ParseFleet(FiveShips, "A1 B5\nC1 C4\nE1 E3\nG1 G3\nI1 I2"); !errors.Is(err, ErrNotStraight) {
		t.Error(err)
	}
	if _, err := ParseFleet(FiveShips, "F3 F7"); !errors.Is(err, ErrMissingShips) {
		t.Error(err)
	}
}

func TestAddShipTakesNoneOfTheLooserSpellings(t *testing.T) {
	for _, line := range []string{"a1-a3", "a1:a2:a3", "a1 to a3", "Cruiser: a1-a2-a3", "a1 a2 a3", "a1‑a2‑a3", "a01-a02-a03", "01a-2a-3a", "a1-a2-a3,", "a1-a2\u200b-a3", "a-1-a-2-a-3"} {
		if ship, err := NewField(Classic).AddShip(line, 3); err == nil {
			t.Errorf("%q placed %v", line, ship)
		}
	}
}
