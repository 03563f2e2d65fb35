package layouts

// Where the hits have too many covers to list, the sampler draws each cover a
// ship at a time, choosing among the places through the first uncovered hit.

// proposal weighs each place against the others through a hit: it is importance
// sampling's proposal distribution. A ship weighs less the more places it has
// elsewhere, and more for each further hit that it takes in, by the inverse of that
// hit's other chances of being covered. Poor weights cost time, but bias nothing.
func (p *Problem) proposal() []float64 {
	var places [MaxLength + 1]float64
	for _, place := range p.Places {
		places[place.length]++
	}
	proposal := make([]float64, len(p.Places))
	for i, place := range p.Places {
		proposal[i] = 1 / places[place.length]
	}
	for hits := p.Hits; !hits.Empty(); hits = hits.Rest() {
		through, chance := p.through[hits.First()], 0.0
		for _, i := range through {
			length := p.Places[i].length
			chance += float64(p.ships[length]) / places[length]
		}
		for _, i := range through {
			proposal[i] /= chance
		}
	}
	return proposal
}

// drawCover returns a cover and the inverse of its chance, or a weight of 0 at a dead end.
func (s *sampler) drawCover() (c cover, weight float64) {
	free, left := s.Free, s.ships
	weight = 1
	for uncovered := s.Hits; !uncovered.Empty(); uncovered = free.And(s.Hits) {
		through := s.through[uncovered.First()]
		s.work += placeWork * int64(len(through))

		var upTo [2 * (1 + 2 + 3 + 4 + MaxLength)]float64 // at most n places of length n lie across a cell, and n down
		total := 0.0
		for n, i := range through {
			if place := &s.Places[i]; free.Contains(place.Cells) {
				total += float64(s.proposal[i] * float64(left[place.length]))
			}
			upTo[n] = total
		}
		if total == 0 {
			return c, 0
		}
		n, roll := 0, s.rng.Float64()*total
		for upTo[n] <= roll && upTo[n] < total {
			n++
		}
		i := through[n]
		place := &s.Places[i]
		weight *= total / (s.proposal[i] * float64(left[place.length]))
		free = free.Minus(place.zone)
		left[place.length]--
		c.places[c.ships] = i
		c.ships++
	}
	return c, weight
}
