package coach

import (
	"slices"
	"strconv"

	"battleship/engine"
)

// What a search shot with no chance at all would cost, beside a whole shot.
// Some of the water has to be searched sooner or later anyway, and while a boat
// of one cell is afloat, most of it.
const (
	searchCost          = 0.5
	searchCostWithBoats = 0.4
)

// blame estimates how many shots were lost by firing at one cell in place of a
// better one, and says why. The slow test checks each kind of estimate.
func (p *position) blame(cell, better engine.Cell) (cost float64, reason string) {
	chance, best := p.chance(cell), p.chance(better)
	followsUp, betterFollowsUp := p.followsUp(cell), p.followsUp(better)
	switch {
	case chance == 0:
		return 1, p.whyEmpty(cell)
	case betterFollowsUp && !followsUp:
		return p.blameLeaving(cell)
	case best >= certain || p.Afloat()[0] == 1:
		return 0, ""
	case followsUp:
		return best - chance, p.whyOtherWay(cell, better)
	case slices.Contains(p.Afloat(), 1):
		return searchCostWithBoats * (1 - chance/best), p.whyCramped(cell, better)
	}
	return searchCost * (1 - chance/best), p.whyCramped(cell, better)
}

// excuse says why a shot with a lower chance than the best is not blamed.
func (p *position) excuse(cell, better engine.Cell) string {
	followsUp, betterFollowsUp := p.followsUp(cell), p.followsUp(better)
	switch {
	case p.chance(better) >= certain:
		return "A sure hit can wait."
	case betterFollowsUp && (!followsUp || p.rival(cell, better) != better):
		return "A ship that is hit can wait, so little was lost."
	case !followsUp && slices.Contains(p.Afloat(), 1):
		return "Little was lost: the search for one-cell ships takes in most cells."
	}
	return "It made little difference."
}

// blameLeaving weighs a shot that left a hit ship for later. That costs only if
// sinking the ship first would have spared the shot.
func (p *position) blameLeaving(cell engine.Cell) (cost float64, reason string) {
	ruledOut, over := p.spared(cell)
	if over *= 1 - p.chance(cell); over > ruledOut {
		return over, "Every ship afloat may already have been hit, so the search could have waited."
	}
	return ruledOut, "Sinking what was already hit might have ruled out " + cell.String() + " for free."
}

func (p *position) whyEmpty(cell engine.Cell) string {
	switch ways, _ := p.room(cell); {
	case p.State(cell) != engine.Clear:
		return cell.String() + " had already been fired at."
	case slices.Contains(p.RuledOut(), cell):
		return "A ship on " + cell.String() + " would have touched another."
	case ways == 0:
		return "No ship afloat had room on " + cell.String() + "."
	case len(p.Afloat()) == 1:
		return "The last ship had been hit, and could not reach " + cell.String() + " too."
	}
	return "With a ship on " + cell.String() + ", the others could not all have fitted."
}

// whyOtherWay compares two ways of following up a hit.
func (p *position) whyOtherWay(cell, better engine.Cell) string {
	hit, _ := p.hitBeside(cell)
	from, ok := p.hitBeside(better)
	if !ok {
		return p.whyCramped(cell, better)
	}
	behind, _ := p.Rules().Cell(2*from.Row()-better.Row(), 2*from.Col()-better.Col())
	inLine := cell.Row() == better.Row() || cell.Col() == better.Col()
	if p.State(behind) == engine.Damaged && !inLine {
		return "The hits on " + behind.String() + " and " + from.String() + " pointed " + direction(from, better) + "."
	}
	ways, _ := p.room(hit, cell)
	if betterWays, _ := p.room(from, better); betterWays > ways {
		return "A ship through " + from.String() + " had more room going " + direction(from, better) + "."
	}
	return "More of the fleets that fitted had a ship going " + direction(from, better) + " from " + from.String() + "."
}

// whyCramped compares two cells by the ships that could lie on them.
func (p *position) whyCramped(cell, better engine.Cell) string {
	ways, longest := p.room(cell)
	betterWays, betterLongest := p.room(better)
	switch {
	case longest < betterLongest:
		return "The " + p.Rules().ShipName(betterLongest) + " had room on " + better.String() + ", but not on " + cell.String() + "."
	case 3*ways <= 2*betterWays:
		return "Ships had " + strconv.Itoa(betterWays) + " ways to lie on " + better.String() + ", and only " + strconv.Itoa(ways) + " on " + cell.String() + "."
	}
	return "A ship on " + better.String() + " would have left the others more room."
}

func direction(from, to engine.Cell) string {
	switch {
	case to.Row() < from.Row():
		return "up"
	case to.Row() > from.Row():
		return "down"
	case to.Col() < from.Col():
		return "left"
	}
	return "right"
}
