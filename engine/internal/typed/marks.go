package typed

import (
	"strings"

	"battleship/engine/internal/message"
)

// A Mark is what the helper is told of a shot.
type Mark struct {
	Place  string // a cell or a ship, not yet read
	Word   string // "miss", "hit", "sunk" or "clear"
	Length int    // of a ship that sank there: 0 if not given, UnknownLength or NamedLength
	Name   string // of that ship, in small letters
}

const (
	// UnknownLength is the length of a ship after "sunk ?".
	UnknownLength = -1
	// NamedLength is the length of a ship that is given by its name. The rules say what that means.
	NamedLength = -2
)

// markWords are the words for a result, and what each means. Letters come last,
// and only after the cell: before it, H is a row.
var markWords = [][2]string{
	{"missed", "miss"}, {"miss", "miss"}, {"hit", "hit"}, {"sunk", "sunk"}, {"sank", "sunk"}, {"clear", "clear"}, {"erase", "clear"},
	{"m", "miss"}, {"h", "hit"}, {"s", "sunk"},
}

// ReadMark finds the word for a result before or after a place, as in "b7 hit",
// "Hit B7!", "b7h", "e5 sunk 3" or "e5 sunk cruiser".
func ReadMark(line string) (Mark, bool) {
	line, name := cutShipName(withoutHitBeforeSunk(Lower(Trim(Clean(line), ".!,"))))
	mark, ok := readResult(line)
	if name != "" {
		ok = ok && mark.Word == "sunk" && mark.Length == 0
		mark.Length, mark.Name = NamedLength, name
	}
	return mark, ok
}

// withoutHitBeforeSunk reads "hit, sunk" and "hit and sunk", as people call it, as "sunk".
func withoutHitBeforeSunk(line string) string {
	before, after, found := strings.Cut(line, "hit")
	rest := strings.TrimPrefix(strings.TrimLeft(after, " ,!-"), "and ")
	if found && strings.HasPrefix(rest, "sunk") {
		return before + rest
	}
	return line
}

func readResult(line string) (Mark, bool) {
	for _, known := range markWords {
		before, after, found := strings.Cut(line, known[0])
		if len(known[0]) == 1 {
			// The last one, since "h7 h" has two. In "7h" it is the row.
			at := strings.LastIndex(line, known[0])
			found = at > 0 && strings.ContainsFunc(line[:at], Letter)
			before, after = line[:max(at, 0)], line[at+1:]
		}
		if !found {
			continue
		}
		const filler = " :,=!()-"
		mark := Mark{Place: strings.Trim(before, filler), Word: known[1]}
		switch after = strings.Trim(after, filler); {
		case after == "":
		case mark.Place == "":
			mark.Place = after
		case after == "?" && mark.Word == "sunk":
			mark.Length = UnknownLength
		case len(after) == 1 && after > "0" && isNumber(after) && mark.Word == "sunk":
			mark.Length = Number(after)
		default:
			continue
		}
		// A single letter counts only after what looks like a cell: it could be the end of any word.
		if len(known[0]) > 1 || Digit(rune(mark.Place[len(mark.Place)-1])) || len(StripSpace(mark.Place)) <= len("10a") {
			return mark, true
		}
	}
	return Mark{}, false
}

// Marks cuts text at its semicolons. There is always at least one piece.
func Marks(text string) []string { return Split(Trim(Clean(text), ";"), ";") }

// NoMark tells a player that ReadMark could not read a line.
func NoMark(line string) message.Message {
	return message.New("not-a-mark", "text", Excerpt(Trim(Clean(line), "")))
}
