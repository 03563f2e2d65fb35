package bridge

import (
	"strconv"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
	"battleship/engine/odds"
)

// onRules answers the calls whose first argument names the rules.
func onRules(name, rulesName string, args []string) (json, error) {
	rules, err := engine.ParseRules(rulesName)
	if err != nil {
		return "", err
	}
	switch name {
	case "describe":
		return describe(rules), nil
	case "cell":
		cell, err := rules.ParseCell(args[0])
		return text(cell.String()), err
	case "randomFleet":
		return text(engine.RandomFleet(rules, nil).String()), nil
	case "zone": // what a ship denies to others is what its sinking would rule out
		view, err := engine.NewView(rules, nil, nil, args)
		return cells(view.RuledOut()), err
	case "odds":
		return oddsOf(rules, args)
	case "notes":
		return notes(rules, args)
	case "meanings":
		n, err := game.ReadNotes(rules, args[1:])
		if err != nil {
			return "", err
		}
		lines, err := n.Meanings(args[0])
		return texts(lines), err
	}
	return onFleet(name, rules, args[0], args[1:])
}

// onFleet answers the calls whose second argument is a fleet.
func onFleet(name string, rules engine.Rules, ships string, args []string) (json, error) {
	fleet, err := parseFleet(rules, ships)
	if err != nil {
		return "", err
	}
	switch name {
	case "challenge":
		code, err := game.Challenge{Fleet: fleet, Score: integer(args[0])}.Code()
		return text(code), err
	case "move", "turn":
		on, err := rules.ParseCell(args[0])
		if err != nil {
			return "", err
		}
		if name == "move" {
			fleet, err = asFleet(fleet.Move(on, integer(args[1]), integer(args[2])))
		} else {
			fleet, err = asFleet(fleet.Turn(on))
		}
		return text(fleet.String()), err
	}
	return text(fleet.String()), nil
}

func describe(rules engine.Rules) json {
	rows, cols := rules.Size()
	all, lengths := rules.Cells(), rules.Lengths()
	return object(
		"cells", array(rows, func(row int) json { return cells(all[row*cols:][:cols]) }),
		"lengths", wholes(lengths),
		"names", array(lengths[0]+1, func(length int) json { return text(rules.ShipName(length)) }),
	)
}

// oddsOf takes how many misses and hits there are, then the misses, the hits
// and the sunk ships.
func oddsOf(rules engine.Rules, args []string) (json, error) {
	misses, hits, marks := integer(args[0]), integer(args[1]), args[2:]
	view, err := engine.NewView(rules, marks[:misses], marks[misses:][:hits], marks[misses+hits:])
	if err != nil {
		return "", err
	}
	o, err := odds.Of(view)
	if err != nil {
		return "", err
	}
	return chances(view, o), nil
}

func chances(view engine.View, o odds.Odds) json {
	best := null
	if shots := bot.Best(view, o); len(shots) > 0 {
		best = text(shots[0].String())
	}
	grid := array(len(o.Cells), func(row int) json {
		return array(len(o.Cells[row]), func(col int) json { return number(o.Cells[row][col]) })
	})
	return object("cells", grid, "layouts", number(o.Layouts), "exact", strconv.FormatBool(o.Exact), "best", best)
}

func position(v engine.View) json {
	sunk := v.Sunk()
	return marks(v.Rules(), cells(v.Misses()), cells(v.Hits()), array(len(sunk), func(i int) json { return text(sunk[i].String()) }), v.RuledOut())
}

func notes(rules engine.Rules, lines []string) (json, error) {
	n, err := game.ReadNotes(rules, lines)
	var ruledOut []engine.Cell
	if view, err := n.View(); err == nil {
		ruledOut = view.RuledOut()
	}
	return marks(rules, texts(n.Misses), texts(n.Hits), texts(n.Sunk), ruledOut), err
}

func marks(rules engine.Rules, misses, hits, sunk json, ruledOut []engine.Cell) json {
	return object("rules", text(rules.String()), "misses", misses, "hits", hits, "sunk", sunk, "ruledOut", cells(ruledOut))
}
