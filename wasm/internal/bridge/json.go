package bridge

import (
	"strconv"

	"battleship/engine"
)

// JSON is written by hand, as encoding/json would add half again to the
// download.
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

// object takes keys and values in turn.
func object(pairs ...string) json {
	out := []byte{'{'}
	for i := 0; i < len(pairs); i += 2 {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, `"`+pairs[i]+`":`...)
		out = append(out, pairs[i+1]...)
	}
	return string(append(out, '}'))
}

// array lists item(0) to item(n-1). It is not generic, since each
// instantiation would be one more copy in the download.
func array(n int, item func(i int) json) json {
	out := []byte{'['}
	for i := range n {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, item(i)...)
	}
	return string(append(out, ']'))
}

func texts(list []string) json { return array(len(list), func(i int) json { return text(list[i]) }) }
func wholes(list []int) json   { return array(len(list), func(i int) json { return whole(list[i]) }) }

func cells(list []engine.Cell) json {
	return array(len(list), func(i int) json { return text(list[i].String()) })
}
