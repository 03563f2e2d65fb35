package duel

import (
	"battleship/engine/game"
	"battleship/engine/internal/link"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
)

// A Series is a first duel and the rematches that follow it. Its two players
// keep their seats, whoever hosts and whatever names they give: seat 0 hosted
// the first duel.
type Series struct {
	ID    uint32
	Host  int // the seat that hosts this duel
	Score Score
}

// A Score counts the duels that each seat has hosted. Only a host ends a duel,
// so two duels that are played at once never add to the same Tally.
type Score [2]Tally

// A Tally is how a host's invitations have ended: won, lost, or withdrawn for the other seat's.
type Tally [3]int

// maxTally is the largest number in a Tally.
const maxTally = 1<<(1<<sizeBits-1) - 1

// IsRematch reports whether the duel's links carry a series.
func (d Duel) IsRematch() bool { return d.rematch }

// Series returns the duel's series, with the score as the sender of its latest
// link knew it. A first duel has no score, and takes its ID from the reply,
// since each guest who answers one invitation begins another series.
func (d Duel) Series() Series {
	if !d.rematch && d.stage > Invitation {
		return Series{ID: link.Checksum([]byte(d.At(Reply).Code()))}
	}
	return Series{d.seriesID, d.hostSeat, d.scores[d.stage]}
}

// Rematch makes an invitation the next of a series.
func (d Duel) Rematch(s Series) (Duel, error) {
	if d.stage != Invitation || s.Host < 0 || s.Host > 1 {
		return Duel{}, errSeries()
	}
	d.rematch, d.seriesID, d.hostSeat = true, s.ID, s.Host
	return d.WithScore(s.Score)
}

// WithScore sets the score that a rematch's latest link carries.
func (d Duel) WithScore(score Score) (Duel, error) {
	for _, tally := range score {
		if !d.rematch || min(tally[0], tally[1], tally[2]) < 0 || max(tally[0], tally[1], tally[2]) > maxTally {
			return Duel{}, errSeries()
		}
	}
	d.scores[d.stage] = score
	return d, nil
}

// WithLast adds the result of the duel before to the invitation of a rematch,
// for a guest who has not had it. Later links leave it out, and so does At.
func (d Duel) WithLast(result Duel) (Duel, error) {
	if !d.rematch || d.stage != Invitation || result.stage != Result {
		return Duel{}, errSeries()
	}
	d.last = &result
	return d, nil
}

// Last returns the result that WithLast added, if any.
func (d Duel) Last() (result Duel, ok bool) {
	if d.last == nil {
		return Duel{}, false
	}
	return *d.last, true
}

func errSeries() error { return refusal.New(game.ErrBadSetup, message.New("link-damaged")) }
