package bridge

import (
	"math/rand/v2"
	"strings"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
)

// friend names the second seat between two people, and that kind of opponent.
const friend = "friend"

// newGame takes a name and a value for each option. The list pastFleets comes last, after its name.
func newGame(options []string) (json, error) {
	var pastFleets []string
	for i := 0; i < len(options); i += 2 {
		if options[i] == "pastFleets" {
			options, pastFleets = options[:i], options[i+1:]
		}
	}
	if len(options)%2 != 0 {
		return "", badArgument("Each option needs a name and a value.")
	}
	option := func(name string) (string, bool) {
		for i := 0; i < len(options); i += 2 {
			if options[i] == name {
				return options[i+1], true
			}
		}
		return "", false
	}
	var rules engine.Rules
	var err error
	if name, given := option("rules"); given {
		if rules, err = engine.ParseRules(name); err != nil {
			return "", err
		}
	}
	opponent, battle := option("opponent")
	var level bot.Level
	if battle && opponent != friend {
		if level, err = bot.ParseLevel(opponent); err != nil {
			return "", err
		}
	}
	if _, given := option("ownFleet"); given && !battle {
		return "", badArgument("Only a battle has an ownFleet: name an opponent too.")
	}
	if pastFleets != nil && level != bot.Expert {
		return "", badArgument("Only the expert studies pastFleets.")
	}
	fleet := func(name string) (engine.Fleet, error) {
		if ships, given := option(name); given {
			return asFleet(engine.ParseFleet(rules, ships))
		}
		if rules == engine.Mini {
			return engine.PlaceShips().Fleet()
		}
		if level == bot.Expert && name == "enemyFleet" {
			return bot.Hide(rules, nil), nil
		}
		return engine.RandomFleet(rules, nil), nil
	}

	enemy, err := fleet("enemyFleet")
	if err != nil {
		return "", err
	}
	if !battle {
		return saved(game.NewSolo(enemy))
	}
	own, err := fleet("ownFleet")
	if err != nil {
		return "", err
	}
	if opponent == friend {
		return saved(game.NewFriends(enemy, own))
	}
	if level != bot.Expert {
		return saved(game.NewBattle(enemy, own, level))
	}
	past, err := parseFleets(rules, pastFleets)
	if err != nil {
		return "", err
	}
	return saved(game.NewExpertBattle(enemy, own, past))
}

func saved(g *game.Game, err error) (json, error) {
	if err != nil {
		return "", err
	}
	return text(g.Save()), nil
}

func shoot(g *game.Game, args []string) (json, error) {
	answer, err := g.Shoot(args[0])
	return moved(g, text(answer)), err
}

func volley(g *game.Game, cells []string) (json, error) {
	shots, err := g.Volley(cells)
	return moved(g, list(shots, func(s game.Shot) json { return shot(g, s) })), err
}

// hintVolley gives the hard computer's volley for the side whose turn it is.
func hintVolley(g *game.Game, _ []string) (json, error) {
	side, _ := g.Turn()
	chosen, err := bot.BestVolley(g.View(side), g.VolleySize())
	return cells(chosen), err
}

func ships(g *game.Game, _ []string) (json, error) { return whole(g.Afloat()), nil }

func display(g *game.Game, _ []string) (json, error) {
	var board strings.Builder
	err := g.Display(&board)
	return text(board.String()), err
}

func restore(g *game.Game, _ []string) (json, error) { return saved(g, nil) }

func packGame(g *game.Game, _ []string) (json, error) {
	code, err := g.Pack()
	return text(code), err
}

func unpackGame(args []string) (json, error) { return saved(game.Unpack(args[0])) }

// reply takes the computer's choices from the first 32 bytes of a seed, so one
// save and one seed always give one shot, or one volley.
func reply(g *game.Game, args []string) (json, error) {
	var seed [32]byte
	copy(seed[:], args[0])
	s, err := g.Reply(rand.New(rand.NewChaCha8(seed)))
	return moved(g, shot(g, s)), err
}

func autoplay(g *game.Game, _ []string) (json, error) {
	s, err := g.Autoplay()
	return moved(g, shot(g, s)), err
}

func moved(g *game.Game, answer json) json { return object("save", text(g.Save()), "answer", answer) }

// seat names a side, and so tells a friend from the computer.
func seat(g *game.Game, side game.Side) json {
	switch {
	case side == game.Player:
		return text("player")
	case g.Friends():
		return text(friend)
	}
	return text("computer")
}

func shot(g *game.Game, s game.Shot) json {
	return object("by", seat(g, s.By), "cell", cellName(s.Cell), "result", text(s.Outcome.String()))
}

func state(g *game.Game, _ []string) (json, error) {
	side, over := g.Turn()
	turn, winner, enemyFleet := seat(g, side), null, null
	if over {
		turn, winner, enemyFleet = null, turn, fleetShips(g.Target(game.Player))
	}
	opponent, own, ownFleet := null, null, null
	if level, battle := g.Level(); battle {
		opponent, own, ownFleet = text(level.String()), position(g.View(game.Opponent)), fleetShips(g.Target(game.Opponent))
	}
	if g.Friends() {
		opponent, own = text(friend), position(g.View(game.Opponent))
	}
	if g.Friends() && over {
		ownFleet = fleetShips(g.Target(game.Opponent))
	}
	var runs []json
	for s, times := range g.Runs() {
		runs = append(runs, object("shot", shot(g, s), "times", whole(times)))
	}
	return object(
		"rules", spelling(g.Rules()), "rulesName", text(g.Rules().String()), "opponent", opponent,
		"shots", whole(g.Shots()), "message", text(g.Message()),
		"turn", turn, "winner", winner, "volley", whole(g.VolleySize()), "isSalvo", flag(g.Salvo()),
		"log", "["+strings.Join(runs, ",")+"]",
		"enemy", position(g.View(game.Player)), "own", own,
		"enemyFleet", enemyFleet, "ownFleet", ownFleet,
	), nil
}

// fleets gives both sides' ships, which a state keeps secret until the game is over.
func fleets(g *game.Game, _ []string) (json, error) {
	return object("enemy", fleetShips(g.Target(game.Player)), "own", fleetShips(g.Target(game.Opponent))), nil
}

// second returns the second seat's shots as a solo game.
func second(g *game.Game, _ []string) (json, error) { return saved(g.Solo(game.Opponent)) }
