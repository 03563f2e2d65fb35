package bridge

import (
	"slices"
	"strings"

	"battleship/engine"
	"battleship/engine/duel"
	"battleship/engine/game"
)

// helpNames name the bits of a duel.Help, lowest first.
var helpNames = []string{"odds", "hints", "grid"}

// parseHelp reads some of those names, with spaces between them.
func parseHelp(names string) (help duel.Help) {
	for bit, name := range helpNames {
		if slices.Contains(strings.Fields(names), name) {
			help |= 1 << bit
		}
	}
	return help
}

func helpUsed(help duel.Help) json {
	var used []string
	for bit, name := range helpNames {
		if help&(1<<bit) != 0 {
			used = append(used, name)
		}
	}
	return list(used, text)
}

// linkKind tells what an address is meant to hold, even if its link is cut short:
// a link is a letter and then a version digit.
func linkKind(args []string) (json, error) {
	head := strings.ToLower(args[0]) + "1"
	switch isLink := len(head) > 1 && '0' <= head[1] && head[1] <= '9'; {
	case isLink && head[0] == 'c':
		return text("challenge"), nil
	case isLink && head[0] == 'd':
		return text("duel"), nil
	case isLink && head[0] == 'p':
		return text("puzzle"), nil
	}
	return null, nil
}

// challenge takes a score and its help, then a result and its help.
func challenge(fleet engine.Fleet, args []string) (json, error) {
	shots, err := integers(args[0], args[2])
	if err != nil {
		return "", err
	}
	c := duel.Challenge{Help: parseHelp(args[1]), Answer: shots[1], AnswerHelp: parseHelp(args[3])}
	c.Fleet, c.Score = fleet, shots[0]
	link, err := c.Code()
	return text(link), err
}

func readChallenge(args []string) (json, error) {
	c, err := duel.ParseChallenge(args[0])
	if err != nil {
		return "", err
	}
	link, _ := c.Code() // A challenge that was read can be written.
	code, _ := c.Challenge.Code()
	return object(
		"link", text(link), "code", text(code), "rules", spelling(c.Fleet.Rules()), "fleet", fleetShips(c.Fleet),
		"score", whole(c.Score), "help", helpUsed(c.Help), "answer", whole(c.Answer), "answerHelp", helpUsed(c.AnswerHelp),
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
	link, help, name, ships := args[0], parseHelp(args[1]), args[2], args[3]
	d, err := duel.Parse(link)
	if err != nil {
		return "", err
	}
	if d.Step() > duel.Invitation {
		d, err = d.Result(g, help)
		return text(d.Code()), err
	}
	fleet, err := asFleet(engine.ParseFleet(g.Rules(), ships))
	if err == nil {
		d, err = d.Reply(name, fleet, g, help)
	}
	return text(d.Code()), err
}

func readDuel(args []string) (json, error) {
	d, err := duel.Parse(args[0])
	if err != nil {
		return "", err
	}
	var links []string
	for step := range d.Step() + 1 {
		links = append(links, d.At(step).Code())
	}
	host, guest := d.Players()
	hunt, _ := saved(d.Hunt()) // Parse has played both
	battle := text("")
	if d.Step() > duel.Invitation {
		battle, _ = saved(d.Battle())
	}
	return object(
		"links", list(links, text), "rules", spelling(host.Fleet.Rules()), "host", player(host), "guest", player(guest),
		"hunt", hunt, "battle", battle,
	), nil
}

func player(p duel.Player) json {
	return object("name", text(p.Name), "shots", cells(p.Shots), "help", helpUsed(p.Help))
}
