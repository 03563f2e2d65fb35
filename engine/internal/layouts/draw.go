package layouts

import (
	"math/rand/v2"
	"slices"

	"battleship/engine/internal/board"
)

// How many times Draw starts over before it tries the sweep, and after.
const (
	firstTries = 200_000
	lastTries  = 4_000_000
)

// Fits reports whether a problem with no hits has any layout.
func (p *Problem) Fits() bool {
	s := p.newSampler()
	if s == nil {
		return false
	}
	for s.layouts == 0 && s.work < usualEffort.firstSweep {
		s.round()
	}
	if s.layouts > 0 {
		return true
	}
	g, _ := p.graph(unlimited)
	return g.hasLayout()
}

// Draw returns one of the layouts of a problem with no hits, which must have
// one. Its ships are longest first.
//
// Rejection sampling is quick on a roomy board, and a random path through the
// sweep's graph is quick on a crowded one. Both give every layout the same
// chance. Between them lie a few large, crowded fleets for which neither is
// quick. There one of the sampler's draws is kept, in proportion to its weight,
// which is as even as the sampler's estimates are good.
func (p *Problem) Draw(rng *rand.Rand) []board.Set {
	if ships := p.drawByRejection(rng, firstTries); ships != nil {
		return ships
	}
	g, ok := p.graph(usualEffort.lastSweep)
	if ok {
		return p.cellsOf(g.path(rng))
	}
	if ships := p.drawByRejection(rng, lastTries); ships != nil {
		return ships
	}
	s := p.newSampler()
	s.rng, s.keepOne = rng, true
	if s.run(usualEffort.sampling / 2); s.effectiveSize() >= minDrawSize {
		return p.cellsOf(s.kept)
	}
	return p.DrawCounted(rng)
}

// DrawCounted is Draw by the sweep alone, whatever that costs. It takes hits too.
func (p *Problem) DrawCounted(rng *rand.Rand) []board.Set {
	g, _ := p.graph(unlimited)
	return p.cellsOf(g.path(rng))
}

// drawByRejection lays ships at random, and starts over at any clash. After
// some tries it gives up, and returns nil.
func (p *Problem) drawByRejection(rng *rand.Rand, tries int) []board.Set {
	var choices [][]Place // for each ship
	for length := MaxLength; length > 0; length-- {
		places := slices.DeleteFunc(slices.Clone(p.Places), func(place Place) bool { return place.length != length })
		for range p.ships[length] {
			choices = append(choices, places)
		}
	}
	ships := make([]board.Set, 0, len(choices))
	var taken board.Set
	for len(ships) < len(choices) {
		places := choices[len(ships)]
		place := &places[rng.IntN(len(places))]
		if !taken.Intersects(place.Cells) {
			ships, taken = append(ships, place.Cells), taken.Or(place.zone)
			continue
		}
		// Every ship goes back, not just this one. Keeping the others would
		// favour the layouts that leave later ships little room.
		ships, taken = ships[:0], board.Set{}
		if tries--; tries == 0 {
			return nil
		}
	}
	return ships
}

func (p *Problem) cellsOf(places []int16) (ships []board.Set) {
	for length := MaxLength; length > 0; length-- {
		for _, i := range places {
			if p.Places[i].length == length {
				ships = append(ships, p.Places[i].Cells)
			}
		}
	}
	return ships
}

// path returns the places along one of the graph's paths, each equally likely.
// It numbers the paths that lead to a node by the edge that they arrive on, and
// follows a random number back from the last node.
func (g *graph) path(rng *rand.Rand) (places []int16) {
	counts := g.countForward()
	at, remainder := int32(lastNode), 0
	number := rng.Uint64N(counts[g.nodes[lastNode].at])
	for i := len(g.edges) - 1; at != firstNode; i-- {
		e := &g.edges[i]
		if e.to != at || g.sources(e, board.Only(remainder)).Empty() {
			continue
		}
		from, before := g.nodes[e.from], remainder+g.step[e.length]
		if paths := counts[int(from.at)+from.left.Rank(before)]; number >= paths {
			number -= paths
			continue
		}
		if at, remainder = e.from, before; e.length > 0 {
			places = append(places, e.place)
		}
	}
	return places
}
