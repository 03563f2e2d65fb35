package bridge

import (
	"slices"
	"strconv"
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
	c := duel.Challenge{Fleet: fleet, Score: shots[0], Help: parseHelp(args[1]), Answer: shots[1], AnswerHelp: parseHelp(args[3])}
	link, err := c.Code()
	return text(link), err
}

func readChallenge(args []string) (json, error) {
	c, err := duel.ParseChallenge(args[0])
	if err != nil {
		return "", err
	}
	link, _ := c.Code() // A challenge that was read can be written.
	code, _ := duel.Challenge{Fleet: c.Fleet, Score: c.Score}.Code()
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
	if d.Stage() > duel.Invitation {
		d, err = d.Result(g, help)
		return text(d.Code()), err
	}
	fleet, err := asFleet(engine.ParseFleet(g.Rules(), ships))
	if err == nil {
		d, err = d.Reply(name, fleet, g, help)
	}
	return text(d.Code()), err
}

// rematch takes an invitation, its series and host's seat, any result for it to carry, and a score.
func rematch(args []string) (json, error) {
	d, err := duel.Parse(args[0])
	if err != nil {
		return "", err
	}
	id, err := strconv.ParseUint(args[1], 36, 32)
	if err != nil {
		return "", badArgument("That is not the id of a series.")
	}
	n, err := integers(args[3:]...)
	if err != nil {
		return "", err
	}
	d, err = d.Rematch(duel.Series{ID: uint32(id), Host: n[0], Score: scoreOf(n[1:])})
	if err != nil || args[2] == "" {
		return text(d.Code()), err
	}
	last, err := duel.Parse(args[2])
	if err == nil {
		d, err = d.WithLast(last)
	}
	return text(d.Code()), err
}

func withScore(args []string) (json, error) {
	d, err := duel.Parse(args[0])
	if err != nil {
		return "", err
	}
	n, err := integers(args[1:]...)
	if err == nil {
		d, err = d.WithScore(scoreOf(n))
	}
	return text(d.Code()), err
}

func scoreOf(n []int) duel.Score { return duel.Score{duel.Tally(n[:3]), duel.Tally(n[3:])} }

func score(d duel.Duel) json {
	tallies := d.Series().Score
	return list(tallies[:], func(tally duel.Tally) json { return list(tally[:], whole) })
}

// seriesFacts are what a duel's link tells of its series, which a first invitation has not.
func seriesFacts(d duel.Duel) (id, rematch, last json) {
	id, rematch, last = null, null, null
	if d.IsRematch() || d.Stage() > duel.Invitation {
		id = text(strconv.FormatUint(uint64(d.Series().ID), 36))
	}
	if d.IsRematch() {
		rematch = object("host", whole(d.Series().Host), "score", score(d.At(duel.Invitation)))
	}
	if result, ok := d.Last(); ok {
		last = text(result.Code())
	}
	return id, rematch, last
}

func readDuel(args []string) (json, error) {
	d, err := duel.Parse(args[0])
	if err != nil {
		return "", err
	}
	var links []string
	for stage := range d.Stage() + 1 {
		links = append(links, d.At(stage).Code())
	}
	host, guest := d.Players()
	hunt, _ := saved(d.Hunt()) // Parse has played both
	battle := text("")
	if d.Stage() > duel.Invitation {
		battle, _ = saved(d.Battle())
	}
	series, rematch, last := seriesFacts(d)
	return object(
		"links", list(links, text), "rules", spelling(host.Fleet.Rules()), "host", player(host), "guest", player(guest),
		"hunt", hunt, "battle", battle, "series", series, "rematch", rematch, "score", score(d), "last", last,
	), nil
}

func player(p duel.Player) json {
	return object("name", text(p.Name), "shots", cells(p.Shots), "help", helpUsed(p.Help))
}
