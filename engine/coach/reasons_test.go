package coach

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/internal/message"
)

// Each kind of reason is held to the board here. The checks use neither the odds
// nor any code of the coach: they list every fleet that fits, and look.

// A line is the cells of one ship.
type line []engine.Cell

func (l line) covers(cells ...engine.Cell) bool {
	return count(cells, func(c engine.Cell) bool { return slices.Contains(l, c) }) == len(cells)
}

func count[T any](all []T, holds func(T) bool) (n int) {
	for _, each := range all {
		if holds(each) {
			n++
		}
	}
	return n
}

// evidence is all that a view allows.
type evidence struct {
	engine.View
	alone  []line   // where a ship afloat has room, were it the only one
	fleets [][]line // every way to lay all the ships afloat
	used   []line   // the ships of those fleets, each once
	shares []int    // how many fleets have each of those
}

func gather(view engine.View) *evidence {
	e := &evidence{View: view}
	afloat := view.Afloat()
	for _, length := range slices.Compact(slices.Clone(afloat)) {
		for _, first := range view.Rules().Cells() {
			for _, down := range []bool{false, true}[:min(length, 2)] {
				if ship, ok := view.Rules().Ship(first, length, down); ok && e.hasRoom(ship.Cells()) {
					e.alone = append(e.alone, ship.Cells())
				}
			}
		}
	}
	shares := make([]int, len(e.alone))
	var lay func(laid []int, fleet []line)
	lay = func(laid []int, fleet []line) {
		if len(fleet) == len(afloat) {
			if count(view.Hits(), func(hit engine.Cell) bool { return shipOn(fleet, hit) == nil }) == 0 {
				e.fleets = append(e.fleets, slices.Clone(fleet))
				for _, i := range laid {
					shares[i]++
				}
			}
			return
		}
		for i, ship := range e.alone {
			inOrder := len(laid) == 0 || i > laid[len(laid)-1]
			if inOrder && len(ship) == afloat[len(fleet)] && !slices.ContainsFunc(fleet, func(other line) bool { return e.clash(ship, other) }) {
				lay(append(laid, i), append(fleet, ship))
			}
		}
	}
	lay(nil, nil)
	for i, ship := range e.alone {
		if shares[i] > 0 {
			e.used, e.shares = append(e.used, ship), append(e.shares, shares[i])
		}
	}
	return e
}

// clash reports whether two ships overlap, or touch as the rules forbid.
func (e *evidence) clash(a, b line) bool {
	sides, corners := e.Rules().MayTouch()
	for _, p := range a {
		for _, q := range b {
			rows, cols := p.Row()-q.Row(), p.Col()-q.Col()
			if apart := rows*rows + cols*cols; apart == 0 || apart == 1 && !sides || apart == 2 && !corners {
				return true
			}
		}
	}
	return false
}

func (e *evidence) isHit(cell engine.Cell) bool { return e.State(cell) == engine.Damaged }

func (e *evidence) hasRoom(ship line) bool {
	return count(ship, e.isHit) < len(ship) &&
		count(ship, func(c engine.Cell) bool { return e.State(c) == engine.Missed }) == 0 &&
		count(e.Sunk(), func(sunk *engine.Ship) bool { return e.clash(ship, sunk.Cells()) }) == 0 &&
		count(e.Hits(), func(hit engine.Cell) bool { return !ship.covers(hit) && e.clash(ship, line{hit}) }) == 0
}

func shipOn(fleet []line, cell engine.Cell) line {
	if i := slices.IndexFunc(fleet, func(ship line) bool { return ship.covers(cell) }); i >= 0 {
		return fleet[i]
	}
	return nil
}

// fleetsOn counts the fleets in which one ship covers some cells.
func (e *evidence) fleetsOn(cells ...engine.Cell) (n int) {
	for i, ship := range e.used {
		if ship.covers(cells...) {
			n += e.shares[i]
		}
	}
	return n
}

func waysOn(ships []line, cells ...engine.Cell) int {
	return count(ships, func(ship line) bool { return ship.covers(cells...) })
}

// hasWays reports whether a number of ways is right, whether or not one allows for the other ships.
func (e *evidence) hasWays(ways int, cells ...engine.Cell) bool {
	return waysOn(e.alone, cells...) == ways && waysOn(e.used, cells...) == ways
}

// next returns the cell beside another.
func (e *evidence) next(cell engine.Cell, direction any) engine.Cell {
	step := map[any][2]int{"up": {-1, 0}, "down": {1, 0}, "left": {0, -1}, "right": {0, 1}}[direction]
	next, _ := e.Rules().Cell(cell.Row()+step[0], cell.Col()+step[1])
	return next
}

// A claim is a reason, given for a shot in comparison with a better one.
type claim struct {
	*evidence
	shot, better engine.Cell
	values       map[string]any
}

func (c claim) cell(name string) engine.Cell {
	return must(c.Rules().ParseCell(c.values[name].(string)))
}

func (c claim) number(name string) int { return c.values[name].(int) }

func (c claim) fewerWaysOn(hit ...engine.Cell) bool {
	ways, betterWays := c.number("ways"), c.number("betterWays")
	return ways < betterWays && c.hasWays(ways, append(line{c.shot}, hit...)...) && c.hasWays(betterWays, append(line{c.better}, hit...)...)
}

func (c claim) betterIsLikelier() bool { return c.fleetsOn(c.better) > c.fleetsOn(c.shot) }

// checks has, for each kind of reason, what must be so for it to be true.
var checks = map[string]func(c claim) bool{
	"blame-repeat": func(c claim) bool { return c.State(c.shot) != engine.Clear },
	"blame-ruled-out": func(c claim) bool {
		return count(c.Sunk(), func(sunk *engine.Ship) bool { return c.clash(line{c.shot}, sunk.Cells()) }) > 0 ||
			count(c.Hits(), func(hit engine.Cell) bool {
				return hit.Row() != c.shot.Row() && hit.Col() != c.shot.Col() && c.clash(line{c.shot}, line{hit})
			}) > 0
	},
	"blame-no-room": func(c claim) bool { return waysOn(c.alone, c.shot) == 0 },
	"blame-out-of-reach": func(c claim) bool {
		return len(c.Afloat()) == 1 && len(c.Hits()) > 0 && waysOn(c.alone, append(c.Hits(), c.shot)...) == 0
	},
	"blame-others-no-room": func(c claim) bool {
		return len(c.Afloat()) > 1 && waysOn(c.alone, c.shot) > 0 && c.fleetsOn(c.shot) == 0
	},
	"blame-all-found": func(c claim) bool {
		return slices.ContainsFunc(c.fleets, func(fleet []line) bool {
			return shipOn(fleet, c.shot) == nil && count(fleet, func(ship line) bool { return count(ship, c.isHit) == 0 }) == 0
		})
	},
	"blame-sink-first": func(c claim) bool {
		return slices.ContainsFunc(c.used, func(ship line) bool {
			return count(ship, c.isHit) > 0 && !ship.covers(c.shot) && c.clash(ship, line{c.shot})
		})
	},
	"blame-hits-pointed": func(c claim) bool {
		first, second, direction := c.cell("first"), c.cell("second"), c.values["direction"]
		return c.isHit(first) && c.isHit(second) && c.next(first, direction) == second && c.next(second, direction) == c.better &&
			c.fleetsOn(first, second, c.better) > c.fleetsOn(c.shot)
	},
	"blame-fewer-ways-on-hit": func(c claim) bool { return c.isHit(c.cell("hit")) && c.fewerWaysOn(c.cell("hit")) },
	"blame-more-fleets": func(c claim) bool {
		hit := c.cell("hit")
		return c.isHit(hit) && c.next(hit, c.values["direction"]) == c.better && c.fleetsOn(hit, c.better) > c.fleetsOn(c.shot)
	},
	"blame-longer-ship": func(c claim) bool {
		liesOn := func(cell engine.Cell) func(line) bool {
			return func(ship line) bool { return len(ship) == c.number("ship") && ship.covers(cell) }
		}
		return count(c.used, liesOn(c.better)) > 0 && count(c.alone, liesOn(c.shot)) == 0
	},
	"blame-fewer-ways": func(c claim) bool { return c.fewerWaysOn() },
	"blame-others-more-room": func(c claim) bool {
		// The others have more layouts beside a ship on the better cell, on average.
		return len(c.Afloat()) > 1 && c.fleetsOn(c.better)*waysOn(c.used, c.shot) > c.fleetsOn(c.shot)*waysOn(c.used, c.better)
	},
	"blame-fewer-fleets": claim.betterIsLikelier,

	"excuse-hit":            func(c claim) bool { return c.fleetsOn(c.shot) > 0 && c.fleetsOn(c.shot) < len(c.fleets) },
	"excuse-sure-hit-waits": func(c claim) bool { return c.fleetsOn(c.better) == len(c.fleets) },
	"excuse-hit-ship-waits": func(c claim) bool {
		return slices.ContainsFunc(c.used, func(ship line) bool { return ship.covers(c.better) && count(ship, c.isHit) > 0 })
	},
	"excuse-one-cell-search": func(c claim) bool { return slices.Contains(c.Afloat(), 1) && c.fleetsOn(c.shot) > 0 },
	// What such a shot costs is measured in blame_test.go.
	"excuse-little-difference": func(c claim) bool { return c.betterIsLikelier() && c.fleetsOn(c.shot) > 0 },

	"retry-likelier-way": func(c claim) bool {
		hit := c.cell("hit")
		return c.isHit(hit) && slices.ContainsFunc(c.Targets(), func(other engine.Cell) bool { return c.fleetsOn(hit, other) > c.fleetsOn(c.shot) })
	},
	// Here the shot that was fired stands as the better one.
	"retry-no-likelier": func(c claim) bool { return c.fleetsOn(c.shot) <= c.fleetsOn(c.better) },
}

// An audit checks the reasons that are given on one board after another.
type audit struct {
	*testing.T
	*evidence
	given map[string]int // by kind
}

func (a audit) fail(format string, args ...any) {
	a.Fatalf("%v, misses %v, hits %v, sunk %v: %s", a.Rules(), a.Misses(), a.Hits(), a.Sunk(), fmt.Sprintf(format, args...))
}

func (a audit) check(why engine.Message, shot, better engine.Cell) {
	if why.Key() == "" {
		return
	}
	a.given[why.Key()]++
	c := claim{a.evidence, shot, better, maps.Collect(why.Values())}
	misnames := func(name string, cell engine.Cell) bool { return c.values[name] != nil && c.cell(name) != cell }
	if misnames("cell", shot) || misnames("better", better) || !checks[why.Key()](c) {
		a.fail("%v against %v: %v", shot, better, why)
	}
}

// review judges a shot at every cell, alone and in a volley, and returns those that are blamed.
func (a audit) review(p *position, best []engine.Cell) (blamed []engine.Cell) {
	for _, cell := range a.Rules().Cells() {
		v := p.judge(cell, best)
		a.check(v.Why(), cell, v.Better)
		if v.Why().String() == "" && a.fleetsOn(v.Better) > a.fleetsOn(cell) {
			a.fail("%v is less likely than %v, with no word of it", cell, v.Better)
		}
		if v.Cost > 0 {
			blamed = append(blamed, cell)
		}
		if v.Cost > 0 && v.Chance > 0 {
			a.check(v.Given(engine.Hit).Why(), cell, v.Better)
		}
	}
	blames, _, _ := JudgeVolley(a.View, a.Rules().Cells())
	for cell, why := range blames {
		a.check(why, cell, cell)
	}
	return blamed
}

// retries tries every cell in place of a blamed shot.
func (a audit) retries(p *position, best []engine.Cell, fired engine.Cell) {
	leastAccepted, mostUnexplained := len(a.fleets)+1, -1
	for _, cell := range a.Rules().Cells() {
		switch v, accepted := p.retry(fired, cell, best); {
		case accepted && cell == fired:
			a.fail("%v is accepted in place of itself", cell)
		case accepted:
			leastAccepted = min(leastAccepted, a.fleetsOn(cell))
			a.check(v.Why(), fired, cell)
		case v.Why().String() == "":
			mostUnexplained = max(mostUnexplained, a.fleetsOn(cell))
		case maps.Collect(v.Why().Values())["better"] != nil:
			a.fail("a refusal gives a better cell away: %s", v.Why().String())
		default:
			a.check(v.Why(), cell, fired)
		}
	}
	if mostUnexplained >= leastAccepted || leastAccepted > len(a.fleets) {
		a.fail("for %v, a cell of %d fleets is refused without a reason, and one of %d accepted", fired, mostUnexplained, leastAccepted)
	}
}

func TestEveryReasonIsBorneOutByTheBoard(t *testing.T) {
	games := 25
	if *slow {
		games = 1000
	}
	a := audit{T: t, given: map[string]int{}}
	for seed := range uint64(games) {
		rng := rand.New(rand.NewPCG(seed, 3))
		for field := engine.RandomFleet(smallRules(rng), rng).Field(); field.Afloat() > 0; {
			a.evidence = gather(field.View())
			p, best, _ := before(a.View, a.Targets()[0])
			if blamed := a.review(&p, best); blamed != nil {
				a.retries(&p, best, blamed[rng.IntN(len(blamed))])
				a.retries(&p, best, slices.MaxFunc(blamed, func(x, y engine.Cell) int { return a.fleetsOn(x) - a.fleetsOn(y) }))
			}
			field.Shoot(must([]bot.Level{bot.Easy, bot.Normal}[rng.IntN(2)].Shot(a.View, rng)).String())
		}
	}
	t.Log(a.given)
	for key := range message.English {
		if kind, _, _ := strings.Cut(key, "-"); slices.Contains([]string{"blame", "excuse", "retry"}, kind) && a.given[key] == 0 {
			t.Error(key, "was never checked")
		}
	}
}

// smallRules returns random rules whose fleets are few enough to list.
func smallRules(rng *rand.Rand) engine.Rules {
	for {
		rows, cols := 4+rng.IntN(4), 4+rng.IntN(4)
		lengths := make([]string, 1+rng.IntN(3+20/(rows*cols)))
		for i := range lengths {
			lengths[i] = fmt.Sprint(1 + rng.IntN(5))
		}
		touch := []string{"apart", "corners", "touching"}[rng.IntN(3)]
		if rules, err := engine.ParseRules(fmt.Sprintf("%dx%d/%s/%s/again", rows, cols, strings.Join(lengths, "-"), touch)); err == nil {
			return rules
		}
	}
}
