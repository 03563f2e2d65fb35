package message

import (
	"maps"
	"sync"
	"weak"
)

// A released struct cannot gain a field, so an engine.Error's message is kept
// in this table, by a weak pointer to the error. Entries whose errors have been
// collected are dropped whenever the table has doubled.
var table struct {
	sync.Mutex
	messages map[pointer]Message
	pruneAt  int
}

// A pointer is a weak.Pointer to any type.
type pointer interface{ collected() bool }

type pointerTo[T any] struct{ weak.Pointer[T] }

func (p pointerTo[T]) collected() bool { return p.Value() == nil }

// Attach keeps a message for as long as its owner lives, and returns the owner.
func Attach[T any](owner *T, m Message) *T {
	const leastPruned = 64
	table.Lock()
	defer table.Unlock()
	if len(table.messages) >= table.pruneAt {
		// A map never gives memory back, so the live entries move to a new one.
		live := map[pointer]Message{}
		maps.DeleteFunc(table.messages, func(p pointer, _ Message) bool { return p.collected() })
		maps.Copy(live, table.messages)
		table.messages, table.pruneAt = live, max(2*len(live), leastPruned)
	}
	table.messages[pointerTo[T]{weak.Make(owner)}] = m
	return owner
}

// Attached returns an owner's message, or else the zero Message.
func Attached[T any](owner *T) Message {
	table.Lock()
	defer table.Unlock()
	return table.messages[pointerTo[T]{weak.Make(owner)}]
}
