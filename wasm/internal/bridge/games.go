package bridge

import (
	"strconv"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
)

// newGame takes the names and values of options, in turn.
func newGame(options []string) (json, error) {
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
	if battle {
		if level, err = bot.ParseLevel(opponent); err != nil {
			return "", err
		}
	} else if _, given := option("ownFleet"); given {
		return "", &engine.Error{Kind: game.ErrBadSetup, Detail: "Only a battle has an ownFleet: name an opponent too."}
	}
	fleet := func(name string) (engine.Fleet, error) {
		if ships, given := option(name); given {
			return parseFleet(rules, ships)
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
	return saved(game.NewBattle(enemy, own, level))
}

func saved(g *game.Game, err error) (json, error) {
	if err != nil {
		return "", err
	}
	return text(g.Save()), nil
}

// onGame answers the calls whose first argument is a save.
func onGame(name, save string, args []string) (json, error) {
	g, err := game.Restore(save)
	if err != nil {
		return "", err
	}
	moved := func(answer json, err error) (json, error) {
		return object("save", text(g.Save()), "answer", answer), err
	}
	switch name {
	case "shoot":
		message, err := g.Shoot(args[0])
		return moved(text(message), err)
	case "reply":
		s, err := g.Reply(nil)
		return moved(shot(s), err)
	case "autoplay":
		s, err := g.Autoplay()
		return moved(shot(s), err)
	case "ships":
		return whole(g.Afloat()), nil
	case "display":
		var board buffer
		err := g.Display(&board)
		return text(string(board)), err
	case "state":
		return state(g), nil
	case "step":
		return step(g, integer(args[0]))
	}
	return saved(g, nil)
}

type buffer []byte

func (b *buffer) Write(p []byte) (int, error) {
	*b = append(*b, p...)
	return len(p), nil
}

func shot(s game.Shot) json {
	return object("by", text(s.By.String()), "cell", text(s.Cell.String()), "result", text(s.Outcome.String()))
}

func state(g *game.Game) json {
	side, over := g.Turn()
	turn, winner, enemyFleet := text(side.String()), null, null
	if over {
		turn, winner, enemyFleet = null, turn, text(g.Target(game.Player).String())
	}
	opponent, own, ownFleet := null, null, null
	if level, battle := g.Opponent(); battle {
		opponent, own, ownFleet = text(level.String()), position(g.View(game.Computer)), text(g.Target(game.Computer).String())
	}
	log := g.Log()
	return object(
		"rules", text(g.Rules().String()), "opponent", opponent,
		"shots", whole(g.Shots()), "message", text(g.Message()),
		"turn", turn, "winner", winner,
		"log", array(len(log), func(i int) json { return shot(log[i]) }),
		"enemy", position(g.View(game.Player)), "own", own,
		"enemyFleet", enemyFleet, "ownFleet", ownFleet,
	)
}

func step(g *game.Game, n int) (json, error) {
	s, err := g.Step(n)
	if err != nil {
		return "", err
	}
	return object(
		"cell", text(s.Shot.Cell.String()), "likeliestCell", text(s.LikeliestCell.String()),
		"chance", number(s.Chance), "likeliest", number(s.Likeliest),
		"hit", strconv.FormatBool(s.Hit), "sound", strconv.FormatBool(s.Sound),
		"position", position(s.View), "odds", chances(s.View, s.Odds),
	), nil
}

// summarize takes four arguments for each step: its two chances in millionths,
// then whether it hit and whether it was sound.
func summarize(args []string) json {
	var grades []game.Grade
	for ; len(args) > 0; args = args[4:] {
		grades = append(grades, game.Grade{
			Chance: float64(integer(args[0])) / 1e6, Likeliest: float64(integer(args[1])) / 1e6,
			Hit: args[2] == "true", Sound: args[3] == "true",
		})
	}
	r := game.Summarize(grades)
	return object("aim", number(r.Aim), "luck", number(r.Luck), "costliest", wholes(r.Costliest), "miniBestMean", number(game.MiniBestMean))
}

func readChallenge(code string) (json, error) {
	c, err := game.ParseChallenge(code)
	if err != nil {
		return "", err
	}
	code, err = c.Code()
	return object("code", text(code), "rules", text(c.Fleet.Rules().String()), "fleet", text(c.Fleet.String()), "score", whole(c.Score)), err
}
