package coach

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
)

var slow = flag.Bool("slow", false, "also run the checks that take minutes")

// finish returns how many shots Hard needs in all, after some that are given.
func finish(fleet engine.Fleet, given []engine.Cell, seed uint64) (shots float64) {
	field := fleet.Field()
	for n := 0; field.Afloat() > 0; n++ {
		// Each shot has its own seed, so that two games which meet again stay together.
		rng := rand.New(rand.NewPCG(seed, uint64(len(field.View().Targets()))))
		if shots++; n < len(given) {
			field.Shoot(given[n].String())
		} else {
			field.Shoot(must(bot.Hard.Shot(field.View(), rng)).String())
		}
	}
	return shots
}

// anyKind takes the shots that a review blames. The other kinds are taken
// whether they hit or not, which checks the estimates themselves.
const anyKind = "any blame"

// kindOf sorts a blamed shot by the estimate that blamed it.
func kindOf(view engine.View, cell engine.Cell, v Verdict) string {
	p := position{View: view}
	switch {
	case v.Chance == 0:
		return "no chance"
	case p.followsUp(cell):
		return "the wrong way from a hit"
	case p.followsUp(v.Better):
		return "leaving a hit"
	}
	return "a poor search"
}

// The positions come from a player who fires as Normal does, but for one shot
// in three as Easy. Each kind is checked alone on small boards, which are quick.
func TestABlamedShotCostsHardMoreShotsThanTheBetterOne(t *testing.T) {
	check := func(rulesName, kind string, positions int) {
		t.Run(rulesName+"/"+kind, func(t *testing.T) {
			t.Parallel()
			rules := must(engine.ParseRules(rulesName))
			var n, sum, squares, estimates float64
			for seed := uint64(0); int(n) < positions; seed++ {
				if cost, estimate, found := costOfOne(rules, kind, seed); found {
					n, sum, squares, estimates = n+1, sum+cost, squares+cost*cost, estimates+estimate
				}
			}
			mean, stdError := sum/n, math.Sqrt((squares-sum*sum/n)/(n-1)/n)
			if t.Logf("costs %.2f ± %.2f shots, estimated as %.2f", mean, stdError, estimates/n); mean < 2*stdError {
				t.Fail()
			}
		})
	}
	check("5x5/3-2/touching/again", anyKind, 300)
	if !*slow {
		return
	}
	for _, kind := range []string{"no chance", "the wrong way from a hit", "leaving a hit", "a poor search"} {
		check("7x7/3-3-2-2/apart/again", kind, 2000)
		check("6x6/4-3-2/touching/again", kind, 2000)
	}
	check("7x7/3-3-2-1-1/apart/again", "a poor search", 4000)
	check("classic", anyKind, 600)
	check("five-ships", anyKind, 600)
}

// costOfOne plays a game, picks one of its blamed shots of a kind, and has
// Hard finish from there twice.
func costOfOne(rules engine.Rules, kind string, seed uint64) (cost, estimate float64, found bool) {
	rng := rand.New(rand.NewPCG(seed, 1))
	fleet := engine.RandomFleet(rules, rng)
	var shots []engine.Cell
	var views []engine.View
	var outcomes []engine.Outcome
	for field := fleet.Field(); field.Afloat() > 0; {
		level := []bot.Level{bot.Easy, bot.Normal, bot.Normal}[rng.IntN(3)]
		views, shots = append(views, field.View()), append(shots, must(level.Shot(field.View(), rng)))
		outcomes = append(outcomes, must(field.Shoot(shots[len(shots)-1].String())).Outcome)
	}
	// The shot is picked from the start, as what comes after it depends on the hidden fleet.
	for n := rng.IntN(len(rules.Cells()) / 2); n < len(shots); n++ {
		v := judge(views[n], shots[n])
		if kind == anyKind {
			v = v.Given(outcomes[n])
		}
		if v.Cost > 0 && (kind == anyKind || kind == kindOf(views[n], shots[n], v)) {
			return finish(fleet, shots[:n+1], seed) - finish(fleet, append(shots[:n:n], v.Better), seed), v.Cost, true
		}
	}
	return 0, 0, false
}
