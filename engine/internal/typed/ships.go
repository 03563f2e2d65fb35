package typed

import (
	"strings"
)

// Cells cuts a line into the names of its cells, at dashes, colons, commas and
// spaces. A letter and a number that stand alone, as in "B-7", are one name. A
// line that ends in a dash has an empty name last.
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
	if names == nil || strings.HasSuffix(line, "-") {
		names = append(names, "")
	}
	return names
}

func isLetter(word string) bool { return len(Upper(word)) == 1 && all(word, Letter) }
func isNumber(word string) bool { return word != "" && all(word, Digit) }

func all(word string, is func(rune) bool) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !is(r) })
}

// Ships cuts a fleet that is written as a list into its ships. White space ends
// a ship unless a dash or a colon stands on either side of it.
func Ships(text string) (ships []string) {
	joins := func(char byte) bool { return char == '-' || char == ':' }
	for _, part := range Split(Trim(Clean(text), ",;."), ",;") {
		dangling := false
		for i, word := range Fields(part, " ") {
			folded := Upper(word)
			if dangling || i > 0 && joins(folded[0]) {
				ships[len(ships)-1] += word
			} else {
				ships = append(ships, word)
			}
			dangling = joins(folded[len(folded)-1])
		}
	}
	return ships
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
