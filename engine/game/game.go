// Package game plays whole games: turns, the shot log, saves, the daily fleet, and
// the score of a computer player.
package game

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// The kinds of refusal, beside the engine's.
var (
	ErrNotYourTurn = errors.New("not your turn")
	ErrGameOver    = errors.New("game over")
	ErrBadSetup    = errors.New("bad setup")
	ErrBadSave     = errors.New("bad save")
	ErrBadVolley   = errors.New("bad volley")
	ErrNoSuchShot  = errors.New("no such shot")
)

// A Side is one of a game's two players. The Player fires first, and the Opponent
// is the computer or a friend.
type Side uint8

const (
	Player Side = iota
	Opponent
)

// String returns "player" or "opponent", or else "unknown".
func (s Side) String() string { return typed.Name(s, "player", "opponent") }

// A Game is solo, where the player sinks a hidden fleet in as few shots as
// possible, or a battle, where the computer or a friend fires back. The player
// starts. The zero Game has no fleet, and so is over.
type Game struct {
	// targets[side] is what that side fires at. A solo game has only one.
	targets  []target
	fleets   []engine.Fleet // of the targets
	level    bot.Level
	past     []engine.Fleet // of the player's, which the expert has studied
	friends  bool
	turn     Side // once the game is over, the winner
	log      log
	messages [2]string // what each side's latest shot was answered
}

// NewSolo starts a game against a fleet that does not fire back.
func NewSolo(enemy engine.Fleet) (*Game, error) { return start(enemy) }

// NewBattle starts a battle between two fleets of the same rules, other than Mini.
func NewBattle(enemy, own engine.Fleet, level bot.Level) (*Game, error) {
	g, err := startBattle(enemy, own)
	if err != nil {
		return nil, err
	}
	if g.level, err = bot.ParseLevel(level.String()); err != nil {
		return nil, err
	}
	return g, nil
}

// NewExpertBattle is NewBattle against an expert that has studied the player's
// earlier fleets, oldest first. The latest bot.Memory are used and saved.
func NewExpertBattle(enemy, own engine.Fleet, past []engine.Fleet) (*Game, error) {
	g, err := NewBattle(enemy, own, bot.Expert)
	if err != nil {
		return nil, err
	}
	for _, fleet := range past {
		if fleet.Rules() != g.Rules() {
			return nil, refusal.New(ErrBadSetup, message.New("past-fleet-of-other-rules"))
		}
	}
	g.past = slices.Clone(past[max(len(past)-bot.Memory, 0):])
	return g, nil
}

// NewFriends starts a battle between two people. The one who hid own fires first.
func NewFriends(enemy, own engine.Fleet) (*Game, error) {
	g, err := startBattle(enemy, own)
	if err == nil {
		g.friends = true
	}
	return g, err
}

func startBattle(enemy, own engine.Fleet) (*Game, error) {
	if enemy.Rules() == engine.Mini || own.Rules() != enemy.Rules() {
		return nil, refusal.New(ErrBadSetup, message.New("battle-needs-fleets"))
	}
	return start(enemy, own)
}

func start(fleets ...engine.Fleet) (*Game, error) {
	g := &Game{fleets: fleets}
	for _, fleet := range fleets {
		if len(fleet.Ships()) == 0 {
			return nil, refusal.New(ErrBadSetup, message.New("fleet-empty"))
		}
		g.targets = append(g.targets, newTarget(fleet))
	}
	return g, nil
}

// Rules returns the game's rules.
func (g *Game) Rules() engine.Rules { return g.Target(Player).Rules() }

// Level returns the computer's level, and whether the game is a battle against it.
func (g *Game) Level() (level bot.Level, battle bool) {
	return g.level, len(g.targets) > 1 && !g.friends
}

// Friends reports whether the game is between two people.
func (g *Game) Friends() bool { return g.friends }

// Turn returns who fires next or, if the game is over, who won.
func (g *Game) Turn() (side Side, over bool) { return g.turn, g.target(g.turn).Afloat() == 0 }

// Target returns the fleet that a side fires at. In a solo game the opponent's
// is the zero Fleet.
func (g *Game) Target(of Side) engine.Fleet {
	if int(of) >= len(g.fleets) {
		return engine.Fleet{}
	}
	return g.fleets[of]
}

// View returns what a side has seen of its target. In a solo game the opponent
// has seen nothing.
func (g *Game) View(of Side) engine.View { return g.target(of).view(g.log) }

// target returns what a side fires at, which is an empty field if it has no fleet to sink.
func (g *Game) target(of Side) target {
	if int(of) >= len(g.targets) {
		return &fieldTarget{engine.NewField(g.Rules())}
	}
	return g.targets[of]
}

// Afloat counts the enemy's ships that are not yet sunk.
func (g *Game) Afloat() int { return g.target(Player).Afloat() }

// Display writes the enemy's board with its ships showing, for debugging.
func (g *Game) Display(w io.Writer) error { return g.target(Player).Display(w) }

// Message returns what the player's latest shot was answered, or "".
func (g *Game) Message() string { return g.messages[Player] }

// Shoot fires the player's shot at a cell, read as people type it, and returns
// the answer, such as "Miss!". Between friends it fires for whoever's turn it
// is. In a Mini game a second shot at a cell is a miss and counts. Otherwise it
// is refused with engine.ErrAlreadyShot. In a Salvo battle it is a Volley of one.
func (g *Game) Shoot(cell string) (string, error) {
	shots, err := g.Volley([]string{cell})
	if err != nil {
		return "", err
	}
	return g.messages[shots[0].By], nil
}

// Reply fires one shot of the computer's or, in a Salvo battle, its whole volley,
// and returns the last shot. A nil rng stands for fresh randomness. Between
// friends it is refused with ErrNotYourTurn.
func (g *Game) Reply(rng *rand.Rand) (Shot, error) {
	if _, over := g.Turn(); g.friends && !over {
		return Shot{}, refusal.New(ErrNotYourTurn, message.New("no-computer"))
	}
	if err := g.expect(Opponent); err != nil {
		return Shot{}, err
	}
	shot, volley := g.level.Shot, g.level.Volley
	if g.level == bot.Expert {
		student := bot.Study(g.past)
		shot, volley = student.Shot, student.Volley
	}
	if g.Salvo() {
		return g.fireChosen(volley(g.View(Opponent), g.VolleySize(), rng))
	}
	cell, err := shot(g.View(Opponent), rng)
	return g.fireChosen([]engine.Cell{cell}, err)
}

func (g *Game) expect(side Side) error {
	switch turn, over := g.Turn(); {
	case over:
		return refusal.New(ErrGameOver, message.New("game-over"))
	case turn == side:
		return nil
	case turn == Player:
		return refusal.New(ErrNotYourTurn, message.New("players-turn"))
	}
	return refusal.New(ErrNotYourTurn, message.New("computers-turn"))
}
