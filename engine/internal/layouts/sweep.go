package layouts

import (
	"slices"

	"battleship/engine/internal/board"
)

// The sweep counts layouts by dynamic programming, without listing them. It
// decides cells in reading order: the first undecided cell is either water or
// the first cell of a ship, which decides that ship's whole zone. What can follow
// depends only on which cells are undecided and which ships are left, so all the
// partial layouts that agree on those are counted together.
//
// A node stands for one set of undecided cells, and keeps a count for each
// remainder that can occur there: a remainder is how many ships of each length
// are still to be laid. An edge is one decision. A layout is then a path from
// the first node, with every ship left, to the last, with none. Counting paths
// forward to each node, and backward from it, gives for every edge the layouts
// that use it: the product of the two.
//
// A remainder is dropped as soon as the undecided cells have too little room for
// it, which is what keeps the graph of a crowded board small.

// The unit of work is one remainder taking one edge. An edge costs edgeWork more.
const edgeWork = 12

// A state is what a node stands for.
type state struct {
	free        board.Set // undecided cells
	omittedLeft int8      // how many ships are left of the length that remainders omit
}

type node struct {
	state
	left board.Set // remainders
	next int32     // the next node that has the same first cell, or 0
	at   int32     // where its counts begin, one for each remainder in left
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
	remainders
	nodes   []node
	edges   []edge                // a node's are together, after all that lead to it
	table   []int32               // the nodes by their cells, with open addressing
	waiting [board.Size + 1]int32 // the head of the list of nodes for each first cell
}

// CountWithin counts the layouts, unless that would take more work than the budget.
func (p *Problem) CountWithin(budget int64) (Tally, bool) {
	t := p.noLayouts()
	if p.ships == (ShipCounts{}) && p.Hits.Empty() {
		t.Layouts = 1
		return t, true
	}
	g, ok := p.graph(budget)
	if ok && g.hasLayout() {
		counts := g.countForward()
		t.Layouts = float64(counts[g.nodes[lastNode].at])
		g.countBackward(counts, t.Using)
	}
	return t, ok
}

// graph builds the graph, unless that would take more work than the budget.
func (p *Problem) graph(budget int64) (*graph, bool) {
	g := &graph{remainders: numberRemainders(p.board, p.ships), nodes: make([]node, 1, 256), table: make([]int32, 1024)}
	ok := !p.Free.Contains(p.Hits) || p.Free.Empty() || g.build(p, budget)
	g.table = nil
	return g, ok
}

func (g *graph) hasLayout() bool { return g.nodes[lastNode].left.Has(0) }

func (g *graph) build(p *Problem, budget int64) bool {
	var starting [board.Size][]int16
	for i, place := range p.Places {
		starting[place.Cells.First()] = append(starting[place.Cells.First()], int16(i))
	}
	// useful[cell] is what the places that start there or later can cover.
	// Deciding the other cells at once lets more nodes merge.
	var useful [board.Size + 1]board.Set
	for cell := board.Size - 1; cell >= 0; cell-- {
		useful[cell] = useful[cell+1]
		for _, i := range starting[cell] {
			useful[cell] = useful[cell].Or(p.Places[i].Cells)
		}
	}

	var work int64
	addEdge := func(e edge, to state, left board.Set) {
		hits := to.free.And(p.Hits)
		if left == board.Only(0) && to.omittedLeft == 0 {
			to.free = board.Set{} // no ship is left, so the rest is water
		}
		to.free = to.free.And(useful[to.free.First()])
		room := p.board.Room(to.free) - int(to.omittedLeft)*p.board.Need(g.omitted)
		if room < 0 || !to.free.Contains(hits) {
			return
		}
		if left = left.And(g.fitting[room]); !left.Empty() {
			e.to = g.reach(to, left)
			if len(g.edges) == cap(g.edges) {
				g.edges = slices.Grow(g.edges, len(g.edges)+256)
			}
			g.edges = append(g.edges, e)
			work += int64(edgeWork + left.Len())
		}
	}

	g.reach(state{p.Free, p.ships[g.omitted]}, board.Only(g.full))
	for todo := p.Free; !todo.Empty(); todo = todo.Rest() {
		cell := todo.First()
		for from := g.waiting[cell]; from != 0; from = g.nodes[from].next {
			now, left := g.nodes[from].state, g.nodes[from].left
			if !p.Hits.Has(cell) {
				addEdge(edge{from: from}, state{now.free.Rest(), now.omittedLeft}, left)
			}
			for _, i := range starting[cell] {
				place := &p.Places[i]
				next := state{now.free.Minus(place.zone), now.omittedLeft}
				if place.length == g.omitted {
					next.omittedLeft--
				}
				if withShip := left.And(g.with[place.length]); !withShip.Empty() && next.omittedLeft >= 0 && now.free.Contains(place.Cells) {
					addEdge(edge{from, 0, i, int8(place.length)}, next, withShip.Rsh(g.step[place.length]))
				}
			}
		}
		// Nearly all the work lies in the first two thirds of the cells. A sweep
		// that spends ahead of that will not finish, and stopping it now leaves
		// more time for sampling.
		if pace := budget / int64(2*p.Free.Len()/3+5); work > min(budget, pace*int64(p.Free.Rank(cell)+6)) {
			return false
		}
	}
	return true
}

// reach adds remainders to the node for a state, making it if need be.
func (g *graph) reach(to state, left board.Set) int32 {
	id := int32(lastNode)
	if !to.free.Empty() {
		slot := g.slot(to)
		if id = *slot; id == 0 {
			id = int32(len(g.nodes))
			*slot = id
			if len(g.nodes) == cap(g.nodes) {
				g.grow()
				*g.slot(to) = id
			}
			g.nodes = append(g.nodes, node{state: to, next: g.waiting[to.free.First()]})
			g.waiting[to.free.First()] = id
		}
	}
	g.nodes[id].left = g.nodes[id].left.Or(left)
	return id
}

// slot returns where the table has, or would have, the node for a state.
func (g *graph) slot(s state) *int32 {
	for i := s.free.Hash() + uint32(s.omittedLeft); ; i++ {
		slot := &g.table[i&uint32(len(g.table)-1)]
		if *slot == 0 || g.nodes[*slot].state == s {
			return slot
		}
	}
}

// grow doubles the room for nodes, and keeps the table at most a quarter full.
func (g *graph) grow() {
	g.nodes = append(make([]node, 0, 2*cap(g.nodes)), g.nodes...)
	g.table = make([]int32, 2*len(g.table))
	for id := firstNode; id < len(g.nodes); id++ {
		*g.slot(g.nodes[id].state) = int32(id)
	}
}

// prune drops the remainders that are on no whole path, and returns room for the
// counts of the rest.
func (g *graph) prune() []uint64 {
	live := make([]board.Set, len(g.nodes))
	live[lastNode] = g.nodes[lastNode].left.And(board.Only(0))
	for i := len(g.edges) - 1; i >= 0; i-- {
		e := &g.edges[i]
		live[e.from] = live[e.from].Or(g.sources(e, live[e.to]))
	}
	size := 0
	for id := range g.nodes {
		g.nodes[id].left, g.nodes[id].at = live[id], int32(size)
		size += live[id].Len()
	}
	return make([]uint64, size)
}

// sources returns the remainders that an edge turns into one of those in after.
func (g *graph) sources(e *edge, after board.Set) board.Set {
	return after.Lsh(g.step[e.length]).And(g.with[e.length]).And(g.nodes[e.from].left)
}

// countForward returns the number of paths that lead to each remainder of each node.
func (g *graph) countForward() []uint64 {
	counts := g.prune()
	counts[g.nodes[firstNode].at] = 1
	for i := range g.edges {
		e := &g.edges[i]
		from, to, step := g.nodes[e.from], g.nodes[e.to], g.step[e.length]
		for s := g.sources(e, to.left); !s.Empty(); s = s.Rest() {
			n := s.First()
			counts[int(to.at)+to.left.Rank(n-step)] += counts[int(from.at)+from.left.Rank(n)]
		}
	}
	return counts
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
		for s := g.sources(e, to.left); !s.Empty(); s = s.Rest() {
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
