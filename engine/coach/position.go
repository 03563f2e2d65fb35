package coach

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/geometry"
	"battleship/engine/odds"
)

// A position is a view, with all that the odds tell of it.
type position struct {
	engine.View
	odds   odds.Odds
	places []odds.Place
}

// certain is the chance from which a cell counts as certain. An estimate never quite says 1.
const certain = 0.99

// chance returns the chance that a shot hits, which is 0 for a repeat.
func (p *position) chance(cell engine.Cell) float64 {
	if p.State(cell) != engine.Clear {
		return 0
	}
	return p.odds.At(cell)
}

// noise is how far apart two chances must be for one to be surely the greater.
func (p *position) noise() float64 {
	if p.odds.Exact {
		return rounding
	}
	return odds.Noise
}

// par returns the chance of the best shot or, if that is certain and so can
// wait, of the likeliest cell that is not certain.
func (p *position) par(best engine.Cell) float64 {
	uncertain := 0.0
	for _, cell := range p.Targets() {
		if chance := p.chance(cell); chance < certain {
			uncertain = max(uncertain, chance)
		}
	}
	if p.chance(best) < certain || uncertain == 0 {
		return p.chance(best)
	}
	return uncertain
}

// alternative returns the cell to compare a shot with, which is usually the best.
// But where several ships are hit, each can wait for the others, so a shot that
// follows up one is compared with the likeliest way of following up that one.
func (p *position) alternative(cell, best engine.Cell) engine.Cell {
	hit, followsUp := p.hitBeside(cell)
	if !followsUp || p.chance(cell) == 0 || p.oneShipFits(hit, best) {
		return best
	}
	alternative := cell
	for _, other := range p.Targets() {
		if p.followsUp(other) && p.chance(other) > p.chance(alternative) && p.oneShipFits(hit, other) {
			alternative = other
		}
	}
	return alternative
}

// A room sums up the places that cover all of some cells. A player who looks at
// the board sees each of them, but one fits only if it is part of a whole fleet.
type room struct {
	ways, longest   int
	longestThatFits int
	allFit          bool
	chance          float64 // that a ship lies on one of them
}

// fleetsPerWay is the share of the fleets that has a ship on one of the places, on average.
func (r room) fleetsPerWay() float64 { return r.chance / float64(r.ways) }

func (p *position) roomOver(cells ...engine.Cell) room {
	r := room{allFit: true}
	for _, place := range p.places {
		if slices.ContainsFunc(cells, func(c engine.Cell) bool { return !slices.Contains(place.Cells, c) }) {
			continue
		}
		r.ways, r.longest, r.chance = r.ways+1, max(r.longest, len(place.Cells)), r.chance+place.Chance
		if place.Chance > 0 {
			r.longestThatFits = max(r.longestThatFits, len(place.Cells))
		} else {
			r.allFit = false
		}
	}
	return r
}

func (p *position) oneShipFits(a, b engine.Cell) bool { return p.roomOver(a, b).ways > 0 }

func (p *position) followsUp(cell engine.Cell) bool {
	_, beside := p.hitBeside(cell)
	return beside
}

// hitBeside returns a hit on a ship afloat that shares a side with a cell, if there is one.
func (p *position) hitBeside(cell engine.Cell) (engine.Cell, bool) {
	for _, hit := range p.Hits() {
		if geometry.Adjacent(hit, cell) {
			return hit, true
		}
	}
	return engine.Cell{}, false
}

// ifSunkFirst returns the chance that sinking the ships already hit would rule out
// a cell, and the chance that it would end the game.
func (p *position) ifSunkFirst(cell engine.Cell) (ruledOut, over float64) {
	sides, corners := p.Rules().MayTouch()
	rulesOut := func(part engine.Cell) bool {
		rows, cols := geometry.Distance(part, cell)
		return !sides && rows+cols == 1 || !corners && rows == 1 && cols == 1
	}
	unfound := 0.0 // how many ships have no hit, on average
	onCell := 0.0  // the chance that a ship with a hit lies on the cell
	for _, place := range p.places {
		switch {
		case !slices.ContainsFunc(place.Cells, func(c engine.Cell) bool { return p.State(c) == engine.Damaged }):
			unfound += place.Chance
		case slices.Contains(place.Cells, cell):
			onCell += place.Chance
		case slices.ContainsFunc(place.Cells, rulesOut):
			ruledOut += place.Chance
		}
	}
	if unfound+onCell > 1-odds.Noise {
		return min(ruledOut, 1), 0 // It may be that the game cannot end without a shot at the cell.
	}
	return min(ruledOut, 1), 1 - unfound
}
