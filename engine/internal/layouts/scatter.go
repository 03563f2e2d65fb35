package layouts

// Where the hits have too many covers to list, the sampler draws each cover a
// ship at a time, choosing among the places through the first open hit.

// appeal guesses how much each place is worth beside the others through a hit.
// A ship is worth less the more places it has elsewhere, and more for each
// further hit that it takes in, by the inverse of that hit's other chances of
// being covered. A poor guess costs time, but biases nothing.
func (p *Problem) appeal() []float64 {
	var places [MaxLength + 1]float64
	for _, place := range p.Places {
		places[place.length]++
	}
	appeal := make([]float64, len(p.Places))
	for i, place := range p.Places {
		appeal[i] = 1 / places[place.length]
	}
	for hits := p.Hits; !hits.Empty(); hits = hits.Rest() {
		through, chance := p.through[hits.First()], 0.0
		for _, i := range through {
			length := p.Places[i].length
			chance += float64(p.ships[length]) / places[length]
		}
		for _, i := range through {
			appeal[i] /= chance
		}
	}
	return appeal
}

// drawCover returns a cover and the inverse of its chance, or a weight of 0 at a dead end.
func (s *sampler) drawCover() (c cover, weight float64) {
	free, left := s.Free, s.ships
	weight = 1
	for open := s.Hits; !open.Empty(); open = free.And(s.Hits) {
		through := s.through[open.First()]
		s.work += placeWork * int64(len(through))

		var upTo [2 * (1 + 2 + 3 + 4 + MaxLength)]float64 // a cell is in at most two places of each length for each of their cells
		total := 0.0
		for n, i := range through {
			if place := &s.Places[i]; free.Holds(place.Cells) {
				total += float64(s.appeal[i] * float64(left[place.length]))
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
		weight *= total / (s.appeal[i] * float64(left[place.length]))
		free = free.Minus(place.zone)
		left[place.length]--
		c.places[c.ships] = i
		c.ships++
	}
	return c, weight
}
