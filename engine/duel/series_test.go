package duel

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"battleship/engine/bot"
	"battleship/engine/game"
	"battleship/engine/internal/link"
)

func (d Duel) seriesSummary() string {
	summary := fmt.Sprint(d.Series(), "; ", d.summary())
	if last, ok := d.Last(); ok {
		summary += "; after " + last.Code()
	}
	return summary
}

func TestEachLinkOfARematchCarriesItsSendersScore(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	fleets := randomFleets("8x8", rng)
	first := play("Ana", fleets, bot.Normal, bot.Normal, rng)
	series := Series{first.Series().ID, 1, Score{{1, 0, 0}}}
	invitation := must(must(Invite("Sam", fleets[0])).Rematch(series))
	carrying := must(Parse(must(invitation.WithLast(first)).Code()))
	if last, _ := carrying.Last(); last.Code() != first.Code() || carrying.At(Invitation).Code() != invitation.Code() {
		t.Error(carrying.seriesSummary())
	}

	final := Score{{1, 0, 2}, {0, 300, 0}}
	result := must(Parse(must(playOn(carrying, "", fleets, bot.Normal, bot.Normal, rng).WithScore(final)).Code()))
	if result.Series().Score != final || result.At(Reply).Series() != series || result.At(Invitation).Code() != invitation.Code() {
		t.Error(result.seriesSummary())
	}
	if !link.IsNewer(result.Code(), duelHead) || link.IsNewer(first.Code(), duelHead) {
		t.Error("a reader of version 1 must take a rematch, and only a rematch, for newer")
	}
}

func TestEachReplyToAFirstInvitationBeginsItsOwnSeries(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	fleets := randomFleets("8x8", rng)
	invitation := must(Invite("Ana", fleets[0]))
	one, other := playOn(invitation, "", fleets, bot.Normal, bot.Normal, rng), playOn(invitation, "", fleets, bot.Normal, bot.Normal, rng)
	if one.Series() == other.Series() || one.Series() != one.At(Reply).Series() {
		t.Error(one.Series(), other.Series())
	}
}

func TestTheLongestRematchIsUnder700LettersAndDigits(t *testing.T) {
	name, most := strings.Repeat("艦", 16), Tally{maxTally, maxTally, maxTally}
	fleets := randomFleets("10x10/4-3-3-2-2-2-1-1-1-1/apart/alternate", rand.New(rand.NewPCG(2, 2)))
	invitation := must(must(Invite(name, fleets[0])).Rematch(Series{1<<32 - 1, 1, Score{most, most}}))
	result := playOn(invitation, name, fleets, worstPlayer{fleets[1]}, worstPlayer{fleets[0]}, nil)
	if code := must(Parse(must(invitation.WithLast(result)).Code())).Code(); len(code) >= 700 {
		t.Error(len(code))
	}
}

func TestASeriesThatALinkCannotHoldIsRefused(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	first := play("Ana", randomFleets("8x8", rng), bot.Normal, bot.Normal, rng)
	invitation := first.At(Invitation)
	for i, try := range []func() (Duel, error){
		func() (Duel, error) { return first.Rematch(Series{}) },
		func() (Duel, error) { return first.WithScore(Score{}) },
		func() (Duel, error) { return invitation.Rematch(Series{Host: 2}) },
		func() (Duel, error) { return invitation.Rematch(Series{Score: Score{{maxTally + 1}}}) },
		func() (Duel, error) { return invitation.Rematch(Series{Score: Score{{}, {0, -1}}}) },
		func() (Duel, error) { return must(invitation.Rematch(Series{})).WithLast(first.At(Reply)) },
	} {
		if _, err := try(); !errors.Is(err, game.ErrBadSetup) {
			t.Error(i, err)
		}
	}
}

func TestRematchesOpenUnlessCutOrMistyped(t *testing.T) {
	checkSamples(t, "duels-v2.tsv", "link-newer", func(text string) (string, string, error) {
		d, err := Parse(text)
		return d.seriesSummary(), d.Code(), err
	})
}
