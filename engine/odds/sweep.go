package odds

import (
	"slices"

	"battleship/engine/internal/board"
)

// The sweep counts layouts without listing them. It decides cells in reading
// order: the first undecided cell is either water or the first cell of a ship,
// which decides that ship's whole zone. What can follow depends only on which
// cells are undecided and which ships are left, so all the beginnings that
// agree on those are counted together.
//
// A node stands for one set of undecided cells, and keeps a count for each
// muster of ships left that can occur there. An edge is one decision. A layout
// is then a path from the first node, with every ship left, to the last, with
// none. Counting paths forward to each node, and backward from it, gives for
// every edge the layouts that use it: the product of the two.

// sweepBudget is the work that Of allows a sweep. An edge costs edgeWork, and
// one more for each muster that takes it.
const (
	sweepBudget = 1_000_000
	edgeWork    = 12
)

// Musters are numbered in mixed radix, so that placing a ship subtracts a
// constant and a set of them is a bitboard: there are at most 120.
type musters struct {
	step [maxLength + 1]int       // what a ship of each length counts for
	with [maxLength + 1]board.Set // the musters that have one; for length 0, all
	full int
}

func numberMusters(afloat muster) (m musters) {
	count := 1
	for length := 1; length <= maxLength; length++ {
		if afloat[length] > 0 {
			m.step[length] = count
			count *= int(afloat[length]) + 1
		}
	}
	for n := range count {
		for length, step := range m.step {
			if length == 0 || step > 0 && n/step%(int(afloat[length])+1) > 0 {
				m.with[length] = m.with[length].Or(board.Only(n))
			}
		}
	}
	m.full = count - 1
	return m
}

type node struct {
	free board.Set // undecided cells
	left board.Set // musters
	next int32     // the next node that has the same first cell, or 0
	at   int32     // where its counts begin, one for each muster in left
}

type edge struct {
	from, to int32
	place    int16
	length   int8 // of the ship placed, or 0 for water
}

// The node with nothing undecided is made first, so that 0 can also mean "no
// node" among the others.
const lastNode, firstNode = 0, 1

type graph struct {
	musters
	nodes   []node
	edges   []edge                // a node's are together, after all that lead to it
	table   []int32               // the nodes by their cells, with open addressing
	waiting [board.Size + 1]int32 // the head of the list of nodes for each first cell
}

// sweep counts the layouts, unless that would take more work than the budget.
func (p *problem) sweep(budget int64) (tally, bool) {
	t := tally{using: make([]float64, len(p.places))}
	if len(p.places) == 0 {
		t.layouts = 1
		return t, true
	}
	g := &graph{musters: numberMusters(p.afloat), nodes: make([]node, 1, 256), table: make([]int32, 1024)}
	if !g.build(p, budget) {
		return t, false
	}
	g.table = nil
	if counts := g.prune(); counts != nil {
		g.countForward(counts)
		t.layouts = float64(counts[g.nodes[lastNode].at])
		g.countBackward(counts, t.using)
	}
	return t, true
}

func (g *graph) build(p *problem, budget int64) bool {
	var starting [board.Size][]int16
	for i, place := range p.places {
		starting[place.cells.First()] = append(starting[place.cells.First()], int16(i))
	}
	// useful[cell] is what the places that start there or later can cover.
	// Deciding the other cells at once lets more nodes merge.
	var useful [board.Size + 1]board.Set
	for cell := board.Size - 1; cell >= 0; cell-- {
		useful[cell] = useful[cell+1]
		for _, i := range starting[cell] {
			useful[cell] = useful[cell].Or(p.places[i].cells)
		}
	}

	var work int64
	link := func(e edge, free, left board.Set) {
		hits := free.And(p.hits)
		if left == board.Only(0) {
			free = board.Set{} // no ship is left, so the rest is water
		}
		free = free.And(useful[free.First()])
		if free.Holds(hits) {
			e.to = g.reach(free, left)
			if len(g.edges) == cap(g.edges) {
				g.edges = slices.Grow(g.edges, len(g.edges)+256)
			}
			g.edges = append(g.edges, e)
			work += int64(edgeWork + left.Len())
		}
	}

	g.reach(p.free, board.Only(g.full))
	for todo := p.free; !todo.Empty(); todo = todo.Rest() {
		cell := todo.First()
		for from := g.waiting[cell]; from != 0; from = g.nodes[from].next {
			free, left := g.nodes[from].free, g.nodes[from].left
			if !p.hits.Has(cell) {
				link(edge{from: from}, free.Rest(), left)
			}
			for _, i := range starting[cell] {
				place := &p.places[i]
				if able := left.And(g.with[place.length]); !able.Empty() && free.Holds(place.cells) {
					link(edge{from, 0, i, int8(place.length)}, free.Minus(place.zone), able.Down(g.step[place.length]))
				}
			}
		}
		// A sweep that spends well ahead of its progress will not finish,
		// and stopping it now leaves more time for sampling.
		if pace := budget / int64(p.free.Len()+10); work > pace*int64(p.free.Rank(cell)+11) {
			return false
		}
	}
	return true
}

// reach adds musters to the node for some undecided cells, making it if need be.
func (g *graph) reach(free, left board.Set) int32 {
	id := int32(lastNode)
	if !free.Empty() {
		slot := g.slot(free)
		if id = *slot; id == 0 {
			id = int32(len(g.nodes))
			*slot = id
			if len(g.nodes) == cap(g.nodes) {
				g.grow()
				*g.slot(free) = id
			}
			g.nodes = append(g.nodes, node{free: free, next: g.waiting[free.First()]})
			g.waiting[free.First()] = id
		}
	}
	g.nodes[id].left = g.nodes[id].left.Or(left)
	return id
}

// slot returns where the table has, or would have, the node for some cells.
func (g *graph) slot(free board.Set) *int32 {
	for i := free.Hash(); ; i++ {
		slot := &g.table[i&uint32(len(g.table)-1)]
		if *slot == 0 || g.nodes[*slot].free == free {
			return slot
		}
	}
}

// grow doubles the room for nodes, and keeps the table at most a quarter full.
func (g *graph) grow() {
	g.nodes = append(make([]node, 0, 2*cap(g.nodes)), g.nodes...)
	g.table = make([]int32, 2*len(g.table))
	for id := firstNode; id < len(g.nodes); id++ {
		*g.slot(g.nodes[id].free) = int32(id)
	}
}

// prune drops the musters that are on no whole path, and returns room for the
// counts of the rest, or nil if there is no layout.
func (g *graph) prune() []uint64 {
	live := make([]board.Set, len(g.nodes))
	live[lastNode] = g.nodes[lastNode].left.And(board.Only(0))
	for i := len(g.edges) - 1; i >= 0; i-- {
		e := &g.edges[i]
		live[e.from] = live[e.from].Or(g.taking(e, live[e.to]))
	}
	if live[firstNode].Empty() {
		return nil
	}
	size := 0
	for id := range g.nodes {
		g.nodes[id].left, g.nodes[id].at = live[id], int32(size)
		size += live[id].Len()
	}
	return make([]uint64, size)
}

// taking returns the musters that an edge turns into one of those in after.
func (g *graph) taking(e *edge, after board.Set) board.Set {
	return after.Up(g.step[e.length]).And(g.with[e.length]).And(g.nodes[e.from].left)
}

// countForward fills counts with the number of paths that lead to each muster.
func (g *graph) countForward(counts []uint64) {
	counts[g.nodes[firstNode].at] = 1
	for i := range g.edges {
		e := &g.edges[i]
		from, to, step := g.nodes[e.from], g.nodes[e.to], g.step[e.length]
		for s := g.taking(e, to.left); !s.Empty(); s = s.Rest() {
			n := s.First()
			counts[int(to.at)+to.left.Rank(n-step)] += counts[int(from.at)+from.left.Rank(n)]
		}
	}
}

// countBackward adds up the layouts that use each place. Once it has been
// through a node's edges, it overwrites the node's counts with the number of
// paths that lead on from there.
func (g *graph) countBackward(counts []uint64, places []float64) {
	var onward [board.Size]uint64
	counts[g.nodes[lastNode].at] = 1
	for i := len(g.edges) - 1; i >= 0; i-- {
		e := &g.edges[i]
		from, to, step := g.nodes[e.from], g.nodes[e.to], g.step[e.length]
		var using uint64
		for s := g.taking(e, to.left); !s.Empty(); s = s.Rest() {
			n := s.First()
			rank, paths := from.left.Rank(n), counts[int(to.at)+to.left.Rank(n-step)]
			onward[rank] += paths
			using += paths * counts[int(from.at)+rank]
		}
		if e.length > 0 {
			places[e.place] += float64(using)
		}
		if i == 0 || g.edges[i-1].from != e.from {
			for rank := range from.left.Len() {
				counts[int(from.at)+rank], onward[rank] = onward[rank], 0
			}
		}
	}
}
