package engine

import (
	"math/rand/v2"

	"battleship/engine/internal/board"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// A Fleet is all the ships of some rules, legally laid out. It never changes.
// The zero Fleet has no ships, and is only returned beside an error.
type Fleet struct {
	rules Rules
	ships []board.Set
}

// NewFleet returns the fleet of some ships, in their order, if it is whole and legal.
func NewFleet(rules Rules, ships []*Ship) (Fleet, error) {
	field := NewField(rules)
	for _, ship := range ships {
		if ship == nil || ship.rules != rules || ship.Len() == 0 {
			return Fleet{}, refusal.New(ErrNoSuchShip, message.New("ship-of-other-rules"))
		}
		if err := field.add(ship); err != nil {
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
	if missing := f.Unplaced(); len(missing) > 0 {
		return Fleet{}, refusal.New(ErrMissingShips, message.New("ships-missing", "ships", message.Ships(rules, missing)))
	}
	return fleet, nil
}

// RandomFleet returns a fleet drawn from all legal layouts with equal chances.
// (For a few large and crowded fleets they are only nearly equal: see docs/odds.md.)
// A nil rng stands for fresh randomness.
func RandomFleet(rules Rules, rng *rand.Rand) Fleet {
	if rng == nil {
		rng = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	return Fleet{rules, rules.layouts().Draw(rng)}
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
func (f Fleet) String() string { return join(f.Ships(), " ") }
