package bot

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/layouts"
	"battleship/engine/odds"
)

// A pastFleet is a fleet that the player has used, and may use again.
type pastFleet struct {
	layout
	uses   int
	chance float64 // that it is the next one
}

const (
	// firstUseWeight is what a fleet's first use counts for. Each later one counts for 1.
	firstUseWeight = 0.2
	// mirrorFactor is the chance of each mirror image of a fleet, as a share of its own.
	mirrorFactor = 0.03
	// minRepeatChance is the least chance at which a fleet that was used only once, or a
	// mirror image, changes the odds.
	minRepeatChance = 0.15
)

func pastFleetsOf(fleets []layout) (pastFleets []pastFleet) {
	for _, fleet := range fleets {
		i := slices.IndexFunc(pastFleets, func(f pastFleet) bool { return f.contains(fleet) })
		if i < 0 {
			i, pastFleets = len(pastFleets), append(pastFleets, pastFleet{layout: fleet})
		}
		pastFleets[i].uses++
		pastFleets[i].chance = (float64(pastFleets[i].uses-1) + firstUseWeight) / float64(len(fleets)+1)
	}
	return pastFleets
}

// allowForRepeats changes the odds to allow for a past fleet being used again,
// as it was, turned or mirrored. By Bayes' rule, one that still fits the view has
// grown likelier in proportion as the fleets that fit have grown fewer.
func allowForRepeats(view engine.View, o odds.Odds, pastFleets []pastFleet) {
	rules := view.Rules()
	misses, hits, sunk := geometry.Set(view.Misses()), geometry.Set(view.Hits()), layoutOf(view.Sunk())
	var fitting []pastFleet
	for _, f := range pastFleets {
		for symmetry := range board.Symmetries {
			image := pastFleet{mirror(rules, f.layout, symmetry), f.uses, f.chance}
			if symmetry > 0 {
				image.uses, image.chance = 0, f.chance*mirrorFactor
			}
			cells := image.cells()
			if !cells.Empty() && !cells.Intersects(misses) && cells.Contains(hits) && image.contains(sunk) && !slices.ContainsFunc(image.layout, hits.Contains) {
				fitting = append(fitting, image)
			}
		}
	}
	if fitting == nil {
		return
	}

	total := o.Layouts / max(allLayouts(rules), o.Layouts) // the chance of this view, from a new fleet
	for _, f := range fitting {
		total += f.chance
	}
	for _, f := range fitting {
		share, cells := f.chance/total, f.cells()
		if share < minRepeatChance && f.uses < 2 {
			continue
		}
		for _, cell := range view.Targets() {
			chance := &o.Cells[cell.Row()][cell.Col()]
			if *chance *= 1 - share; cells.Has(geometry.Index(cell)) {
				*chance += share
			}
		}
	}
}

// mirror returns a layout's image under a symmetry, or nil if the board lacks that one.
func mirror(rules engine.Rules, l layout, symmetry int) layout {
	rows, cols := rules.Size()
	image := make(layout, len(l))
	for i, ship := range l {
		for ; !ship.Empty(); ship = ship.Rest() {
			cell, ok := board.Mirror(ship.First(), rows, cols, symmetry)
			if !ok {
				return nil
			}
			image[i] = image[i].Or(board.Only(cell))
		}
	}
	return image
}

// allLayouts is roughly how many fleets the rules allow.
func allLayouts(rules engine.Rules) float64 {
	var ships layouts.ShipCounts
	for _, length := range rules.Lengths() {
		ships[length]++
	}
	b := geometry.Board(rules)
	return layouts.Within(b, ships, b.Cells, board.Set{}).RoughCount()
}
