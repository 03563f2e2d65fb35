package typed

import (
	"strings"
)

// Cells cuts a line into the names of its cells, at dashes, colons, commas and
// spaces. A letter and a number that stand alone, as in "B-7", are one name. A
// line that ends in a dash has an empty name last. "B2 to B6" has two names.
func Cells(line string) (names []string) {
	line = Trim(Clean(line), ".,;")
	pieces := Fields(line, "-:,; ")
	for i := 0; i < len(pieces); i++ {
		name := pieces[i]
		if i+1 < len(pieces) && (isLetter(name) && isNumber(pieces[i+1]) || isNumber(name) && isLetter(pieces[i+1])) {
			i++
			name += pieces[i]
		}
		names = append(names, name)
	}
	if len(names) == 3 && isTo(names[1]) {
		names = []string{names[0], names[2]}
	}
	if names == nil || strings.HasSuffix(line, "-") {
		names = append(names, "")
	}
	return names
}

func isTo(word string) bool     { return Upper(word) == "TO" }
func isLetter(word string) bool { return len(Upper(word)) == 1 && all(word, Letter) }
func isNumber(word string) bool { return word != "" && all(word, Digit) }

func all(word string, is func(rune) bool) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !is(r) })
}

// mostShips bounds the work on long text. No fleet has nearly so many.
const mostShips = 50

// Ships cuts a fleet that is written as a list into its ships, each as it was
// typed. It leaves out any after the first mostShips.
func Ships(text string) (ships []string) {
	for _, part := range Split(Trim(Clean(text), ",;."), ",;") {
		for part = Trim(part, ""); part != "" && len(ships) < mostShips; {
			end := endOfShip(part)
			ships = append(ships, part[:end])
			part = Trim(part[end:], "")
		}
	}
	return ships
}

// endOfShip returns where the first ship of a list ends: at the first white space
// after its name that has no dash, colon or "to" on either side of it.
func endOfShip(list string) int {
	joins := func(char byte) bool { return char == '-' || char == ':' }
	rest := WithoutName(list)
	words := Fields(rest, " ")
	// "B 2 H" is not a ship, but is kept whole for the refusal to quote.
	isSpelledOut := len(words) >= 3 && isLetter(words[0]) && isNumber(words[1]) && isLetter(words[2])
	for i, word := range words {
		if i > 0 {
			last, next := Upper(words[i-1]), Upper(word)
			if !joins(last[len(last)-1]) && !joins(next[0]) && !isTo(last) && !isTo(next) && !(isSpelledOut && i < 3) {
				break
			}
		}
		_, rest, _ = strings.Cut(rest, word)
	}
	return len(list) - len(rest)
}

// Items returns the lines of a text without their bullets or numbers.
func Items(text string) []string {
	items := Lines(Clean(text))
	for i, item := range items {
		item = strings.TrimLeft(Trim(item, ""), "-*+•◦▪▫‣·●○■")
		if end := strings.IndexAny(item, ".)"); end > 0 && isNumber(item[:end]) {
			item = item[end+1:]
		}
		items[i] = item
	}
	return items
}

// Plain reports whether a ship's line has no comma, no zero before a number,
// nothing invisible, and no dash but a hyphen, an en dash or an em dash.
func Plain(line string) bool {
	for _, name := range Split(Upper(StripSpace(line)), "-") {
		if strings.HasPrefix(strings.TrimLeftFunc(name, Letter), "0") {
			return false
		}
	}
	return all(line, func(r rune) bool {
		return !Invisible(r) && Fold(r) != ',' && (!Dash(r) || strings.ContainsRune("-－–—", r))
	})
}
