// Package message holds what the engine tells a player as facts: a key, and
// named values. The English for each key is in english.go.
package message

import (
	"iter"
	"strings"
)

// A Message is one sentence for a player, or a few, as a key and named values.
// Messages compare with ==. The zero Message has the key "" and says nothing.
type Message struct {
	key    string
	values [maxValues]namedValue
}

const maxValues = 5

type namedValue struct {
	name  string
	value any // always comparable, which is why lists are kept as strings
}

// New returns the message for a key of the catalogue, given a name and a value
// for each placeholder of its template. A value is a string, an int, a Message,
// Cells, or what Ship or Ships returns. Keys and names are written as literals,
// so that a test can check every call against the catalogue.
func New(key string, namesAndValues ...any) Message {
	m := Message{key: key}
	for i := 0; i < len(namesAndValues); i += 2 {
		m.values[i/2] = namedValue{namesAndValues[i].(string), namesAndValues[i+1]}
	}
	return m
}

// Key returns the message's name, such as "ships-touch".
func (m Message) Key() string { return m.key }

// Values yields each value by its name. A value is a string, an int, a []int,
// a []string or a Message. A ship is its length, and a cell is its name.
func (m Message) Values() iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		for _, v := range m.values {
			if v.name == "" || !yield(v.name, plain(v.value)) {
				return
			}
		}
	}
}

func plain(value any) any {
	switch value := value.(type) {
	case Cells:
		return strings.Split(string(value), "-")
	case ship:
		return value.length
	case ships:
		return value.list()
	}
	return value
}

func (m Message) value(name string) any {
	for _, v := range m.values {
		if v.name == name {
			return v.value
		}
	}
	return nil
}

// Cause returns the innermost message that m has as its "cause", or else m.
func Cause(m Message) Message {
	if cause, ok := m.value("cause").(Message); ok {
		return Cause(cause)
	}
	return m
}

// Cells are a ship's cells with hyphens between them, such as "A1-A2-A3".
type Cells string

// A Namer gives ships their English names, which depend on the rules.
type Namer interface{ ShipName(length int) string }

type ship struct {
	rules  Namer
	length int
}

// Ship returns the value for a ship of a length.
func Ship(rules Namer, length int) any { return ship{rules, length} }

type ships struct {
	rules   Namer
	lengths string // a byte each
}

// Ships returns the value for ships of some lengths, longest first.
func Ships(rules Namer, lengths []int) any {
	bytes := make([]byte, len(lengths))
	for i, length := range lengths {
		bytes[i] = byte(length)
	}
	return ships{rules, string(bytes)}
}

func (s ships) list() []int {
	lengths := make([]int, len(s.lengths))
	for i := range lengths {
		lengths[i] = int(s.lengths[i])
	}
	return lengths
}
