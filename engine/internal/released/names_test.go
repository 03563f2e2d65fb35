// Package released checks the promise that a program written against a release
// keeps working. This file names all that the first release exported, and
// compiles only while each name keeps its type. Each later release adds a file
// like it, and nothing is ever taken out.
package released

//lint:file-ignore SA1019 What is deprecated must keep working too.

import (
	"io"
	"math/rand/v2"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
	"battleship/engine/odds"
)

func is[T any](T) bool { return true }

// Package engine.
var (
	_ map[engine.Cell]bool
	_ = is[func(engine.Cell) int](engine.Cell.Row)
	_ = is[func(engine.Cell) int](engine.Cell.Col)
	_ = is[func(engine.Cell) string](engine.Cell.String)
	_ map[engine.CellState]bool
	_ = is[func(engine.CellState) string](engine.CellState.String)
	_ = is[*engine.Rules](&engine.Classic)
	_ = is[engine.CellState](engine.Clear)
	_ = is[engine.CellState](engine.Damaged)
	_ = is[engine.CellState](engine.Destroyed)
	_ = is[func(error) string](engine.Detail)
	_ = is[func(io.Writer, engine.Grid) error](engine.DisplayGrid)
	_ = is[*error](&engine.ErrAlreadyShot)
	_ = is[*error](&engine.ErrCellTwice)
	_ = is[*error](&engine.ErrFiringBegun)
	_ = is[*error](&engine.ErrGap)
	_ = is[*error](&engine.ErrImpossible)
	_ = is[*error](&engine.ErrInvalidCell)
	_ = is[*error](&engine.ErrMissingShips)
	_ = is[*error](&engine.ErrNoSuchShip)
	_ = is[*error](&engine.ErrNotStraight)
	_ = is[*error](&engine.ErrOverlap)
	_ = is[*error](&engine.ErrTooLong)
	_ = is[*error](&engine.ErrTouching)
	_ = is[*error](&engine.ErrUnknownRules)
	_ = is[*error](&engine.ErrWrongLength)
	_ map[engine.Error]bool
	_ = is[func(*engine.Error) string]((*engine.Error).Error)
	_ = is[func(*engine.Error) error]((*engine.Error).Unwrap)
	_ = is[func(*engine.Field, string, int) (*engine.Ship, error)]((*engine.Field).AddShip)
	_ = is[func(*engine.Field) []int]((*engine.Field).Unplaced)
	_ = is[func(*engine.Field) []*engine.Ship]((*engine.Field).Ships)
	_ = is[func(*engine.Field) int]((*engine.Field).Afloat)
	_ = is[func(*engine.Field, string) (engine.Result, error)]((*engine.Field).Shoot)
	_ = is[func(*engine.Field, string) (engine.CellState, error)]((*engine.Field).CellState)
	_ = is[func(*engine.Field) engine.View]((*engine.Field).View)
	_ = is[func(*engine.Field, io.Writer) error]((*engine.Field).Display)
	_ = is[*engine.Rules](&engine.FiveShips)
	_ = is[func(engine.Fleet, engine.Cell, int, int) (engine.Fleet, error)](engine.Fleet.Move)
	_ = is[func(engine.Fleet, engine.Cell) (engine.Fleet, error)](engine.Fleet.Turn)
	_ = is[func(engine.Fleet) engine.Rules](engine.Fleet.Rules)
	_ = is[func(engine.Fleet) []*engine.Ship](engine.Fleet.Ships)
	_ = is[func(engine.Fleet) *engine.Field](engine.Fleet.Field)
	_ = is[func(engine.Fleet) string](engine.Fleet.String)
	_ = is[func(engine.Fleet) engine.Grid](engine.Fleet.Grid)
	_ map[engine.Grid]bool
	_ = is[engine.Outcome](engine.Hit)
	_ = is[*engine.Rules](&engine.Mini)
	_ = is[engine.Outcome](engine.Miss)
	_ = is[engine.CellState](engine.Missed)
	_ = is[func(engine.Rules) *engine.Field](engine.NewField)
	_ = is[func(engine.Rules, []string, []string, []string) (engine.View, error)](engine.NewView)
	_ map[engine.Outcome]bool
	_ = is[func(engine.Outcome) string](engine.Outcome.String)
	_ = is[func(engine.Rules, string) (engine.Fleet, error)](engine.ParseFleet)
	_ = is[func(string) (engine.Rules, error)](engine.ParseRules)
	_ = is[func() engine.Grid](engine.PlaceShips)
	_ = is[func(engine.Rules, *rand.Rand) engine.Fleet](engine.RandomFleet)
	_ map[engine.Result]bool
	_ = is[func(engine.Result) string](engine.Result.String)
	_ map[engine.Rules]bool
	_ = is[func(engine.Rules, int, int) (engine.Cell, bool)](engine.Rules.Cell)
	_ = is[func(engine.Rules) []engine.Cell](engine.Rules.Cells)
	_ = is[func(engine.Rules, string) (engine.Cell, error)](engine.Rules.ParseCell)
	_ = is[func(engine.Rules) string](engine.Rules.String)
	_ = is[func(engine.Rules) (int, int)](engine.Rules.Size)
	_ = is[func(engine.Rules) []int](engine.Rules.Lengths)
	_ = is[func(engine.Rules) (bool, bool)](engine.Rules.MayTouch)
	_ = is[func(engine.Rules) bool](engine.Rules.FireAgain)
	_ = is[func(engine.Rules, int) string](engine.Rules.ShipName)
	_ = is[func(engine.Rules, string) (*engine.Ship, error)](engine.Rules.ParseShip)
	_ map[engine.Ship]bool
	_ = is[func(engine.Ship) int](engine.Ship.Len)
	_ = is[func(engine.Ship) string](engine.Ship.Name)
	_ = is[func(engine.Ship) []engine.Cell](engine.Ship.Cells)
	_ = is[func(engine.Ship) []engine.Cell](engine.Ship.Intact)
	_ = is[func(engine.Ship) []engine.Cell](engine.Ship.Hits)
	_ = is[func(engine.Ship) bool](engine.Ship.Afloat)
	_ = is[func(engine.Ship) string](engine.Ship.String)
	_ = is[func(engine.Grid) int](engine.Ships)
	_ = is[func(*engine.Grid, string) (string, error)](engine.Shoot)
	_ = is[engine.Outcome](engine.Sunk)
	_ = is[engine.CellState](engine.Undamaged)
	_ = is[func(engine.View) engine.Rules](engine.View.Rules)
	_ = is[func(engine.View, engine.Cell) engine.CellState](engine.View.State)
	_ = is[func(engine.View) []engine.Cell](engine.View.Misses)
	_ = is[func(engine.View) []engine.Cell](engine.View.Hits)
	_ = is[func(engine.View) []engine.Cell](engine.View.RuledOut)
	_ = is[func(engine.View) []engine.Cell](engine.View.Targets)
	_ = is[func(engine.View) []*engine.Ship](engine.View.Sunk)
	_ = is[func(engine.View) []int](engine.View.Afloat)
	_ = is[func(engine.View, int) []engine.Ship](engine.View.Places)
	_ = is[func(engine.View, io.Writer) error](engine.View.Display)
)

// Package odds.
var (
	_ = is[func(engine.View) (odds.Odds, error)](odds.Exact)
	_ = is[float64](odds.Noise)
	_ = is[func(odds.Odds, engine.Cell) float64](odds.Odds.At)
	_ = is[func(engine.View) (odds.Odds, error)](odds.Of)
)

// Package bot.
var (
	_ = is[func(engine.View, odds.Odds) []engine.Cell](bot.Best)
	_ = is[bot.Level](bot.Easy)
	_ = is[*error](&bot.ErrNoShot)
	_ = is[*error](&bot.ErrUnknownLevel)
	_ = is[bot.Level](bot.Hard)
	_ map[bot.Level]bool
	_ = is[func(bot.Level) string](bot.Level.String)
	_ = is[func(bot.Level, engine.View, *rand.Rand) (engine.Cell, error)](bot.Level.Shot)
	_ = is[bot.Level](bot.Normal)
	_ = is[func(string) (bot.Level, error)](bot.ParseLevel)
	_ map[bot.Player]bool
	_ = is[bot.Player](interface {
		Shot(view engine.View, rng *rand.Rand) (engine.Cell, error)
	}(nil))
)

// Package game.
var (
	_ = is[func(game.Challenge) (string, error)](game.Challenge.Code)
	_ = is[game.Side](game.Computer)
	_ = is[func(int, int, int) engine.Fleet](game.DailyFleet)
	_ = is[*error](&game.ErrBadLink)
	_ = is[*error](&game.ErrBadNote)
	_ = is[*error](&game.ErrBadSave)
	_ = is[*error](&game.ErrBadSetup)
	_ = is[*error](&game.ErrGameOver)
	_ = is[*error](&game.ErrNoSuchShot)
	_ = is[*error](&game.ErrNotYourTurn)
	_ = is[func(*game.Game) engine.Rules]((*game.Game).Rules)
	_ = is[func(*game.Game) (bot.Level, bool)]((*game.Game).Opponent)
	_ = is[func(*game.Game) (game.Side, bool)]((*game.Game).Turn)
	_ = is[func(*game.Game, game.Side) engine.Fleet]((*game.Game).Target)
	_ = is[func(*game.Game, game.Side) engine.View]((*game.Game).View)
	_ = is[func(*game.Game) int]((*game.Game).Afloat)
	_ = is[func(*game.Game, io.Writer) error]((*game.Game).Display)
	_ = is[func(*game.Game) string]((*game.Game).Message)
	_ = is[func(*game.Game, string) (string, error)]((*game.Game).Shoot)
	_ = is[func(*game.Game, *rand.Rand) (game.Shot, error)]((*game.Game).Reply)
	_ = is[func(*game.Game) int]((*game.Game).Shots)
	_ = is[func(*game.Game) []game.Shot]((*game.Game).Log)
	_ = is[func(*game.Game, int) (game.Step, error)]((*game.Game).Step)
	_ = is[func(*game.Game) (game.Shot, error)]((*game.Game).Autoplay)
	_ = is[func(*game.Game) string]((*game.Game).Save)
	_ map[game.Grade]bool
	_ = is[func(engine.Rules, bot.Player, int, func(int)) (game.Score, error)](game.Measure)
	_ = is[float64](game.MiniBestMean)
	_ = is[func(engine.Fleet, engine.Fleet, bot.Level) (*game.Game, error)](game.NewBattle)
	_ = is[func(engine.Fleet) (*game.Game, error)](game.NewSolo)
	_ = is[func(game.Notes) (engine.View, error)](game.Notes.View)
	_ = is[func(game.Notes, string) ([]string, error)](game.Notes.Meanings)
	_ = is[func(string) (game.Challenge, error)](game.ParseChallenge)
	_ = is[game.Side](game.Player)
	_ = is[func(engine.Rules, []string) (game.Notes, error)](game.ReadNotes)
	_ = is[func(string) (*game.Game, error)](game.Restore)
	_ map[game.Score]bool
	_ map[game.Shot]bool
	_ map[game.Side]bool
	_ = is[func(game.Side) string](game.Side.String)
	_ = is[func([]game.Grade) game.Review](game.Summarize)
)

// Types that callers can write without keys, which therefore cannot gain a field.
var (
	_ = is[*uint8]((*uint8)(new(engine.CellState)))
	_ = engine.Error(struct {
		Kind   error
		Detail string
	}{})
	_ = is[*[3][4]string]((*[3][4]string)(new(engine.Grid)))
	_ = is[*uint8]((*uint8)(new(engine.Outcome)))
	_ = engine.Result(struct {
		Outcome engine.Outcome
		Ship    *engine.Ship
	}{})
	_ = odds.Odds(struct {
		Cells   [][]float64
		Layouts float64
		Exact   bool
	}{})
	_ = is[*uint8]((*uint8)(new(bot.Level)))
	_ = game.Challenge(struct {
		Fleet engine.Fleet
		Score int
	}{})
	_ = game.Grade(struct {
		Chance    float64
		Likeliest float64
		Hit       bool
		Sound     bool
	}{})
	_ = game.Notes(struct {
		Rules  engine.Rules
		Misses []string
		Hits   []string
		Sunk   []string
	}{})
	_ = game.Review(struct {
		Aim       float64
		Luck      float64
		Costliest []int
	}{})
	_ = game.Score(struct {
		Mean     float64
		StdError float64
	}{})
	_ = game.Shot(struct {
		By      game.Side
		Cell    engine.Cell
		Outcome engine.Outcome
	}{})
	_ = is[*uint8]((*uint8)(new(game.Side)))
	_ = game.Step(struct {
		game.Grade
		Shot          game.Shot
		View          engine.View
		Odds          odds.Odds
		LikeliestCell engine.Cell
	}{})
)
