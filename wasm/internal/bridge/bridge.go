// Package bridge converts between the page and the engine: strings in, JSON
// out. It passes facts, and the page has the words.
// It keeps nothing between calls. A game comes in as its save, and a move
// returns the next save.
package bridge

import (
	"slices"
	"strconv"

	"battleship/engine"
	"battleship/engine/game"
)

// A call is one thing that JavaScript can ask for.
type call struct {
	name   string
	args   int  // how many it needs
	list   bool // whether any number more may follow
	answer handler
}

type handler func(args []string) (json, error)

const fixed, andList = false, true

// calls is all that JavaScript can ask for. Each row ends with its arguments.
var calls = []call{
	// The 4×3 game needs only these four.
	{"newGame", 0, andList, newGame},       // options: a name and a value each
	{"shoot", 2, fixed, onGame(shoot)},     // save, cell
	{"ships", 1, fixed, onGame(ships)},     // save
	{"display", 1, fixed, onGame(display)}, // save

	{"state", 1, fixed, onGame(state)},           // save
	{"restore", 1, fixed, onGame(restore)},       // save
	{"reply", 2, fixed, onGame(reply)},           // save, seed
	{"volley", 1, andList, onGame(volley)},       // save, cells
	{"hintVolley", 1, fixed, onGame(hintVolley)}, // save
	{"autoplay", 1, fixed, onGame(autoplay)},     // save
	{"fleets", 1, fixed, onGame(fleets)},         // save
	{"second", 1, fixed, onGame(second)},         // save
	{"packGame", 1, fixed, onGame(packGame)},     // save
	{"unpackGame", 1, fixed, unpackGame},         // packed game

	{"judgeShot", 2, andList, onGame(judgeShot)},   // save, shot number, any cell to try in its place
	{"judgeVolley", 3, fixed, onGame(judgeVolley)}, // save, side, volley number
	{"summarize", 1, andList, summarize},           // hits, verdicts: three arguments each
	{"gradeFleet", 2, fixed, onFleet(gradeFleet)},  // rules, fleet
	{"habits", 1, andList, onRules(habits)},        // rules, past fleets

	{"presets", 0, fixed, presets},            // none
	{"level", 1, fixed, tidyLevel},            // level
	{"spell", 4, andList, spell},              // columns, rows, touch, turn, lengths
	{"describe", 1, fixed, onRules(describe)}, // rules
	{"cell", 2, fixed, onRules(tidyCell)},     // rules, cell
	{"odds", 3, andList, onRules(oddsOf)},     // rules, how many misses and hits, marks

	{"notes", 1, andList, onRules(notes)},   // rules, lines
	{"advise", 1, andList, onRules(advise)}, // rules, lines
	{"enter", 2, andList, onRules(enter)},   // rules, typed text, lines
	{"readLine", 1, fixed, readLine},        // line

	{"randomFleet", 1, fixed, onRules(randomFleet)}, // rules
	{"expertFleet", 1, fixed, onRules(expertFleet)}, // rules
	{"hideWell", 1, fixed, onRules(hideWell)},       // rules
	{"zone", 2, fixed, onRules(zone)},               // rules, ship
	{"checkFleet", 2, fixed, onFleet(tidyFleet)},    // rules, fleet
	{"move", 5, fixed, onFleet(moveShip)},           // rules, fleet, cell, rows, columns
	{"rotate", 3, fixed, onFleet(rotateShip)},       // rules, fleet, cell
	{"daily", 3, fixed, daily},                      // year, month, day

	{"linkKind", 1, fixed, linkKind},             // address
	{"challenge", 6, fixed, onFleet(challenge)},  // rules, fleet, score, help, answer, its help
	{"readChallenge", 1, fixed, readChallenge},   // link
	{"name", 1, fixed, tidyName},                 // name
	{"invite", 3, fixed, onFleet(invite)},        // rules, fleet, name
	{"answerDuel", 5, fixed, onGame(answerDuel)}, // save, link, help, the guest's name and fleet
	{"rematch", 10, fixed, rematch},              // link, series, any last result, the host's seat, a score's six numbers
	{"withScore", 7, fixed, withScore},           // link, a score's six numbers
	{"readDuel", 1, fixed, readDuel},             // link

	// A puzzle comes in as its link. Marks are how many ships there are, those cells, and then the water.
	{"puzzleSizes", 0, fixed, puzzleSizes},            // none
	{"puzzlePlan", 1, fixed, puzzlePlan},              // date
	{"dailyPuzzle", 1, fixed, dailyPuzzle},            // date
	{"newPuzzle", 2, fixed, onRules(newPuzzle)},       // rules, grade
	{"puzzleLink", 3, andList, onRules(puzzleLink)},   // rules, row totals, column totals, a cell and a piece each
	{"judgePuzzle", 4, andList, onRules(judgePuzzle)}, // rules, effort, and the rest as for puzzleLink
	{"readPuzzle", 1, fixed, onPuzzle(readPuzzle)},    // link
	{"importPuzzle", 1, fixed, importPuzzle},          // text, link or address
	{"readPuzzleText", 1, fixed, readPuzzleText},      // text, link or address
	{"puzzleText", 1, fixed, onPuzzle(puzzleText)},    // link
	{"solvePuzzle", 1, fixed, onPuzzle(solvePuzzle)},  // link
	{"puzzleHint", 2, andList, onPuzzle(puzzleHint)},  // link, marks
	{"checkMarks", 2, andList, onPuzzle(checkMarks)},  // link, marks
}

// Call takes a call's name and then its arguments. It answers {"value": …}, or
// {"code": …, "detail": …, "reason": …} for a refusal.
func Call(words ...string) json {
	value, err := dispatch(words)
	if err != nil {
		return object("code", text(code(err)), "detail", text(engine.Detail(err)), "reason", message(engine.MessageOf(err)))
	}
	return object("value", value)
}

func dispatch(words []string) (value json, err error) {
	// A panic that got out would end the program, and every game on the page.
	defer func() {
		if cause := recover(); cause != nil {
			err = failure(cause)
		}
	}()
	i := slices.IndexFunc(calls, func(c call) bool { return len(words) > 0 && c.name == words[0] })
	if i < 0 {
		return "", badArgument("The engine has no such call.")
	}
	c, args := calls[i], words[1:]
	if len(args) < c.args || len(args) > c.args && !c.list {
		return "", badArgument("The call " + c.name + " takes " + strconv.Itoa(c.args) + " arguments.")
	}
	return c.answer(args)
}

// onGame makes a handler whose first argument is a save.
func onGame(answer func(*game.Game, []string) (json, error)) handler {
	return func(args []string) (json, error) {
		g, err := game.Restore(args[0])
		if err != nil {
			return "", err
		}
		return answer(g, args[1:])
	}
}

// onRules makes a handler whose first argument names the rules.
func onRules(answer func(engine.Rules, []string) (json, error)) handler {
	return func(args []string) (json, error) {
		rules, err := engine.ParseRules(args[0])
		if err != nil {
			return "", err
		}
		return answer(rules, args[1:])
	}
}

// onFleet makes a handler whose first two arguments are rules and a fleet.
func onFleet(answer func(engine.Fleet, []string) (json, error)) handler {
	return onRules(func(rules engine.Rules, args []string) (json, error) {
		fleet, err := asFleet(engine.ParseFleet(rules, args[0]))
		if err != nil {
			return "", err
		}
		return answer(fleet, args[1:])
	})
}

func integers(args ...string) (numbers []int, err error) {
	numbers = make([]int, len(args))
	for i, arg := range args {
		if numbers[i], err = strconv.Atoi(arg); err != nil {
			return nil, badArgument("Expected a whole number.")
		}
	}
	return numbers, nil
}
