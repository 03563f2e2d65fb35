package bot

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/layouts"
	"battleship/engine/odds"
)

// A favourite is a fleet that the player has used, and may use again.
type favourite struct {
	layout
	uses   int
	chance float64 // that it is the next one
}

const (
	// firstUse is what a fleet's first use counts for. Each later one counts for 1.
	firstUse = 0.2
	// mirrored is the chance of each mirror image of a favourite, beside its own.
	mirrored = 0.03
	// hunch is the least chance at which a fleet that has not come back is worth a shot.
	hunch = 0.15
)

func favouritesOf(fleets []layout) (favourites []favourite) {
	for _, fleet := range fleets {
		i := slices.IndexFunc(favourites, func(f favourite) bool { return f.holds(fleet) })
		if i < 0 {
			i, favourites = len(favourites), append(favourites, favourite{layout: fleet})
		}
		favourites[i].uses++
		favourites[i].chance = (float64(favourites[i].uses-1) + firstUse) / float64(len(fleets)+1)
	}
	return favourites
}

// recall changes the odds to allow for a favourite, turned or mirrored or not.
// By Bayes' rule, one that still fits the view has grown likelier by as much as
// the fleets that fit have grown fewer.
func recall(view engine.View, o odds.Odds, favourites []favourite) {
	rules := view.Rules()
	misses, hits, sunk := geometry.Set(view.Misses()), geometry.Set(view.Hits()), layoutOf(view.Sunk())
	var fitting []favourite
	for _, f := range favourites {
		for symmetry := range board.Symmetries {
			image := favourite{mirror(rules, f.layout, symmetry), f.uses, f.chance}
			if symmetry > 0 {
				image.uses, image.chance = 0, f.chance*mirrored
			}
			cells := image.cells()
			if !cells.Empty() && !cells.Meets(misses) && cells.Holds(hits) && image.holds(sunk) && !slices.ContainsFunc(image.layout, hits.Holds) {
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
		if share < hunch && f.uses < 2 {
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
	var ships layouts.Muster
	for _, length := range rules.Lengths() {
		ships[length]++
	}
	b := geometry.Board(rules)
	return layouts.Within(b, ships, b.Cells, board.Set{}).Roughly()
}
