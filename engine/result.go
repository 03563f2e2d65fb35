package engine

// An Outcome is what a shot did.
type Outcome uint8

const (
	Miss Outcome = iota
	Hit
	Sunk
)

// String returns "miss", "hit" or "sunk".
func (o Outcome) String() string { return [...]string{"miss", "hit", "sunk"}[o] }

// A Result is what a shooter is told.
type Result struct {
	Outcome Outcome
	Ship    *Ship // the ship that sank; nil unless the outcome is Sunk
}

// String returns "Miss!", "Hit!" or, for example, "You sunk my cruiser!".
func (r Result) String() string {
	switch r.Outcome {
	case Miss:
		return missText
	case Hit:
		return "Hit!"
	}
	return sunkText(r.Ship.Name())
}

const missText = "Miss!"

func sunkText(name string) string { return "You sunk my " + name + "!" }
