package helper

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
)

var slow = flag.Bool("slow", false, "play more games")

// A player writes marks down, and answers the helper's questions as the page lets them.
type player struct {
	rules   engine.Rules
	lines   []string
	written map[engine.Cell]string // each cell's mark, as far as the helper took it
	told    map[string]int         // by cell, the length that the opponent gave for a sinking
}

// mark writes one mark, unless the helper refuses it or takes it for another cell's.
func (p *player) mark(cell engine.Cell, word string) {
	entry, err := must(Read(p.rules, p.lines)).Enter(cell.String() + " " + word)
	if err != nil || !slices.Contains(must(readMark(p.rules, entry.Lines[0])).ship.Cells(), cell) {
		return
	}
	p.lines, p.written[cell] = append(p.lines, entry.Lines...), word
	if entry.Lengths != nil {
		asked, _, _ := strings.Cut(p.lines[len(p.lines)-1], " ")
		if length := p.told[asked]; slices.Contains(entry.Lengths, length) {
			p.lines[len(p.lines)-1] = fmt.Sprint(asked, " sunk ", length)
		}
	}
}

// advice is all that the helper shows, once it has been given every length that the opponent told.
func (p *player) advice() (string, error) {
	lines := slices.Clip(p.lines)
	for cell, length := range p.told {
		lines = append(lines, fmt.Sprint(cell, " sunk ", length))
	}
	o, view, wrecks, err := must(Read(p.rules, lines)).Odds()
	var ships []string
	for _, ship := range view.Sunk() {
		ships = append(ships, ship.String())
	}
	for _, wreck := range wrecks {
		ships = append(ships, fmt.Sprint(wreck))
	}
	slices.Sort(ships)
	return fmt.Sprint(view.Misses(), view.Hits(), ships, o), err
}

func TestCorrectedSlipsLeaveTheBoardOfAGameWithNone(t *testing.T) {
	games := 80
	if *slow {
		games = 3000
	}
	allRules := []string{"5x5/4-3-3-2/touching/again", "6x6/4-3-2-1/touching/again", "6x6/3-2-2-1/corners/again", "6x6/3-2-2-1-1/apart/again"}
	for seed := range games {
		rng, rules := rand.New(rand.NewPCG(uint64(seed), 4)), must(engine.ParseRules(allRules[seed%len(allRules)]))
		field, cells, told := engine.RandomFleet(rules, rng).Field(), rules.Cells(), map[string]int{}
		careful, careless := player{rules, nil, map[engine.Cell]string{}, told}, player{rules, nil, map[engine.Cell]string{}, told}
		rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		anyCell := func() engine.Cell { return cells[rng.IntN(len(cells))] }
		correct := func(cell engine.Cell) (wasWrong bool) {
			right, written := cmp.Or(careful.written[cell], "clear"), cmp.Or(careless.written[cell], "clear")
			if written != right {
				careless.mark(cell, right)
			}
			return written != right
		}

		for _, cell := range cells[:10+rng.IntN(len(cells)-9)] {
			result := must(field.Shoot(cell.String()))
			word := result.Outcome.String()
			if sides, _ := rules.MayTouch(); sides && result.Ship != nil && rng.IntN(2) == 0 {
				told[cell.String()] = result.Ship.Len()
			}
			if careful.mark(cell, word); careful.written[cell] != word {
				t.Fatalf("seed %d: %v does not take %v %s", seed, careful.lines, cell, word)
			}
			switch rng.IntN(12) {
			case 0: // forgotten
			case 1:
				careless.mark(cell, []string{"miss", "hit", "sunk"}[rng.IntN(3)])
			case 2:
				if other := anyCell(); careless.written[other] == "" {
					careless.mark(other, word)
				}
			default:
				correct(cell)
			}
			correct(anyCell())
		}
		// A sinking may be refused until other marks are right, so it can take several rounds.
		for round, wrong := 0, true; wrong; round++ {
			if wrong = false; round > 10 {
				t.Fatalf("seed %d: %v cannot be corrected to %v", seed, careless.lines, careful.lines)
			}
			for _, i := range rng.Perm(len(cells)) {
				wrong = correct(cells[i]) || wrong
			}
		}

		want := must(careful.advice())
		if got, err := careless.advice(); got != want {
			t.Fatalf("seed %d: %v gives\n%s, error %v, but %v gives\n%s", seed, careless.lines, got, err, careful.lines, want)
		}
	}
}
