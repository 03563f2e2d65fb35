package engine_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/coach"
	"battleship/engine/duel"
	"battleship/engine/game"
	"battleship/engine/helper"
	"battleship/engine/odds"
	"battleship/engine/puzzle"
)

// With each package's own examples, these run all the Go that the README and docs/ show.

func Example_readme() {
	grid := engine.PlaceShips()
	answer, err := engine.Shoot(&grid, "C1")
	fmt.Println(answer == "Miss!" || answer == "You sunk my battleship!", err)

	field := engine.NewField(engine.Classic)
	fmt.Println(field.AddShip("a1-a2-a3", 3))
	fmt.Println(field.Shoot("a1"))
	chances, err := odds.Of(field.View())
	fmt.Println(chances.Cells[0][0], err)
	// Output:
	// true <nil>
	// A1-A2-A3 <nil>
	// Hit! <nil>
	// 1 <nil>
}

// Sinking a fleet with the likeliest shot each time.
func Example_bestShots() {
	rules, _ := engine.ParseRules("junior")
	field := engine.RandomFleet(rules, nil).Field()
	opening, _ := odds.Exact(field.View())
	fmt.Println(opening.Layouts, "layouts, and", len(field.View().Places(3)), "places for the cruiser")
	for field.Afloat() > 0 {
		view := field.View()
		chances, err := odds.Of(view)
		if err != nil {
			panic(err)
		}
		field.Shoot(bot.Best(view, chances)[0].String())
	}
	fmt.Println(len(field.View().Sunk()), "sunk")
	// Output:
	// 56824 layouts, and 48 places for the cruiser
	// 3 sunk
}

func ExampleParseRules() {
	for _, text := range []string{"7x5/1-2-3-2/corners/again", "Junior", "10x10/5-4-3-3-2/touching/salvo"} {
		rules, _ := engine.ParseRules(text)
		rows, cols := rules.Size()
		sides, corners := rules.MayTouch()
		fmt.Println(rules, rows, cols, rules.Lengths(), sides, corners, rules.FireAgain(), rules.Salvo())
	}
	fmt.Println(engine.Classic.Spelling())
	// Output:
	// 7x5/3-2-2-1/corners/again 5 7 [3 2 2 1] false true true false
	// junior 6 6 [3 2 2] true true false false
	// salvo 10 10 [5 4 3 3 2] true true false true
	// 10x10/4-3-3-2-2-2-1-1-1-1/apart/again
}

func Example_typedInput() {
	fmt.Println(engine.Classic.ParseCell("7 b."))
	fmt.Println(engine.Classic.ParseShip("a2-a1"))
	fmt.Println(engine.Classic.ReadShip("a1 to a4"))
	board, _ := helper.Read(engine.Classic, nil)
	entry, _ := board.Enter("hit b7; b8 hit and sunk")
	fmt.Println(entry.Lines)
	// Output:
	// B7 <nil>
	// A1-A2 <nil>
	// A1-A2-A3-A4 <nil>
	// [B7 hit B7-B8 sunk]
}

func ExampleField_AddShip_refusals() {
	field := engine.NewField(engine.Classic)
	field.AddShip("j1-j2-j3-j4", 4)
	refuses := func(line string, length int, kind error) {
		_, err := field.AddShip(line, length)
		fmt.Println(kind, errors.Is(err, kind))
	}
	refuses("a01", 1, engine.ErrInvalidCell)
	refuses("a1-a1", 2, engine.ErrCellTwice)
	refuses("a1-b2", 2, engine.ErrNotStraight)
	refuses("a1-a3", 2, engine.ErrGap)
	refuses("a1-a2", 3, engine.ErrWrongLength)
	refuses("a1-a2-a3-a4", 4, engine.ErrNoSuchShip)
	refuses("j1", 1, engine.ErrOverlap)
	refuses("j5", 1, engine.ErrTouching)
	field.Shoot("e5")
	refuses("a1", 1, engine.ErrFiringBegun)
	// Output:
	// invalid cell true
	// cell named twice true
	// ship not straight true
	// gap in ship true
	// wrong length true
	// no such ship true
	// ships overlap true
	// ships touch true
	// firing has begun true
}

func ExampleField_CellState() {
	field := engine.NewField(engine.Classic)
	field.AddShip("a1-a2", 2)
	field.AddShip("j10", 1)
	for _, cell := range []string{"a1", "j10", "e5"} {
		field.Shoot(cell)
	}
	for i, want := range []engine.CellState{engine.Clear, engine.Undamaged, engine.Damaged, engine.Destroyed, engine.Missed} {
		state, _ := field.CellState([]string{"c3", "a2", "a1", "j10", "e5"}[i])
		fmt.Println(state, state == want)
	}
	_, err := field.Shoot("e5")
	fmt.Println(field.View().RuledOut(), errors.Is(err, engine.ErrAlreadyShot))
	// Output:
	// clear true
	// undamaged true
	// hit true
	// destroyed true
	// missed true
	// [B2 I9 I10 J9] true
}

func ExampleMessageOf() {
	_, err := engine.ParseFleet(engine.Classic, "a5 a2-a4")
	m := engine.MessageOf(fmt.Errorf("hiding: %w", err))
	fmt.Println(m.Key(), maps.Collect(m.Values()))

	_, err = game.Restore("hello")
	fmt.Println(errors.Is(err, game.ErrBadSave), engine.Detail(err))
	// Output:
	// ships-touch map[cells:[A2 A3 A4] other:1 otherCells:[A5] ship:3]
	// true “hello” is not a saved game.
}

// Reviewing a game in which the second shot repeated the first.
func Example_review() {
	fleet, _ := engine.ParseFleet(engine.Mini, "C1 A2 C3")
	g, _ := game.NewSolo(fleet)
	g.Shoot("A1")
	g.Shoot("A1")

	var verdicts []coach.Verdict
	for n := range g.Shots() {
		shot, view, _ := g.Before(n)
		verdict, _, _ := coach.Judge(view, shot.Cell)
		verdicts = append(verdicts, verdict)
	}
	worst := coach.Summarize(verdicts, 0).Costliest[0]
	fmt.Println(worst, verdicts[worst].Why())
	// Output: 1 A1 had already been fired at.
}

func Example_expert() {
	rng := rand.New(rand.NewPCG(1, 2))
	own, earlier := game.DailyFleet(2027, 5, 4), game.DailyFleet(2027, 5, 3)
	g, _ := game.NewExpertBattle(bot.Hide(engine.Classic, rng), own, []engine.Fleet{earlier})
	fmt.Println(g.Level())

	_, isGraded := coach.GradeFleet(own)
	fmt.Println(isGraded, strings.HasPrefix(coach.WhyGrade(own).Key(), "grade-"), len(coach.LevelAims(engine.Classic)))
	// Output:
	// expert true
	// true true 3
}

func Example_salvo() {
	rng := rand.New(rand.NewPCG(1, 2))
	rules, _ := engine.ParseRules("6x6/3-2-2/touching/salvo")
	g, _ := game.NewBattle(engine.RandomFleet(rules, rng), engine.RandomFleet(rules, rng), bot.Easy)
	_, err := g.Shoot("a1")
	fmt.Println(g.Salvo(), g.VolleySize(), errors.Is(err, game.ErrBadVolley))

	cells, _ := bot.Hard.Volley(g.View(game.Player), g.VolleySize(), rng)
	var names []string
	for _, cell := range cells {
		names = append(names, cell.String())
	}
	g.Volley(names)
	theirs, _ := g.Reply(rng)
	ours, _ := g.Autoplay()
	fmt.Println(theirs.By, ours.By)

	shots, view, _ := g.BeforeVolley(game.Player, 0)
	blames, _, _ := coach.JudgeVolley(view, cells)
	fmt.Println(len(shots), "shots,", len(blames), "blamed")
	_, err = g.Solo(game.Opponent)
	fmt.Println(engine.Detail(err))
	// Output:
	// true 3 true
	// opponent player
	// 3 shots, 0 blamed
	// A Salvo battle is reviewed by volleys, not shot by shot.
}

func Example_challenge() {
	fleet, _ := engine.ParseFleet(engine.Mini, "C1 A2 C3")
	code, _ := duel.Challenge{Fleet: fleet, Score: 5}.Code()
	challenge, _ := duel.ParseChallenge(strings.ToUpper(code) + ".")
	fmt.Println(challenge.Fleet, challenge.Score)
	// Output: C1 A2 C3 5
}

func Example_newPuzzles() {
	rules, _ := engine.ParseRules("6x6/3-2-2-1-1-1/apart/again")
	free, _ := puzzle.New(rules, puzzle.Easy, nil)
	daily, _ := puzzle.Daily("2027-05-03")
	for _, p := range []puzzle.Puzzle{free, daily} {
		solution, _ := p.Solve()
		fmt.Println(solution.Count, "solution")
	}
	// Output:
	// 1 solution
	// 1 solution
}
