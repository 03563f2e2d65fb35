package engine

import (
	"math/rand/v2"

	"battleship/engine/internal/board"
	"battleship/engine/internal/typed"
)

// A Fleet is all the ships of some rules, legally laid out. It never changes.
// The zero Fleet has no ships, and is only returned beside an error.
type Fleet struct {
	rules Rules
	ships []board.Set
}

// ParseFleet reads a whole fleet: ships as Rules.ParseShip reads them,
// separated by white space, commas or semicolons. A byte-order mark and a
// trailing separator or full stop are ignored. The ships keep their order.
func ParseFleet(rules Rules, text string) (Fleet, error) {
	if err := checkLength(text); err != nil {
		return Fleet{}, err
	}
	field := NewField(rules)
	for _, line := range shipLines(text) {
		ship, err := rules.ParseShip(line)
		if err == nil {
			err = field.add(ship)
		}
		if err != nil {
			return Fleet{}, err
		}
	}
	return field.fleet()
}

// fleet returns the field's ships, if all of them are placed.
func (f *Field) fleet() (Fleet, error) {
	rules := f.seen.rules
	fleet := Fleet{rules: rules}
	for _, ship := range f.ships {
		fleet.ships = append(fleet.ships, ship.cells)
	}
	missing := ""
	for i, length := range f.Unplaced() {
		if i > 0 {
			missing += ", "
		}
		missing += "a " + rules.ShipName(length) + " (" + string(rune('0'+length)) + ")"
	}
	if missing != "" {
		return Fleet{}, &Error{ErrMissingShips, "The fleet still needs " + missing + "."}
	}
	return fleet, nil
}

// shipLines cuts a fleet into its ships. White space ends a ship unless a dash
// stands on either side of it.
func shipLines(text string) []string {
	var lines []string
	for _, part := range typed.Split(typed.Trim(text, ",;."), ",;") {
		first, dangling := true, false
		for _, word := range typed.Split(part, " ") {
			if word == "" {
				continue
			}
			folded := typed.Upper(word)
			if dangling || !first && folded[0] == '-' {
				lines[len(lines)-1] += word
			} else {
				lines = append(lines, word)
			}
			first, dangling = false, folded[len(folded)-1] == '-'
		}
	}
	return lines
}

// RandomFleet returns a fleet drawn from all legal layouts with equal chances.
// A nil rng stands for fresh randomness.
func RandomFleet(rules Rules, rng *rand.Rand) Fleet {
	if rng == nil {
		rng = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	type place struct{ cells, zone board.Set }
	b, lengths := rules.board(), rules.preset().lengths
	places := make([][]place, len(lengths))
	for i, length := range lengths {
		if i > 0 && length == lengths[i-1] {
			places[i] = places[i-1]
			continue
		}
		for _, line := range board.Lines(b.Cells, length) {
			places[i] = append(places[i], place{line, b.Zone(line)})
		}
	}

	ships := make([]board.Set, 0, len(lengths))
	var taken board.Set
	for len(ships) < len(lengths) {
		choices := places[len(ships)]
		p := &choices[rng.IntN(len(choices))]
		if taken.Meets(p.cells) {
			// Every ship goes back, not just this one. Keeping the others
			// would favour the layouts that leave later ships little room.
			ships, taken = ships[:0], board.Set{}
			continue
		}
		ships, taken = append(ships, p.cells), taken.Or(p.zone)
	}
	return Fleet{rules, ships}
}

// Rules returns the rules that the fleet obeys.
func (f Fleet) Rules() Rules { return f.rules }

// Ships returns the fleet's ships, all intact.
func (f Fleet) Ships() []*Ship {
	ships := make([]*Ship, len(f.ships))
	for i, cells := range f.ships {
		ships[i] = &Ship{rules: f.rules, cells: cells}
	}
	return ships
}

// Field returns a new field that holds the fleet.
func (f Fleet) Field() *Field { return &Field{f.Ships(), View{rules: f.rules}} }

// String returns the ships joined by spaces, which ParseFleet reads.
func (f Fleet) String() string {
	text := ""
	for i, ship := range f.Ships() {
		if i > 0 {
			text += " "
		}
		text += ship.String()
	}
	return text
}
