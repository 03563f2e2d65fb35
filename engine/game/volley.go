package game

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/geometry"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// Salvo reports whether the game is played in volleys, as a battle under Salvo
// rules is. A solo game is one shot at a time under any rules.
func (g *Game) Salvo() bool { return len(g.targets) > 1 && g.Rules().Salvo() }

// VolleySize returns how many shots this turn has. In a Salvo battle that is one
// for each of the shooter's ships afloat, or for each of its View's Targets if
// those are fewer. In any other game it is 1, and once a game is over it is 0.
func (g *Game) VolleySize() int {
	switch side, over := g.Turn(); {
	case over:
		return 0
	case g.Salvo():
		return min(g.target(1-side).Afloat(), len(g.View(side).Targets()))
	}
	return 1
}

// Volley fires all the shots of the player's turn or, between friends, of whoever's
// turn it is. They are answered and returned in reading order, and all land, even
// after the last ship sinks. Any number of cells but VolleySize is refused with
// ErrBadVolley, and a cell named twice with engine.ErrAlreadyShot. A refused volley
// fires no shot.
func (g *Game) Volley(cells []string) ([]Shot, error) {
	side := Player
	if g.friends {
		side = g.turn
	}
	if err := g.expect(side); err != nil {
		return nil, err
	}
	if size := g.VolleySize(); len(cells) != size {
		return nil, refusal.New(ErrBadVolley, message.New("volley-wrong-size", "wanted", size, "shots", len(cells)))
	}
	return g.fireNamed(cells)
}

// fireNamed reads the cells of a whole turn, and fires at them.
func (g *Game) fireNamed(names []string) (shots []Shot, err error) {
	cells := make([]engine.Cell, len(names))
	for i, name := range names {
		if cells[i], err = g.Rules().ParseCell(name); err != nil {
			return nil, err
		}
	}
	return g.fire(cells...)
}

// fire takes a turn for the side whose turn it is. A single shot is a volley of one.
func (g *Game) fire(cells ...engine.Cell) (shots []Shot, err error) {
	if len(cells) > 1 {
		slices.SortFunc(cells, func(a, b engine.Cell) int { return geometry.Index(a) - geometry.Index(b) })
		if err := g.checkAllNew(cells); err != nil {
			return nil, err
		}
	}
	shots = make([]Shot, len(cells))
	for i, cell := range cells {
		if shots[i], err = g.land(cell); err != nil {
			return nil, err
		}
	}
	if shots[0].Outcome == engine.Miss || !g.Rules().FireAgain() {
		g.passTurn()
	}
	return shots, nil
}

// checkAllNew refuses sorted cells unless each can land, so that no volley stops halfway.
func (g *Game) checkAllNew(cells []engine.Cell) error {
	view := g.View(g.turn)
	for i, cell := range cells {
		if view.State(cell) != engine.Clear {
			return refusal.New(engine.ErrAlreadyShot, message.New("cell-already-shot", "cell", cell.String()))
		}
		if i > 0 && cell == cells[i-1] {
			return refusal.New(engine.ErrAlreadyShot, message.New("volley-cell-twice", "cell", cell.String()))
		}
	}
	return nil
}

// fireChosen fires what a computer player has chosen, and returns the last shot.
func (g *Game) fireChosen(cells []engine.Cell, err error) (Shot, error) {
	if err != nil {
		return Shot{}, err
	}
	shots, err := g.fire(cells...)
	if err != nil {
		return Shot{}, err
	}
	return shots[len(shots)-1], nil
}

// land answers and logs a shot of the side whose turn it is, and leaves the turn there.
func (g *Game) land(cell engine.Cell) (Shot, error) {
	if g.log.shots[g.turn] >= MaxShots && !g.log.isNew(cell) {
		return Shot{}, refusal.New(engine.ErrAlreadyShot, message.New("too-many-shots"))
	}
	outcome, message, err := g.targets[g.turn].fire(cell)
	if err != nil {
		return Shot{}, err
	}
	shot := Shot{g.turn, cell, outcome}
	g.log.add(shot)
	g.messages[g.turn] = message
	return shot, nil
}

// passTurn gives the turn to the other side, if there is one and the game goes on.
func (g *Game) passTurn() {
	if _, over := g.Turn(); len(g.targets) > 1 && !over {
		g.turn = 1 - g.turn
	}
}
