package odds

import (
	"math"

	"battleship/engine/internal/board"
)

// The sampler estimates the counts by sequential importance sampling. Each draw
// takes one of the ways to cover the hits, then lays the other ships one at a
// time, longest first, only ever where they fit. That does not make all layouts
// equally likely, so each counts with a weight, the inverse of its chance of
// being drawn. The mean weight estimates the number of layouts.
//
// Three things keep the error small. The covers are all listed, and drawn in
// proportion to the room that they leave, so no way of explaining the hits is
// overlooked. The choices come from a low-discrepancy sequence, which spreads
// each ship more evenly than chance would. And sampling goes on until the
// weights are worth a fixed number of equal ones.

const (
	enough    = 22_000 // effective sample size
	roundSize = 2000
	maxRounds = 300
)

// strides are the steps of the sequence, one for each ship of the largest
// fleet: the fractional parts of the roots of the first primes, out of 2³².
var strides = func() (strides [10]uint32) {
	for i, prime := range [len(strides)]float64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29} {
		strides[i] = uint32(uint64(math.Sqrt(prime) * (1 << 32)))
	}
	return strides
}()

type sampler struct {
	*problem
	tally
	at      [maxLength + 1][2][board.Size]int16 // places by length, across or down, and first cell
	draws   uint32
	squares float64 // of the weights
}

// sample estimates the counts, unless too few draws succeed to trust them.
func (p *problem) sample(covers []cover, rounds uint32) (tally, bool) {
	s := &sampler{problem: p, tally: tally{using: make([]float64, len(p.places))}}
	for i, place := range p.places {
		s.at[place.length][board.Step(place.cells)/board.Stride][place.cells.First()] = int16(i)
	}
	for round := range rounds {
		s.round(covers, (float64(round*strides[0])+0.5)/(1<<32))
		if s.layouts*s.layouts > enough*s.squares {
			for i := range s.using {
				s.using[i] /= float64(s.draws)
			}
			s.layouts /= float64(s.draws)
			return s.tally, true
		}
	}
	return tally{}, false
}

// round draws covers at even steps through their guesses, the first of them
// offset by a fraction of a step.
func (s *sampler) round(covers []cover, offset float64) {
	total := covers[len(covers)-1].upTo
	drawn, before := 0, 0.0
	for i := range covers {
		c := &covers[i]
		if due := int(float64(c.upTo/total*roundSize) + offset); drawn < due {
			free, left := s.after(c)
			sum := 0.0
			for ; drawn < due; drawn++ {
				sum += s.draw(free, &left, total/(c.upTo-before))
			}
			for _, place := range c.places[:c.ships] {
				s.using[place] += sum
			}
			s.layouts += sum
		}
		before = c.upTo
	}
}

// draw lays the ships left within free. It returns the weight, which starts at
// that of the cover, and is 0 at a dead end.
func (s *sampler) draw(free board.Set, left *muster, weight float64) float64 {
	s.draws++
	var laid [len(strides)]int16
	ships := 0
	orders := 1 // in which the same ships of one length could have been laid
	for length := maxLength; length > 0; length-- {
		for alike := int(left[length]); alike > 0; alike-- {
			across, down := board.Starts(free, length)
			wide := across.Len()
			count := wide + down.Len()
			if count == 0 {
				return 0
			}
			n := int(uint64(s.draws*strides[ships]) * uint64(count) >> 32)
			way := (wide - n - 1) >> 63 & 1 // 0 across, 1 down, without a branch
			place := s.at[length][way][[2]board.Set{across, down}[way].Nth(n-wide*way)]
			free = free.Minus(s.places[place].zone)
			weight *= float64(count)
			orders *= alike
			laid[ships] = place
			ships++
		}
	}
	weight /= float64(orders)
	for _, place := range laid[:ships] {
		s.using[place] += weight
	}
	// The conversion stops a compiler from fusing the product into the sum,
	// which would round differently on some processors.
	s.squares += float64(weight * weight)
	return weight
}
