package odds

import "battleship/engine/internal/board"

// A cover is a choice of places that takes in all the hits, each place at least
// one. Every layout extends exactly one cover. With no hits, that is the empty one.
type cover struct {
	// No fleet has over six ships that can be hit and stay afloat. That also
	// keeps the covers to about a million, and in play there are a few dozen.
	places [6]int16
	ships  int8
	// upTo adds up guesses at how many layouts extend this cover and those
	// listed before it. A poor guess costs time, but biases nothing.
	upTo float64
}

// covers lists the covers that leave each other ship some room.
func (p *problem) covers() (covers []cover) {
	var c cover
	left := p.afloat
	var extend func(free board.Set)
	extend = func(free board.Set) {
		open := free.And(p.hits)
		if open.Empty() {
			if guess := guess(free, &left); guess > 0 {
				c.upTo += guess
				covers = append(covers, c)
			}
			return
		}
		for _, i := range p.through[open.First()] {
			if place := &p.places[i]; left[place.length] > 0 && free.Holds(place.cells) {
				c.places[c.ships] = i
				c.ships++
				left[place.length]--
				extend(free.Minus(place.zone))
				left[place.length]++
				c.ships--
			}
		}
	}
	extend(p.free)
	return covers
}

// guess counts the ways to lay ships within free as if they could overlap.
func guess(free board.Set, left *muster) float64 {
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
func (p *problem) after(c *cover) (free board.Set, left muster) {
	free, left = p.free, p.afloat
	for _, i := range c.places[:c.ships] {
		free = free.Minus(p.places[i].zone)
		left[p.places[i].length]--
	}
	return free, left
}
