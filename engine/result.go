package engine

import "battleship/engine/internal/typed"

// An Outcome is what a shot did.
type Outcome uint8

const (
	Miss Outcome = iota
	Hit
	Sunk
)

// String returns "miss", "hit" or "sunk", or else "unknown".
func (o Outcome) String() string { return typed.Name(o, "miss", "hit", "sunk") }

// A Result is what a shooter is told.
type Result struct {
	Outcome Outcome
	Ship    *Ship // the ship that sank; nil unless the outcome is Sunk
}

// String returns "Miss!", "Hit!" or, for example, "You sunk my cruiser!".
// A sinking with no Ship is "You sunk my ship!".
func (r Result) String() string {
	switch {
	case r.Outcome == Miss:
		return missText
	case r.Outcome == Hit:
		return "Hit!"
	case r.Outcome != Sunk:
		return r.Outcome.String()
	case r.Ship == nil:
		return sunkText("ship")
	}
	return sunkText(r.Ship.Name())
}

const missText = "Miss!"

func sunkText(name string) string { return "You sunk my " + name + "!" }
