package bridge

import (
	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/odds"
)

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
		best = cellName(shots[0])
	}
	grid := list(o.Cells, func(row []float64) json { return list(row, number) })
	return object("cells", grid, "layouts", number(o.Layouts), "exact", flag(o.Exact), "best", best)
}

func position(v engine.View) json {
	return marks(v.Rules(), cells(v.Misses()), cells(v.Hits()), v.Sunk(), v.RuledOut())
}

func marks(rules engine.Rules, misses, hits json, sunk []*engine.Ship, ruledOut []engine.Cell) json {
	return object("rules", spelling(rules), "misses", misses, "hits", hits, "sunk", list(sunk, shipCells), "ruledOut", cells(ruledOut))
}
