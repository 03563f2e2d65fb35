package released

import (
	"io"
	"math/rand/v2"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/coach"
	"battleship/engine/duel"
	"battleship/engine/game"
	"battleship/engine/helper"
	"battleship/engine/odds"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// askV2 asks of what the second release added.
func askV2(w io.Writer) {
	say := sayTo(w)
	askOfHouseRules(say)
	askOfGames(say)
	askOfCoach(say)
	askOfDuels(say)
	askOfHelper(say)
}

func askOfHouseRules(say func(...any)) {
	for _, text := range []string{"8x8", "9X9", "7×5/1-2-3-2/corners/again", "10x10/5-4-3-3-2/touching/alternate", "3x5/1/apart/again", "4x4/4-4-4/apart/again"} {
		rules, err := engine.ParseRules(text)
		say(rules.Spelling(), rules.Lengths(), err)
	}
	say(engine.Presets()[:4])
	for _, line := range []string{"a1:a4", "F3 F7", "a1,a2,a3", "a1-b2", "a1-"} {
		say(engine.Classic.ReadShip(line))
	}
	corner := must(engine.Classic.ParseCell("j9"))
	say(corner.On(10, 10), corner.On(8, 8))
	say(engine.Classic.Ship(corner, 2, false))
	say(engine.Classic.Ship(corner, 2, true))

	rules := must(engine.ParseRules("5x4/3-2/apart/again"))
	for _, text := range []string{"XXX..\n.....\n....X\n....X", "XXX..\n.....\n....X", "- a1 a3\n- c5 d5", "a1-a3"} {
		say(engine.ParseFleet(rules, text))
	}
	fleet := must(engine.ParseFleet(rules, "a1-a3 c3-c4"))
	say(fleet.TurnNear(fleet.Ships()[0].Cells()[2]))
	say(engine.NewFleet(rules, fleet.Ships()))
	say(engine.NewFleet(rules, fleet.Ships()[:1]))
	say(engine.Grid{{2: "X"}, {"X"}, {2: "X"}}.Fleet())
	say(odds.OfPlaces(must(engine.NewView(rules, []string{"b2", "c4"}, []string{"a3"}, nil))))
}

func askOfGames(say func(...any)) {
	say(int(bot.Expert), bot.Expert, bot.Memory)
	say(bot.SameFleet, bot.Spots, bot.Gaps, bot.Edges, bot.Middle, bot.Corners, bot.Top, bot.Bottom, bot.Left, bot.Right, bot.Across, bot.Down, bot.Close, bot.Apart)

	rules := must(engine.ParseRules("5x4/3-2/apart/again"))
	first, second := must(engine.ParseFleet(rules, "c3-c4 a1-a3")), must(engine.ParseFleet(rules, "a5-c5 b1-c1"))
	say(must(game.NewExpertBattle(first, second, []engine.Fleet{first, second})).Save())
	say(bot.Study([]engine.Fleet{first, first}).Habits()[0])

	g := must(game.NewFriends(first, second))
	for _, cell := range []string{"a1", "b1", "b1", "c1", "d5", "a1", "a2"} {
		say(g.Shoot(cell))
	}
	say(g.Reply(nil))
	say(g.Friends(), g.Save(), must(g.Solo(game.Computer)).Save())
	for shot, times := range g.Runs() {
		say(shot, times)
	}
	for _, n := range []int{2, 3} {
		shot, view, err := g.Before(n)
		say(shot, view.Misses(), view.Hits(), err)
	}
}

func askOfCoach(say func(...any)) {
	say(int(coach.Exposed), int(coach.Fair), int(coach.WellHidden), coach.Grades(engine.Classic), coach.Grades(engine.FiveShips))
	say(len(coach.LevelAims(engine.Classic)), len(coach.HideWell(engine.Classic, rand.New(rand.NewPCG(1, 1))).Ships()))
	_, reason, ok := coach.GradeFleet(game.DailyFleet(2027, 5, 4))
	say(reason != "", ok)

	// Only verdicts that are beyond argument: a repeat, ruled-out water, and a certain hit.
	rules := must(engine.ParseRules("5x4/3-2/apart/again"))
	view := must(engine.NewView(rules, []string{"b1"}, []string{"a1"}, nil))
	var verdicts []coach.Verdict
	for _, cell := range []string{"b1", "b2", "a2"} {
		v, o, err := coach.Judge(view, must(rules.ParseCell(cell)))
		say(v.Chance, v.Cost > 0, v.Reason != "", v.Good(), v.Given(engine.Miss) == v, v.Given(engine.Hit).Cost, o, err)
		verdicts = append(verdicts, v)
	}
	say(coach.Summarize(verdicts, 1).Luck)
	say(coach.Summarize([]coach.Verdict{{Chance: 0.25, Par: 0.5, Cost: 0.25}, {Chance: 0.5, Par: 0.5}, {Par: 0.5, Cost: 1}}, 1))
	_, _, err := coach.Judge(view, engine.Classic.Cells()[0])
	say(err)
}

func askOfDuels(say func(...any)) {
	say(duel.Invitation, duel.Reply, duel.Result, duel.Odds, duel.Hints, duel.HiddenGrid)
	say(duel.TidyName("  Ana \n Lú"), duel.TidyName("Bartholomew the Third"))

	d := must(duel.Parse("D1KC092FEA8JXZ7X4PEFC4287YSXWJPNJD378VC0P3NQTJY."))
	host, _ := d.Players()
	rules := host.Fleet.Rules()
	say(must(duel.Invite(" Sam ", host.Fleet)).Players())
	say(d.Step(), d.Code(), host)

	// The guest fires in reading order. The host never misses.
	hunt, guestFleet := must(d.Hunt()), engine.RandomFleet(rules, rand.New(rand.NewPCG(7, 7)))
	_, err := d.Reply("Leo", guestFleet, hunt, 0)
	say(err)
	for _, cell := range rules.Cells() {
		hunt.Shoot(cell.String())
	}
	d = must(d.Reply("Leo", guestFleet, hunt, duel.Odds|duel.Hints))
	say(d.Step(), d.Code(), must(d.Hunt()).Save())

	battle := must(d.Battle())
	_, guest := d.Players()
	for _, ship := range guestFleet.Ships() {
		for _, cell := range ship.Cells() {
			for side, _ := battle.Turn(); side != game.Player; side, _ = battle.Turn() {
				must(battle.Shoot(guest.Shots[0].String()))
				guest.Shots = guest.Shots[1:]
			}
			must(battle.Shoot(cell.String()))
		}
	}
	d = must(d.Result(battle, duel.HiddenGrid))
	say(d.Step(), d.Code(), d.At(duel.Reply).Code(), must(d.Battle()).Save())
	say(must(duel.Parse(d.Code())).Players())
	for _, code := range []string{d.Code()[:50], "d9" + d.Code()[2:], ""} {
		_, err := duel.Parse(code)
		say(err)
	}

	plain := game.Challenge{Fleet: guestFleet, Score: 50}
	for _, c := range []duel.Challenge{{Challenge: plain}, {Challenge: plain, Help: duel.Odds, Answer: 45, AnswerHelp: duel.Hints}, {Challenge: plain, Answer: 1}} {
		code, err := c.Code()
		say(code, err)
		say(duel.ParseChallenge(code))
	}
}

func askOfHelper(say func(...any)) {
	for _, c := range []struct {
		rules string
		typed []string
	}{
		{"6x6/3-2-1/apart/again", []string{"B2 Hit!", "hit b3; a1 m", "b4 sunk", "e5-e6 hit", "b9 miss", "f1-f5 sunk", "a1 erase"}},
		{"6x6/3-3-2/touching/alternate", []string{"c2 h; c3 h; b4 h; a4 h", "c4 sunk", "c4 sunk 3", "f6 sunk 2", "c1 miss; d2 miss; b2 miss"}},
	} {
		rules := must(engine.ParseRules(c.rules))
		var lines []string
		for _, text := range c.typed {
			entry, err := must(helper.Read(rules, lines)).Enter(text)
			say(entry, err)
			lines = append(lines, entry.Lines...)

			board := must(helper.Read(rules, lines))
			say(board.Marks())
			o, view, wrecks, err := board.Odds()
			say(o.Layouts, o.Exact, view.Hits(), view.Sunk(), wrecks, err)
		}
	}
	say(must(helper.Read(must(engine.ParseRules("8x8")), []string{"J10 hit", "A1 miss"})).Marks())
}
