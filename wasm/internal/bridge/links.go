package bridge

import (
	"battleship/engine"
	"battleship/engine/duel"
	"battleship/engine/game"
)

func challenge(fleet engine.Fleet, args []string) (json, error) {
	n, err := integers(args...)
	if err != nil {
		return "", err
	}
	c := duel.Challenge{Help: duel.Help(n[1]), Answer: n[2], AnswerHelp: duel.Help(n[3])}
	c.Fleet, c.Score = fleet, n[0]
	code, err := c.Code()
	return text(code), err
}

func readChallenge(args []string) (json, error) {
	c, err := duel.ParseChallenge(args[0])
	if err != nil {
		return "", err
	}
	return object(
		"rules", text(c.Fleet.Rules().String()), "fleet", text(c.Fleet.String()),
		"score", whole(c.Score), "help", whole(int(c.Help)),
		"answer", whole(c.Answer), "answerHelp", whole(int(c.AnswerHelp)),
	), nil
}

func tidyName(args []string) (json, error) { return text(duel.TidyName(args[0])), nil }

func invite(fleet engine.Fleet, name []string) (json, error) {
	d, err := duel.Invite(name[0], fleet)
	return text(d.Code()), err
}

// answerDuel makes the link that follows a finished game: the reply to an
// invitation, or the result of a reply.
func answerDuel(g *game.Game, args []string) (json, error) {
	code, name, ships := args[0], args[2], args[3]
	help, err := integers(args[1])
	if err != nil {
		return "", err
	}
	d, err := duel.Parse(code)
	if err != nil {
		return "", err
	}
	if d.Step() > duel.Invitation {
		d, err = d.Result(g, duel.Help(help[0]))
		return text(d.Code()), err
	}
	fleet, err := asFleet(engine.ParseFleet(g.Rules(), ships))
	if err == nil {
		d, err = d.Reply(name, fleet, g, duel.Help(help[0]))
	}
	return text(d.Code()), err
}

func readDuel(args []string) (json, error) {
	d, err := duel.Parse(args[0])
	if err != nil {
		return "", err
	}
	host, guest := d.Players()
	hunt, _ := saved(d.Hunt()) // Parse has played both
	battle := text("")
	if d.Step() > duel.Invitation {
		battle, _ = saved(d.Battle())
	}
	return object(
		"links", array(int(d.Step())+1, func(step int) json { return text(d.At(duel.Step(step)).Code()) }),
		"rules", text(host.Fleet.Rules().String()), "host", player(host), "guest", player(guest),
		"hunt", hunt, "battle", battle,
	), nil
}

func player(p duel.Player) json {
	return object("name", text(p.Name), "shots", cells(p.Shots), "help", whole(int(p.Help)))
}
