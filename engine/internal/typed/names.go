package typed

import "strings"

// shipNames are the English names of ships, each before any that it ends with.
var shipNames = []string{"aircraft carrier", "carrier", "battleship", "cruiser", "submarine", "destroyer", "patrol boat"}

// isAnyLetter is Letter, and takes in accented letters and other alphabets.
func isAnyLetter(r rune) bool { return Letter(r) || 'À' <= r && r < 0x2000 && r != '×' && r != '÷' }

// WithoutName returns a ship's text without the name in front of it. That is any
// words and a colon, as in "Carrier: B2-B6" or "Cruiser (3): A1-A3", or one of
// the English names without the colon.
func WithoutName(ship string) string {
	text := strings.TrimLeftFunc(ship, Space)
	if name := Split(text, ":")[0]; name != text && len(Lines(name)) == 1 {
		words := strings.TrimRight(name, " #()0123456789")
		rest := string([]rune(text[len(name):])[1:])
		isWords := all(words, func(r rune) bool { return isAnyLetter(r) || Space(r) })
		// In "Carrier 5:B2:B6", the number is not part of the name.
		endsClearly := words == name || !Digit(rune(name[len(words)])) && strings.IndexFunc(rest, Space) == 0
		if first := Fields(words, " "); isWords && endsClearly && len(first) > 0 && len([]rune(first[0])) > 1 {
			return rest
		}
	}
	for _, name := range shipNames {
		if len(text) > len(name) && Lower(text[:len(name)+1]) == name+" " {
			return strings.TrimLeft(text[len(name):], " \t-")
		}
	}
	return ship
}

// cutShipName cuts a ship's name, as in "my cruiser", off the end of a line in small letters.
func cutShipName(line string) (rest, name string) {
	for _, name := range shipNames {
		if rest, found := strings.CutSuffix(strings.TrimSuffix(line, ")"), name); found {
			for _, article := range []string{" my ", " the ", " a "} {
				rest = strings.TrimSuffix(rest, article)
			}
			return rest, strings.TrimPrefix(name, "aircraft ")
		}
	}
	return line, ""
}
