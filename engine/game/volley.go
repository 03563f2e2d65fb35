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
	if g.Salvo() {
		return g.fireVolley(cells)
	}
	shot, err := g.fire(cells[0])
	if err != nil {
		return nil, err
	}
	return []Shot{shot}, nil
}

// fireChosen fires the volley that a computer player has chosen, and returns its last shot.
func (g *Game) fireChosen(cells []engine.Cell, err error) (Shot, error) {
	if err != nil {
		return Shot{}, err
	}
	shots, err := g.fireVolley(cells)
	if err != nil {
		return Shot{}, err
	}
	return shots[len(shots)-1], nil
}

// fireVolley takes a turn of a Salvo battle. It checks every cell before it fires at any.
func (g *Game) fireVolley(cells []engine.Cell) ([]Shot, error) {
	slices.SortFunc(cells, func(a, b engine.Cell) int { return geometry.Index(a) - geometry.Index(b) })
	view := g.View(g.turn)
	for i, cell := range cells {
		if view.State(cell) != engine.Clear {
			return nil, refusal.New(engine.ErrAlreadyShot, message.New("cell-already-shot", "cell", cell.String()))
		}
		if i > 0 && cell == cells[i-1] {
			return nil, refusal.New(engine.ErrAlreadyShot, message.New("volley-cell-twice", "cell", cell.String()))
		}
	}
	shots := make([]Shot, len(cells))
	for i, cell := range cells {
		shots[i], _ = g.land(cell) // a new cell is never refused
	}
	g.passTurn()
	return shots, nil
}
