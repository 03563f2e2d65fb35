// Package duel plays games between friends by link, with no server.
//
// Neither player's shots depend on the other's, so a duel takes three links.
// The host's invitation holds a fleet. The guest's reply adds another, and the
// shots that sank the host's. The host battles those recorded shots, and the
// result adds the host's. Every link holds both fleets as far as they are known,
// so nothing stops a player from cheating.
//
// The links of a rematch also carry its Series, with the score.
package duel

import (
	"math/rand/v2"
	"slices"

	"battleship/engine"
	"battleship/engine/game"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// A Stage is how far a duel has come: which of its links is the latest.
type Stage uint8

const (
	Invitation Stage = iota
	Reply
	Result
)

// Help is the aids that a player used: a set of these flags.
type Help uint8

const (
	Odds Help = 1 << iota
	Hints
	HiddenGrid
)

// A Player is one side of a duel.
type Player struct {
	Name  string // may be empty; see TidyName
	Fleet engine.Fleet
	Shots []engine.Cell // at the other's fleet
	Help  Help
}

// A Duel never changes, and is always one that could have been played.
type Duel struct {
	stage       Stage
	serial      int // distinguishes invitations that are otherwise alike
	host, guest Player

	// These are zero in a first duel.
	rematch  bool
	seriesID uint32
	hostSeat int
	scores   [Result + 1]Score // by the stage whose link carries each
	last     *Duel
}

const serialBits = 24

// Invite begins a duel, under any rules but Mini and Salvo. Under Salvo the size
// of each volley depends on the other player's shots, which a link cannot wait for.
func Invite(name string, fleet engine.Fleet) (Duel, error) {
	host := Player{Name: TidyName(name), Fleet: fleet}
	return Duel{stage: Invitation, serial: rand.IntN(1 << serialBits), host: host}.checked()
}

// Reply answers the invitation with a fleet, and the game in which the guest has sunk the host's.
func (d Duel) Reply(name string, fleet engine.Fleet, hunt *game.Game, help Help) (Duel, error) {
	d = d.At(Invitation)
	d.stage, d.guest = Reply, Player{TidyName(name), fleet, shotsOf(hunt), help}
	d.scores[Reply] = d.scores[Invitation]
	return d.checked()
}

// Result ends the duel with the host's finished Battle.
func (d Duel) Result(battle *game.Game, help Help) (Duel, error) {
	d.stage, d.host.Shots, d.host.Help = Result, shotsOf(battle), help
	d.scores[Result] = d.scores[Reply]
	return d.checked()
}

func shotsOf(g *game.Game) (cells []engine.Cell) {
	for _, shot := range g.Log() {
		if shot.By == game.Player {
			cells = append(cells, shot.Cell)
		}
	}
	return cells
}

// Stage returns how far the duel has come.
func (d Duel) Stage() Stage { return d.stage }

// At returns the duel as it stood at an earlier stage.
func (d Duel) At(stage Stage) Duel {
	if d.stage = min(d.stage, stage); d.stage < Result {
		d.host.Shots, d.host.Help, d.scores[Result] = nil, 0, Score{}
	}
	if d.stage < Reply {
		d.guest, d.scores[Reply] = Player{}, Score{}
	}
	d.last = nil
	return d
}

// Players returns both sides. Until the reply, the guest is the zero Player.
func (d Duel) Players() (host, guest Player) {
	host, guest = d.host, d.guest
	host.Shots, guest.Shots = slices.Clone(host.Shots), slices.Clone(guest.Shots)
	return host, guest
}

// Hunt returns the guest's solo game against the host's fleet: new at the
// invitation, and finished after it.
func (d Duel) Hunt() (*game.Game, error) {
	g, err := game.NewSolo(d.host.Fleet)
	for i := 0; i < len(d.guest.Shots) && err == nil; i++ {
		_, err = g.Shoot(d.guest.Shots[i].String())
	}
	return g, err
}

// Battle returns the game that decides the duel: new at the reply, and finished
// at the result. The host fires first. In the guest's turns, fire their Shots in order.
func (d Duel) Battle() (*game.Game, error) {
	g, err := game.NewFriends(d.guest.Fleet, d.host.Fleet)
	left := [...][]engine.Cell{game.Player: d.host.Shots, game.Opponent: d.guest.Shots}
	for err == nil {
		side, over := g.Turn()
		if over || len(left[side]) == 0 {
			break
		}
		_, err = g.Shoot(left[side][0].String())
		left[side] = left[side][1:]
	}
	return g, err
}

// checked returns the duel if it could have been played.
func (d Duel) checked() (Duel, error) {
	if d.host.Fleet.Rules() == engine.Mini {
		return Duel{}, refusal.New(game.ErrBadSetup, message.New("duel-needs-fleet"))
	}
	if d.host.Fleet.Rules().Salvo() {
		return Duel{}, refusal.New(game.ErrBadSetup, message.New("duel-no-salvo"))
	}
	if d.last != nil {
		if _, err := d.last.checked(); err != nil {
			return Duel{}, err
		}
	}
	if d.stage == Invitation {
		return d, nil
	}
	if hunt, err := d.Hunt(); err != nil || hunt.Afloat() > 0 {
		return Duel{}, refusal.New(game.ErrBadSetup, message.New("duel-guest-shots"))
	}
	battle, err := d.Battle()
	if err != nil {
		return Duel{}, refusal.New(game.ErrBadSetup, engine.MessageOf(err))
	}
	if _, over := battle.Turn(); d.stage == Result && (!over || battle.Shots() != len(d.host.Shots)) {
		return Duel{}, refusal.New(game.ErrBadSetup, message.New("duel-host-shots"))
	}
	return d, nil
}
