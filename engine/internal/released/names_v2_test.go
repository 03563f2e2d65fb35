// This file names what the second release added to names_test.go.

package released

import (
	"iter"
	"math/rand/v2"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/coach"
	"battleship/engine/duel"
	"battleship/engine/game"
	"battleship/engine/helper"
	"battleship/engine/odds"
)

// Package engine.
var (
	_ = is[func(engine.Cell, int, int) bool](engine.Cell.On)
	_ = is[*error](&engine.ErrBadPicture)
	_ = is[func(engine.Fleet, engine.Cell) (engine.Fleet, error)](engine.Fleet.TurnNear)
	_ = is[func(engine.Grid) (engine.Fleet, error)](engine.Grid.Fleet)
	_ = is[func(engine.Rules, []*engine.Ship) (engine.Fleet, error)](engine.NewFleet)
	_ = is[func() []engine.Rules](engine.Presets)
	_ = is[func(engine.Rules, string) (*engine.Ship, error)](engine.Rules.ReadShip)
	_ = is[func(engine.Rules, engine.Cell, int, bool) (*engine.Ship, bool)](engine.Rules.Ship)
	_ = is[func(engine.Rules) string](engine.Rules.Spelling)
)

// Package odds.
var (
	_ = is[func(engine.View) (odds.Odds, []odds.Place, error)](odds.OfPlaces)
	_ = is[func(engine.View, []odds.Wreck) (odds.Odds, []odds.Wreck, error)](odds.OfWrecks)
	_ = odds.Place(struct {
		Cells  []engine.Cell
		Chance float64
	}{})
	_ = odds.Wreck(struct {
		Cell engine.Cell
		Ways []*engine.Ship
	}{})
)

// Package bot.
var (
	_ = is[bot.Habit](bot.Across)
	_ = is[bot.Habit](bot.Apart)
	_ = is[bot.Habit](bot.Bottom)
	_ = is[bot.Habit](bot.Close)
	_ = is[bot.Habit](bot.Corners)
	_ = is[bot.Habit](bot.Down)
	_ = is[bot.Habit](bot.Edges)
	_ = is[bot.Level](bot.Expert)
	_ = is[bot.Habit](bot.Gaps)
	_ = is[*string]((*string)(new(bot.Habit)))
	_ = is[func(engine.Rules, *rand.Rand) engine.Fleet](bot.Hide)
	_ = is[bot.Habit](bot.Left)
	_ = is[int](bot.Memory)
	_ = is[bot.Habit](bot.Middle)
	_ = is[bot.Habit](bot.Right)
	_ = is[bot.Habit](bot.SameFleet)
	_ = is[func(engine.Fleet) (float64, bool)](bot.Secrecy)
	_ = is[bot.Habit](bot.Spots)
	_ = is[func(bot.Student) []bot.Habit](bot.Student.Habits)
	_ = is[func(bot.Student, engine.View, *rand.Rand) (engine.Cell, error)](bot.Student.Shot)
	_ = is[func([]engine.Fleet) bot.Student](bot.Study)
	_ = is[bot.Habit](bot.Top)
)

// Package game.
var (
	_ = is[func(*game.Game) bool]((*game.Game).Friends)
	_ = is[func(*game.Game) iter.Seq2[game.Shot, int]]((*game.Game).Runs)
	_ = is[func(*game.Game, int) (game.Shot, engine.View, error)]((*game.Game).Before)
	_ = is[func(*game.Game, game.Side) (*game.Game, error)]((*game.Game).Solo)
	_ = is[func(engine.Fleet, engine.Fleet, []engine.Fleet) (*game.Game, error)](game.NewExpertBattle)
	_ = is[func(engine.Fleet, engine.Fleet) (*game.Game, error)](game.NewFriends)
)

// Package coach.
var (
	_ = is[coach.Grade](coach.Exposed)
	_ = is[coach.Grade](coach.Fair)
	_ = is[*uint8]((*uint8)(new(coach.Grade)))
	_ = is[func(engine.Fleet) (coach.Grade, string, bool)](coach.GradeFleet)
	_ = is[func(engine.Rules) bool](coach.Grades)
	_ = is[func(engine.Rules, *rand.Rand) engine.Fleet](coach.HideWell)
	_ = is[func(engine.View, engine.Cell) (coach.Verdict, odds.Odds, error)](coach.Judge)
	_ = is[func(engine.Rules) []float64](coach.LevelAims)
	_ = is[func([]coach.Verdict, int) game.Review](coach.Summarize)
	_ map[coach.Verdict]bool
	_ = is[float64](coach.Verdict{}.Chance)
	_ = is[float64](coach.Verdict{}.Par)
	_ = is[engine.Cell](coach.Verdict{}.Better)
	_ = is[float64](coach.Verdict{}.Cost)
	_ = is[string](coach.Verdict{}.Reason)
	_ = is[func(coach.Verdict) bool](coach.Verdict.Good)
	_ = is[func(coach.Verdict, engine.Outcome) coach.Verdict](coach.Verdict.Given)
	_ = is[coach.Grade](coach.WellHidden)
)

// Package duel.
var (
	_ = duel.Challenge(struct {
		game.Challenge
		Help       duel.Help
		Answer     int
		AnswerHelp duel.Help
	}{})
	_ = is[func(duel.Challenge) (string, error)](duel.Challenge.Code)
	_ = is[func(duel.Duel) string](duel.Duel.Code)
	_ = is[func(duel.Duel, string, engine.Fleet, *game.Game, duel.Help) (duel.Duel, error)](duel.Duel.Reply)
	_ = is[func(duel.Duel, *game.Game, duel.Help) (duel.Duel, error)](duel.Duel.Result)
	_ = is[func(duel.Duel) duel.Step](duel.Duel.Step)
	_ = is[func(duel.Duel, duel.Step) duel.Duel](duel.Duel.At)
	_ = is[func(duel.Duel) (duel.Player, duel.Player)](duel.Duel.Players)
	_ = is[func(duel.Duel) (*game.Game, error)](duel.Duel.Hunt)
	_ = is[func(duel.Duel) (*game.Game, error)](duel.Duel.Battle)
	_ = is[*uint8]((*uint8)(new(duel.Help)))
	_ = is[duel.Help](duel.HiddenGrid)
	_ = is[duel.Help](duel.Hints)
	_ = is[duel.Step](duel.Invitation)
	_ = is[func(string, engine.Fleet) (duel.Duel, error)](duel.Invite)
	_ = is[duel.Help](duel.Odds)
	_ = is[func(string) (duel.Duel, error)](duel.Parse)
	_ = is[func(string) (duel.Challenge, error)](duel.ParseChallenge)
	_ = duel.Player(struct {
		Name  string
		Fleet engine.Fleet
		Shots []engine.Cell
		Help  duel.Help
	}{})
	_ = is[duel.Step](duel.Reply)
	_ = is[duel.Step](duel.Result)
	_ = is[*uint8]((*uint8)(new(duel.Step)))
	_ = is[func(string) string](duel.TidyName)
)

// Package helper.
var (
	_ = is[func(helper.Board) (game.Notes, []odds.Wreck)](helper.Board.Marks)
	_ = is[func(helper.Board) (odds.Odds, engine.View, []odds.Wreck, error)](helper.Board.Odds)
	_ = is[func(helper.Board, string) (helper.Entry, error)](helper.Board.Enter)
	_ = helper.Entry(struct {
		Lines   []string
		Lengths []int
		Longer  bool
	}{})
	_ = is[func(engine.Rules, []string) (helper.Board, error)](helper.Read)
)
