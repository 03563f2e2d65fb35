package coach

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/message"
	"battleship/engine/odds"
)

// The cost, in shots, of searching where there is next to no chance. It is under 1
// because some of the water has to be searched sooner or later anyway, and most of
// it while a ship of one cell is afloat.
const (
	searchCost          = 0.5
	searchCostWithBoats = 0.4
)

const (
	clearlyMore = 1.1  // a ratio of two chances that an estimate's noise does not explain
	rounding    = 1e-9 // the most that a sum of chances is off by
)

// blame estimates how many shots were lost by firing at one cell in place of a
// likelier one, and says why if there is a cost. The slow test checks each kind of
// estimate, and reasons_test.go holds each kind of reason to the board.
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
	followsUp := p.followsUp(cell)
	mayShareAShip := func(hit engine.Cell) bool {
		return geometry.Adjacent(hit, better) && p.roomOver(hit, better).chance > 0
	}
	switch {
	case p.roomOver(better).chance > 1-rounding:
		return message.New("excuse-sure-hit-waits")
	case slices.ContainsFunc(p.Hits(), mayShareAShip) && (!followsUp || p.alternative(cell, better) != better):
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
	switch over *= 1 - p.chance(cell); {
	case max(over, ruledOut) < odds.Noise:
		return 0, engine.Message{}
	case over > ruledOut:
		return over, message.New("blame-all-found")
	}
	return ruledOut, message.New("blame-sink-first", "cell", cell.String())
}

func (p *position) whyNoChance(cell engine.Cell) engine.Message {
	switch {
	case p.State(cell) != engine.Clear:
		return message.New("blame-repeat", "cell", cell.String())
	case slices.Contains(p.RuledOut(), cell):
		return message.New("blame-ruled-out", "cell", cell.String())
	case p.roomOver(cell).ways == 0:
		return message.New("blame-no-room", "cell", cell.String())
	case len(p.Afloat()) == 1:
		return message.New("blame-out-of-reach", "cell", cell.String())
	}
	return message.New("blame-others-no-room", "cell", cell.String())
}

// whyOtherWay compares a way of following up a hit with a likelier cell.
func (p *position) whyOtherWay(cell, better engine.Cell) engine.Message {
	from, ok := p.hitBeside(better)
	if !ok {
		return p.whyLessRoom(cell, better)
	}
	here, there := p.roomOver(from, cell), p.roomOver(from, better)
	behind, _ := p.Rules().Cell(2*from.Row()-better.Row(), 2*from.Col()-better.Col())
	inLine := cell.Row() == better.Row() || cell.Col() == better.Col()
	switch {
	case p.State(behind) == engine.Damaged && !inLine && p.roomOver(behind, better).chance > p.chance(cell):
		return message.New("blame-hits-pointed", "first", behind.String(), "second", from.String(), "direction", direction(from, better))
	case here.ways > 0 && there.ways > here.ways && here.allFit && there.allFit:
		return message.New("blame-fewer-ways-on-hit", "hit", from.String(), "betterWays", there.ways, "better", better.String(), "ways", here.ways, "cell", cell.String())
	case there.chance > p.chance(cell)+odds.Noise:
		return message.New("blame-more-fleets", "direction", direction(from, better), "hit", from.String())
	}
	return p.whyLessRoom(cell, better)
}

// whyLessRoom compares a cell with a likelier one, by the ships that could lie on them.
func (p *position) whyLessRoom(cell, better engine.Cell) engine.Message {
	here, there := p.roomOver(cell), p.roomOver(better)
	countable := here.allFit && there.allFit
	switch {
	case here.longest < there.longestThatFits:
		return message.New("blame-longer-ship", "ship", message.Ship(p.Rules(), there.longestThatFits), "better", better.String(), "cell", cell.String())
	case countable && 3*here.ways <= 2*there.ways:
		return message.New("blame-fewer-ways", "betterWays", there.ways, "better", better.String(), "ways", here.ways, "cell", cell.String())
	case len(p.Afloat()) > 1 && len(p.Hits()) == 0 && countable && there.fleetsPerWay() > clearlyMore*here.fleetsPerWay():
		return message.New("blame-others-more-room", "better", better.String())
	}
	return message.New("blame-fewer-fleets", "better", better.String(), "cell", cell.String())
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
