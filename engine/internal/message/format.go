package message

import (
	"slices"
	"strconv"
	"strings"

	"battleship/engine/internal/layouts"
)

// String returns the message in English.
func (m Message) String() string {
	var text strings.Builder
	for rest := English[m.key]; ; {
		words, after, found := strings.Cut(rest, "{")
		text.WriteString(words)
		if !found {
			return text.String()
		}
		var placeholder string
		placeholder, rest, _ = strings.Cut(after, "}")
		name, format, _ := strings.Cut(placeholder, ":")
		text.WriteString(write(m.value(name), format))
	}
}

func write(value any, format string) string {
	switch value := value.(type) {
	case string:
		return value
	case Cells:
		return string(value)
	case int:
		return strconv.Itoa(value)
	case Message:
		return value.String()
	case ship:
		return value.write(format)
	case ships:
		return value.write(format)
	}
	panic("message: a value is missing, or of an unknown type")
}

func (s ship) write(format string) string {
	name := s.rules.ShipName(s.length)
	// A ship too long for any fleet has its length in its name already.
	if format == "ship-and-length" && s.length <= layouts.MaxLength {
		return name + " (" + strconv.Itoa(s.length) + ")"
	}
	return name
}

func (s ships) write(format string) string {
	var items []string
	if format == "lengths" {
		for _, length := range s.list() {
			items = append(items, strconv.Itoa(length))
		}
		return strings.Join(items, ", ")
	}
	for _, length := range slices.Compact(s.list()) {
		name := s.rules.ShipName(length)
		item := "a " + name
		if count := strings.Count(s.lengths, string(rune(length))); count > 1 {
			item = strconv.Itoa(count) + " " + name + "s"
		}
		items = append(items, item+" ("+strconv.Itoa(length)+")")
	}
	return strings.Join(items, ", ")
}
