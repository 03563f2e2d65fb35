package coach

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/message"
	"battleship/engine/odds"
)

// Retry judges a try at a cell, in place of the shot that was fired there and
// blamed. It reports whether the try is accepted as a better shot.
//
// The verdict's reason is why an accepted try beats that shot, or why a try is
// refused, which gives no better cell away. A try is refused without a reason only
// if every cell that would be accepted is likelier.
func Retry(view engine.View, fired, cell engine.Cell) (v Verdict, accepted bool, o odds.Odds, err error) {
	p, best, err := before(view, cell)
	if err != nil {
		return v, false, p.odds, err
	}
	v, accepted = p.retry(fired, cell, best)
	return v, accepted, p.odds, nil
}

func (p *position) retry(fired, cell engine.Cell, best []engine.Cell) (v Verdict, accepted bool) {
	v = p.judge(cell, best)
	var why engine.Message
	if accepted = v.Good(); !accepted {
		why = p.whyRefused(fired, cell, v, best[0])
		isOutdone := func(other engine.Cell) bool { return p.chance(other) <= v.Chance && p.weigh(other, best).Good() }
		accepted = why.Key() == "" && slices.ContainsFunc(p.Targets(), isOutdone)
	}
	if accepted && v.Chance > p.chance(fired)+odds.Noise {
		_, why = p.blame(fired, cell)
	}
	v.why = why
	return v, accepted
}

// whyRefused says what is wrong with a try that is not Good, if that is more than a low chance.
func (p *position) whyRefused(fired, cell engine.Cell, v Verdict, best engine.Cell) engine.Message {
	hit, followsUp := p.hitBeside(cell)
	switch alternative := p.alternative(cell, best); {
	case v.Chance == 0, v.Cost > 0 && !followsUp && p.followsUp(alternative):
		return v.why
	case followsUp && p.roomOver(hit, alternative).chance > v.Chance+odds.Noise:
		return message.New("retry-likelier-way", "hit", hit.String())
	case v.Chance <= p.chance(fired):
		return message.New("retry-no-likelier")
	}
	return engine.Message{}
}
