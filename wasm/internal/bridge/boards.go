package bridge

import (
	"strconv"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/coach"
	"battleship/engine/odds"
)

// describe tells the page all that it may know of some rules.
func describe(rules engine.Rules, _ []string) (json, error) {
	rows, cols := rules.Size()
	all, lengths, aims := rules.Cells(), rules.Lengths(), coach.LevelAims(rules)
	touch := "apart"
	if sides, corners := rules.MayTouch(); sides {
		touch = "touching"
	} else if corners {
		touch = "corners"
	}
	return object(
		"name", text(rules.String()), "named", strconv.FormatBool(rules == engine.Mini || rules.String() != rules.Spelling()),
		"cells", array(rows, func(row int) json { return cells(all[row*cols:][:cols]) }),
		"lengths", wholes(lengths),
		"shipNames", array(lengths[0]+1, func(length int) json { return text(rules.ShipName(length)) }),
		"touch", text(touch),
		"fireAgain", strconv.FormatBool(rules.FireAgain()),
		"repeats", strconv.FormatBool(rules == engine.Mini),
		"graded", strconv.FormatBool(coach.Grades(rules)),
		"levelAims", array(len(aims), func(i int) json { return number(aims[i]) }),
	), nil
}

func presets([]string) (json, error) {
	all := engine.Presets()
	return array(len(all), func(i int) json { return text(all[i].String()) }), nil
}

func tidyLevel(args []string) (json, error) {
	level, err := bot.ParseLevel(args[0])
	return text(level.String()), err
}

func tidyCell(rules engine.Rules, args []string) (json, error) {
	cell, err := rules.ParseCell(args[0])
	return text(cell.String()), err
}

// oddsOf takes how many misses and hits there are, then the misses, the hits
// and the sunk ships.
func oddsOf(rules engine.Rules, args []string) (json, error) {
	counts, err := integers(args[:2]...)
	if err != nil {
		return "", err
	}
	misses, hits, marks := counts[0], counts[1], args[2:]
	if misses < 0 || hits < 0 || misses > len(marks)-hits {
		return "", badArgument("The counts do not match the marks.")
	}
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

func marks(rules engine.Rules, misses, hits, sunk json, ruledOut []engine.Cell) json {
	return object("rules", text(rules.String()), "misses", misses, "hits", hits, "sunk", sunk, "ruledOut", cells(ruledOut))
}
