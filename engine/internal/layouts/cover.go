package layouts

import "battleship/engine/internal/board"

// A cover is a choice of places that takes in all the hits, each place at least
// one. Every layout extends exactly one cover. With no hits, that is the empty one.
type cover struct {
	places [MaxShips]int16
	ships  int8
	// upTo adds up rough counts of the layouts that extend this cover and those
	// listed before it. A poor count costs time, but biases nothing.
	upTo float64
}

// maxCoverSteps bounds the search for covers. In play there are a few dozen, but
// ten scattered hits can have trillions.
const maxCoverSteps = 150_000

// covers lists the covers that leave each other ship some room, unless there
// are too many.
func (p *Problem) covers() (covers []cover, listed bool) {
	steps := 0
	var c cover
	left := p.ships
	var extend func(free board.Set)
	extend = func(free board.Set) {
		if steps++; steps > maxCoverSteps {
			return
		}
		uncovered := free.And(p.Hits)
		if uncovered.Empty() {
			if ways := waysIfOverlapping(free, &left); ways > 0 {
				c.upTo += ways
				covers = append(covers, c)
			}
			return
		}
		for _, i := range p.through[uncovered.First()] {
			if place := &p.Places[i]; left[place.length] > 0 && free.Contains(place.Cells) {
				c.places[c.ships] = i
				c.ships++
				left[place.length]--
				extend(free.Minus(place.zone))
				left[place.length]++
				c.ships--
			}
		}
	}
	if p.Free.Contains(p.Hits) {
		extend(p.Free)
	}
	if steps > maxCoverSteps {
		return nil, false
	}
	return covers, true
}

// waysIfOverlapping counts the ways to lay ships within free as if they could overlap.
func waysIfOverlapping(free board.Set, left *ShipCounts) float64 {
	ways := 1.0
	for length, count := range left {
		if count > 0 {
			across, down := board.Starts(free, length)
			room := float64(across.Len() + down.Len())
			for alike := range count {
				ways = ways * room / float64(alike+1)
			}
		}
	}
	return ways
}

// after returns the cells and the ships that a cover leaves.
func (p *Problem) after(c *cover) (free board.Set, left ShipCounts) {
	free, left = p.Free, p.ships
	for _, i := range c.places[:c.ships] {
		free = free.Minus(p.Places[i].zone)
		left[p.Places[i].length]--
	}
	return free, left
}
