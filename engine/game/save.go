package game

import (
	"slices"
	"strconv"
	"strings"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// A save is seven parts joined by colons, as docs/formats.md describes:
//
//	battleship1:mini:solo:C1,A2,C3::C1,B2*2:0a1b2c3d
//
// They are the format and its version, the rules, the opponent, the enemy's
// fleet, the player's, the shots, and a checksum of all before it.
//
// Version 1 names one of three rules. Version 2 spells out any others, and has
// games between friends and against the expert. The fleets that it has studied
// follow its name, each packed as a link is. Version 3 is version 2 under Salvo
// rules, which a reader of version 2 must take for newer, not for damaged.
const (
	saveName      = "battleship"
	saveVersion   = 3
	saveParts     = 7
	soloName      = "solo"
	friendName    = "friend"
	pastSeparator = "+"
	pastHead      = "f1"
)

// version1Rules are those that version 1 can hold. A game is saved in the oldest
// version that holds it.
var version1Rules = [...]engine.Rules{engine.Mini, engine.Classic, engine.FiveShips}

// Save returns the game as one line of text, which Restore reads.
func (g *Game) Save() string {
	version, rules, opponent := 1, g.Rules().String(), soloName
	if level, battle := g.Level(); level == bot.Expert {
		version, opponent = 2, level.String()
		for _, fleet := range g.past {
			opponent += pastSeparator + link.Write(pastHead, fleet.Pack())
		}
	} else if battle {
		opponent = level.String()
	} else if g.friends {
		version, opponent = 2, friendName
	}
	if !slices.Contains(version1Rules[:], g.Rules()) {
		version, rules = 2, g.Rules().Spelling()
	}
	if g.Rules().Salvo() {
		version = 3
	}
	text := []byte(saveName + strconv.Itoa(version) + ":" + rules + ":" + opponent + ":")
	item := func(name string) {
		if text[len(text)-1] != ':' {
			text = append(text, ',')
		}
		text = append(text, name...)
	}
	for side := Player; side <= Opponent; side++ {
		for _, ship := range g.Target(side).Ships() {
			item(ship.String())
		}
		text = append(text, ':')
	}
	for _, r := range g.log.runs {
		item(r.Cell.String())
		if r.times > 1 {
			text = append(text, "*"+strconv.Itoa(r.times)...)
		}
	}
	return withChecksum(string(text) + ":")
}

func withChecksum(text string) string {
	return text + strconv.FormatUint(1<<32|uint64(link.Checksum([]byte(text))), 16)[1:]
}

// Restore returns the game that a save holds, by playing its shots again under
// the rules. White space and line breaks are ignored, and so are quotes round the
// save and a full stop after it. Any other difference from what Save wrote
// is refused with ErrBadSave.
func Restore(text string) (*Game, error) {
	if err := refusal.CheckLength(text); err != nil {
		return nil, err
	}
	text = strings.Trim(typed.StripSpace(text), "\"'`“”‘’„«».")
	parts := typed.Split(text, ":")

	version := 0
	if digits, ok := strings.CutPrefix(parts[0], saveName); ok {
		version = typed.Number(digits)
	}
	switch {
	case version < 1:
		return nil, refusal.New(ErrBadSave, message.New("not-a-save", "text", typed.Excerpt(text)))
	case version > saveVersion:
		return nil, refusal.New(ErrBadSave, message.New("save-newer"))
	case len(parts) != saveParts || text != withChecksum(text[:len(text)-len(parts[saveParts-1])]):
		return nil, refusal.New(ErrBadSave, message.New("save-damaged"))
	}

	g, err := setUp(parts[1], parts[2], parts[3], parts[4])
	if err == nil && parts[5] != "" {
		err = g.replay(typed.Split(parts[5], ","))
	}
	if err != nil {
		return nil, refusal.New(ErrBadSave, message.New("save-breaks-rules", "cause", engine.MessageOf(err)))
	}
	if g.Save() != text {
		return nil, refusal.New(ErrBadSave, message.New("save-misspelled"))
	}
	return g, nil
}

func setUp(rulesName, opponent, enemyShips, ownShips string) (*Game, error) {
	rules, err := engine.ParseRules(rulesName)
	if err != nil {
		return nil, err
	}
	enemy, err := engine.ParseFleet(rules, enemyShips)
	if err != nil {
		return nil, err
	}
	if opponent == soloName {
		return NewSolo(enemy)
	}
	own, err := engine.ParseFleet(rules, ownShips)
	if err != nil {
		return nil, err
	}
	if opponent == friendName {
		return NewFriends(enemy, own)
	}
	parts := typed.Split(opponent, pastSeparator)
	level, err := bot.ParseLevel(parts[0])
	if err != nil {
		return nil, err
	}
	if level != bot.Expert {
		return NewBattle(enemy, own, level)
	}
	var past []engine.Fleet
	for _, code := range parts[1:] {
		fleet, _ := engine.UnpackFleet(rules, link.Read(code)) // NewExpertBattle refuses the zero Fleet
		past = append(past, fleet)
	}
	return NewExpertBattle(enemy, own, past)
}

// replay fires the runs of a save, such as "C1" or "B2*3". The rules say whose each
// is, and where each volley ends.
func (g *Game) replay(runs []string) error {
	for len(runs) > 0 {
		if err := g.expect(g.turn); err != nil {
			return err
		}
		size := g.VolleySize()
		if len(runs) < size {
			return refusal.New(ErrBadVolley, message.New("save-inside-volley"))
		}
		if err := g.replayTurn(runs[:size]); err != nil {
			return err
		}
		runs = runs[size:]
	}
	return nil
}

// replayTurn fires one turn's runs. Only a miss in Mini can be repeated.
func (g *Game) replayTurn(runs []string) error {
	cell, count, repeats := strings.Cut(runs[0], "*")
	shots, err := g.fireNamed(append([]string{cell}, runs[1:]...))
	if err != nil || !repeats {
		return err
	}
	times := typed.Number(count)
	if g.Rules() != engine.Mini || shots[0].Outcome != engine.Miss || times < 2 || times-1 > MaxShots-g.Shots() {
		return refusal.New(engine.ErrAlreadyShot, message.New("save-shot-impossible", "text", typed.Excerpt(runs[0])))
	}
	g.log.repeat(times - 1)
	return nil
}
