package layouts

import (
	"math"
	"math/rand/v2"
	"slices"

	"battleship/engine/internal/board"
)

// The sampler estimates the counts by sequential importance sampling. Each draw
// takes one of the ways to cover the hits, then lays the other ships one at a
// time, longest first, only ever where they fit. That does not make all layouts
// equally likely, so each counts with a weight, the inverse of its chance of
// being drawn. The mean weight estimates the number of layouts.
//
// Three things keep the error small. The covers are all listed where they can
// be, and drawn in proportion to the room that they leave, so no way of
// explaining the hits is overlooked. The choices come from a low-discrepancy
// sequence, which spreads each ship more evenly than chance would. And sampling
// goes on until the weights are worth a fixed number of equal ones.

const (
	// Effective sample sizes: where sampling stops, the least that gives an
	// estimate, and the least that a layout is drawn from. At 5,000, a chance has
	// a standard error of 0.7 points at most.
	targetSampleSize = 22_000
	minSampleSize    = 5000
	minDrawSize      = 20

	roundSize = 2000 // draws

	// In the sweep's units: laying a ship, looking at a place through a hit,
	// and the trial that shows what an estimate would cost.
	shipWork  = 4
	placeWork = 1
	trialWork = 150_000

	// costlySample is how many first sweeps an estimate must cost before a
	// second sweep is worth trying.
	costlySample = 4
)

// increments are the steps of the sequence, one for each ship: the fractional
// parts of the roots of the first primes, out of 2³².
var increments = func() (increments [MaxShips]uint32) {
	for i, prime := range [len(increments)]float64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29} {
		increments[i] = uint32(uint64(math.Sqrt(prime) * (1 << 32)))
	}
	return increments
}()

type sampler struct {
	*Problem
	at       [MaxLength + 1][2][board.Size]int16 // places by length, across or down, and first cell
	covers   []cover                             // nil if there are too many to list
	proposal []float64                           // in that case, each place's weight in drawCover
	rng      *rand.Rand
	shifts   [MaxShips]uint32 // of the sequence in this round

	draws            uint32
	work             int64
	layouts, squares float64   // the sums of the weights and of their squares
	using            []float64 // by place

	keepOne bool
	kept    []int16 // if keepOne is set, one draw chosen in proportion to its weight
}

// newSampler returns nil if it is plain that there is no layout.
func (p *Problem) newSampler() *sampler {
	covers, listed := p.covers()
	if listed && len(covers) == 0 {
		return nil
	}
	s := &sampler{Problem: p, covers: covers, rng: rand.New(rand.NewPCG(1, 1)), using: make([]float64, len(p.Places))}
	for i, place := range p.Places {
		s.at[place.length][board.Direction(place.Cells)/board.Stride][place.Cells.First()] = int16(i)
	}
	if !listed {
		s.proposal = p.proposal()
	}
	return s
}

// run draws until the sample is large enough, or the work in all has reached a limit.
func (s *sampler) run(limit int64) {
	for s.effectiveSize() < targetSampleSize && s.work < limit {
		s.round()
	}
}

// effectiveSize is how many equal weights the sample's are worth.
func (s *sampler) effectiveSize() float64 {
	if s.squares == 0 {
		return 0
	}
	return s.layouts * s.layouts / s.squares
}

// projectedWork is what a large enough sample would cost, at the rate so far.
func (s *sampler) projectedWork() int64 {
	return int64(float64(s.work) * targetSampleSize / max(s.effectiveSize(), 1))
}

func (s *sampler) estimate() Tally {
	for i := range s.using {
		s.using[i] /= float64(s.draws)
	}
	return Tally{Layouts: s.layouts / float64(s.draws), Using: s.using}
}

// round shares its draws among the covers by systematic sampling, in proportion
// to their rough counts. A cover gets the same stretch of every round, so the
// sequence is shifted anew each time: otherwise it could fall in step with the
// rounds, and repeat its choices for that cover.
func (s *sampler) round() {
	for i := range s.shifts {
		s.shifts[i] = s.rng.Uint32()
	}
	if s.covers == nil {
		for range roundSize {
			c, weight := s.drawCover()
			s.extend(&c, weight, 1)
		}
		return
	}
	total, offset := s.covers[len(s.covers)-1].upTo, s.rng.Float64()
	drawn, before := 0, 0.0
	for i := range s.covers {
		c := &s.covers[i]
		if quota := int(float64(c.upTo/total*roundSize) + offset); drawn < quota {
			s.extend(c, total/(c.upTo-before), quota-drawn)
			drawn = quota
		}
		before = c.upTo
	}
	s.work += int64(len(s.covers) / 2)
}

// extend makes some draws from one cover, which has a weight of its own.
func (s *sampler) extend(c *cover, weight float64, draws int) {
	free, left := s.after(c)
	sum := 0.0
	for range draws {
		if s.draws++; weight > 0 {
			sum += s.draw(free, &left, weight)
		}
	}
	for _, place := range c.places[:c.ships] {
		s.using[place] += sum
	}
}

// draw lays the ships left within free. It returns the weight, which starts at
// that of the cover, and is 0 at a dead end.
func (s *sampler) draw(free board.Set, left *ShipCounts, weight float64) float64 {
	var laid [MaxShips]int16
	ships := 0
	orders := 1 // in which the same ships of one length could have been laid
	s.work += shipWork
	for length := MaxLength; length > 0; length-- {
		for alike := int(left[length]); alike > 0; alike-- {
			across, down := board.Starts(free, length)
			acrossCount := across.Len()
			count := acrossCount + down.Len()
			if count == 0 {
				return 0
			}
			n := int(uint64(s.draws*increments[ships]+s.shifts[ships]) * uint64(count) >> 32)
			way := (acrossCount - n - 1) >> 63 & 1 // 0 across, 1 down, without a branch
			place := s.at[length][way][[2]board.Set{across, down}[way].Nth(n-acrossCount*way)]
			free = free.Minus(s.Places[place].zone)
			weight *= float64(count)
			orders *= alike
			laid[ships] = place
			ships++
			s.work += shipWork
		}
	}
	weight /= float64(orders)
	for _, place := range laid[:ships] {
		s.using[place] += weight
	}
	s.layouts += weight
	// The conversion stops a compiler from fusing the product into the sum,
	// which would round differently on some processors.
	s.squares += float64(weight * weight)
	if s.keepOne && s.rng.Float64()*s.layouts < weight {
		s.kept = slices.Clone(laid[:ships])
	}
	return weight
}
