package game

import (
	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/odds"
)

// MiniBestMean is the fewest shots that any way of playing Mini averages.
const MiniBestMean = 53.0 / 7

// Before returns the player's shot number n, counted from 0, and the board as
// it stood before. A Salvo battle is refused with ErrNoSuchShot, since its shots
// were not chosen one by one: use BeforeVolley.
func (g *Game) Before(n int) (shot Shot, view engine.View, err error) {
	if g.Salvo() {
		return shot, view, refusal.New(ErrNoSuchShot, message.New("review-by-volleys"))
	}
	if n < 0 || n >= g.Shots() {
		return shot, view, refusal.New(ErrNoSuchShot, message.New("no-such-shot", "shots", g.Shots()))
	}
	field := g.Target(Player).Field()
	for _, r := range g.log.runs {
		if r.By != Player {
			continue
		}
		if shot = r.Shot; n > 0 {
			field.Shoot(r.Cell.String()) // refused if a repeat, which shows nothing new
		}
		if n -= r.times; n < 0 {
			break
		}
	}
	return shot, field.View(), nil
}

// BeforeVolley returns a side's volley number n of a Salvo battle, counted from
// 0, and the board as it stood before. Any other game has no volleys.
func (g *Game) BeforeVolley(of Side, n int) (shots []Shot, view engine.View, err error) {
	field, volley := g.Target(of).Field(), -1
	for i, r := range g.log.runs {
		if r.By != of {
			continue
		}
		if i == 0 || g.log.runs[i-1].By != of {
			volley++
		}
		if volley < n {
			field.Shoot(r.Cell.String()) // it was legal the first time
		} else if volley == n {
			shots = append(shots, r.Shot)
		}
	}
	if !g.Salvo() || shots == nil {
		return nil, view, refusal.New(ErrNoSuchShot, message.New("no-such-volley"))
	}
	return shots, field.View(), nil
}

// Solo returns one side's shots as a game of their own, against the fleet that
// they were fired at. That is how the second player's shots are reviewed. A
// Salvo battle is refused with ErrBadSetup, since its shots were chosen blind.
func (g *Game) Solo(of Side) (*Game, error) {
	if g.Salvo() {
		return nil, refusal.New(ErrBadSetup, message.New("review-by-volleys"))
	}
	solo, err := NewSolo(g.Target(of))
	if err != nil {
		return nil, err
	}
	for _, r := range g.log.runs {
		if r.By == of {
			solo.fire(r.Cell) // it was legal the first time
			solo.log.repeat(r.times - 1)
		}
	}
	return solo, nil
}

// Autoplay has the hard computer take the player's next shot. It always takes
// the first of its best shots, as a hint does, so playing a solo game out with
// it gives a fleet one score to compare with. In a Salvo battle it fires the
// volley of bot.BestVolley, and returns the last shot.
func (g *Game) Autoplay() (Shot, error) {
	if err := g.expect(Player); err != nil {
		return Shot{}, err
	}
	view := g.View(Player)
	if g.Salvo() {
		return g.fireChosen(bot.BestVolley(view, g.VolleySize()))
	}
	o, err := odds.Of(view)
	if err != nil {
		return Shot{}, err
	}
	return g.fireChosen(bot.Best(view, o)[:1], nil)
}
