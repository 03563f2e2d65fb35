package coach

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/message"
)

// The cost, in shots, of searching where there is next to no chance. It is under 1
// because some of the water has to be searched sooner or later anyway, and most of
// it while a ship of one cell is afloat.
const (
	searchCost          = 0.5
	searchCostWithBoats = 0.4
)

// blame estimates how many shots were lost by firing at one cell in place of a
// better one, and says why. The slow test checks each kind of estimate.
func (p *position) blame(cell, better engine.Cell) (cost float64, why engine.Message) {
	chance, best := p.chance(cell), p.chance(better)
	followsUp, betterFollowsUp := p.followsUp(cell), p.followsUp(better)
	switch {
	case chance == 0:
		return 1, p.whyNoChance(cell)
	case betterFollowsUp && !followsUp:
		return p.blameLeavingAHit(cell)
	case best >= certain || p.Afloat()[0] == 1:
		return 0, engine.Message{}
	case followsUp:
		return best - chance, p.whyOtherWay(cell, better)
	case slices.Contains(p.Afloat(), 1):
		return searchCostWithBoats * (1 - chance/best), p.whyLessRoom(cell, better)
	}
	return searchCost * (1 - chance/best), p.whyLessRoom(cell, better)
}

// excuse says why a shot with a lower chance than the best is not blamed.
func (p *position) excuse(cell, better engine.Cell) engine.Message {
	followsUp, betterFollowsUp := p.followsUp(cell), p.followsUp(better)
	switch {
	case p.chance(better) >= certain:
		return message.New("excuse-sure-hit-waits")
	case betterFollowsUp && (!followsUp || p.alternative(cell, better) != better):
		return message.New("excuse-hit-ship-waits")
	case !followsUp && slices.Contains(p.Afloat(), 1):
		return message.New("excuse-one-cell-search")
	}
	return message.New("excuse-little-difference")
}

// blameLeavingAHit weighs a shot that left a hit ship for later. That costs only
// if sinking the ship first would have made the shot needless.
func (p *position) blameLeavingAHit(cell engine.Cell) (cost float64, why engine.Message) {
	ruledOut, over := p.ifSunkFirst(cell)
	if over *= 1 - p.chance(cell); over > ruledOut {
		return over, message.New("blame-all-found")
	}
	return ruledOut, message.New("blame-sink-first", "cell", cell.String())
}

func (p *position) whyNoChance(cell engine.Cell) engine.Message {
	switch ways, _ := p.placesOver(cell); {
	case p.State(cell) != engine.Clear:
		return message.New("blame-repeat", "cell", cell.String())
	case slices.Contains(p.RuledOut(), cell):
		return message.New("blame-ruled-out", "cell", cell.String())
	case ways == 0:
		return message.New("blame-no-room", "cell", cell.String())
	case len(p.Afloat()) == 1:
		return message.New("blame-out-of-reach", "cell", cell.String())
	}
	return message.New("blame-others-no-room", "cell", cell.String())
}

// whyOtherWay compares two ways of following up a hit.
func (p *position) whyOtherWay(cell, better engine.Cell) engine.Message {
	from, ok := p.hitBeside(better)
	if !ok {
		return p.whyLessRoom(cell, better)
	}
	behind, _ := p.Rules().Cell(2*from.Row()-better.Row(), 2*from.Col()-better.Col())
	inLine := cell.Row() == better.Row() || cell.Col() == better.Col()
	if p.State(behind) == engine.Damaged && !inLine {
		return message.New("blame-hits-pointed", "first", behind.String(), "second", from.String(), "direction", direction(from, better))
	}
	ways, _ := p.placesOver(from, cell)
	if betterWays, _ := p.placesOver(from, better); ways > 0 && betterWays > ways {
		return message.New("blame-fewer-ways-on-hit", "hit", from.String(), "betterWays", betterWays, "better", better.String(), "ways", ways, "cell", cell.String())
	}
	return message.New("blame-more-fleets", "direction", direction(from, better), "hit", from.String())
}

// whyLessRoom compares two cells by the ships that could lie on them.
func (p *position) whyLessRoom(cell, better engine.Cell) engine.Message {
	ways, longest := p.placesOver(cell)
	betterWays, betterLongest := p.placesOver(better)
	switch {
	case longest < betterLongest:
		return message.New("blame-longer-ship", "ship", message.Ship(p.Rules(), betterLongest), "better", better.String(), "cell", cell.String())
	case 3*ways <= 2*betterWays:
		return message.New("blame-fewer-ways", "betterWays", betterWays, "better", better.String(), "ways", ways, "cell", cell.String())
	}
	return message.New("blame-others-more-room", "better", better.String())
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
