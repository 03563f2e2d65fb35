package bridge

import (
	"strconv"
	"strings"

	"battleship/engine"
)

// JSON is written by hand, as encoding/json would add 340 kB to the download.
type json = string

const null json = "null"

func text(s string) json {
	out := append(make([]byte, 0, len(s)+2), '"')
	for _, b := range []byte(s) {
		if b < ' ' || b == '"' || b == '\\' {
			const hex = "0123456789abcdef"
			out = append(out, '\\', 'u', '0', '0', hex[b>>4], hex[b&15])
		} else {
			out = append(out, b)
		}
	}
	return string(append(out, '"'))
}

// number writes x so that it reads back exactly.
func number(x float64) json { return strconv.FormatFloat(x, 'g', -1, 64) }

func whole(n int) json { return strconv.Itoa(n) }

func flag(b bool) json { return strconv.FormatBool(b) }

// object takes keys and values in turn.
func object(pairs ...string) json {
	fields := make([]string, len(pairs)/2)
	for i := range fields {
		fields[i] = `"` + pairs[2*i] + `":` + pairs[2*i+1]
	}
	return "{" + strings.Join(fields, ",") + "}"
}

func list[T any](items []T, write func(T) json) json {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = write(item)
	}
	return "[" + strings.Join(written, ",") + "]"
}

func cellName(cell engine.Cell) json { return text(cell.String()) }

func cells(all []engine.Cell) json { return list(all, cellName) }

// A ship crosses as the list of its cells, and a fleet as the list of its ships.
func shipCells(ship *engine.Ship) json   { return cells(ship.Cells()) }
func fleetShips(fleet engine.Fleet) json { return list(fleet.Ships(), shipCells) }

// message writes a sentence of the engine's as its key and values, with its English.
func message(m engine.Message) json {
	if m.Key() == "" {
		return null
	}
	var values []string
	for name, value := range m.Values() {
		values = append(values, name, messageValue(value))
	}
	return object("key", text(m.Key()), "values", object(values...), "english", text(m.String()))
}

func messageValue(value any) json {
	switch value := value.(type) {
	case string:
		return text(value)
	case int:
		return whole(value)
	case []string:
		return list(value, text)
	case []int:
		return list(value, whole)
	}
	return message(value.(engine.Message))
}
