package duel

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/bot"
	"battleship/engine/game"
	"battleship/engine/internal/link"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (d Duel) summary() string {
	return fmt.Sprint(d.stage, "; ", d.host.Fleet.Rules(), "; ", d.host, "; ", d.guest)
}

// A worstPlayer fires at every cell of water before any ship.
type worstPlayer struct{ fleet engine.Fleet }

func (p worstPlayer) Shot(view engine.View, _ *rand.Rand) (last engine.Cell, _ error) {
	for _, cell := range view.Rules().Cells() {
		if view.State(cell) != engine.Clear {
			continue
		}
		if last = cell; must(p.fleet.Field().Shoot(cell.String())).Outcome == engine.Miss {
			break
		}
	}
	return last, nil
}

// play takes a duel through its three links, each read back from its code.
func play(name string, fleets [2]engine.Fleet, host, guest bot.Player, rng *rand.Rand) Duel {
	return playOn(must(Invite(name, fleets[0])), name, fleets, host, guest, rng)
}

func playOn(invitation Duel, name string, fleets [2]engine.Fleet, host, guest bot.Player, rng *rand.Rand) Duel {
	d := must(Parse(invitation.Code()))
	hunt := must(d.Hunt())
	for hunt.Afloat() > 0 {
		must(hunt.Shoot(must(guest.Shot(hunt.View(game.Player), rng)).String()))
	}
	d = must(Parse(must(d.Reply(name, fleets[1], hunt, Hints)).Code()))
	battle, recorded := must(d.Battle()), d.guest.Shots
	for side, over := battle.Turn(); !over; side, over = battle.Turn() {
		if side == game.Player {
			must(battle.Shoot(must(host.Shot(battle.View(side), rng)).String()))
		} else {
			must(battle.Shoot(recorded[0].String()))
			recorded = recorded[1:]
		}
	}
	d = must(Parse(must(d.Result(battle, Odds)).Code()))
	if must(d.Battle()).Save() != battle.Save() {
		panic("the result holds another battle")
	}
	return d
}

func randomFleets(rules string, rng *rand.Rand) [2]engine.Fleet {
	r := must(engine.ParseRules(rules))
	return [2]engine.Fleet{engine.RandomFleet(r, rng), engine.RandomFleet(r, rng)}
}

func TestWhoeverNeedsFewerShotsWinsAndTheHostOnATie(t *testing.T) {
	rng, ties := rand.New(rand.NewPCG(1, 1)), 0
	for i := range 200 {
		fleets := randomFleets([]string{"classic", "five-ships", "8x8", "4x5/2-1/corners/again", "4x4/2/apart/alternate"}[i%5], rng)
		d := play("Ana", fleets, bot.Normal, bot.Normal, rng)
		battle := must(d.Battle())
		winner, _ := battle.Turn()

		hostAlone := must(battle.Solo(game.Player))
		for hostAlone.Afloat() > 0 {
			must(hostAlone.Shoot(must(bot.Normal.Shot(hostAlone.View(game.Player), rng)).String()))
		}
		if hostAlone.Shots() == len(d.guest.Shots) {
			ties++
		}
		if (winner == game.Player) != (hostAlone.Shots() <= len(d.guest.Shots)) {
			t.Fatalf("%v won, and the host needs %d: %s", winner, hostAlone.Shots(), d.summary())
		}
	}
	if ties == 0 {
		t.Error("no tie was tried")
	}
}

func TestTheLongestDuelIsUnder450LettersAndDigits(t *testing.T) {
	name := strings.Repeat("艦", 16)
	fleets := randomFleets("10x10/4-3-3-2-2-2-1-1-1-1/apart/alternate", rand.New(rand.NewPCG(2, 2)))
	d := play(name, fleets, worstPlayer{fleets[1]}, worstPlayer{fleets[0]}, nil)
	if len(d.host.Shots) != 100 || d.guest.Name != name || !regexp.MustCompile(`^d1[0-9a-z]{400,447}$`).MatchString(d.Code()) {
		t.Error(len(d.Code()), d.summary())
	}
}

func TestEachLinkHoldsThoseBeforeIt(t *testing.T) {
	fleet := randomFleets("8x8", rand.New(rand.NewPCG(3, 3)))[0]
	invitation := must(Invite("Ana", fleet))
	hunt := must(invitation.Hunt())
	for hunt.Afloat() > 0 {
		must(hunt.Autoplay())
	}
	for _, guest := range []string{"Sam", "Leo"} {
		if reply := must(invitation.Reply(guest, fleet, hunt, 0)); reply.At(Invitation).Code() != invitation.Code() {
			t.Error(reply.summary())
		}
	}
	if must(Invite("Ana", fleet)).Code() == invitation.Code() {
		t.Error("two invitations are alike")
	}
}

func TestADuelThatCannotHaveBeenPlayedIsNeitherMadeNorRead(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	fleets := randomFleets("classic", rng)
	result := play("Ana", fleets, worstPlayer{fleets[1]}, bot.Normal, rng)

	unsunk, overkill, unfinished, overlong := result.At(Reply), result.At(Reply), result, result
	spare := func(shots []engine.Cell) engine.Cell {
		return slices.DeleteFunc(engine.Classic.Cells(), func(c engine.Cell) bool { return slices.Contains(shots, c) })[0]
	}
	unsunk.guest.Shots = result.guest.Shots[1 : len(result.guest.Shots)-1]
	overkill.guest.Shots = append(slices.Clone(result.guest.Shots), spare(result.guest.Shots))
	unfinished.host.Shots = result.host.Shots[:5]
	overlong.host.Shots = append(slices.Clone(result.host.Shots), spare(result.host.Shots))
	for _, d := range []Duel{unsunk, overkill, unfinished, overlong} {
		want := map[Stage]string{Reply: "do not sink", Result: "do not end"}[d.stage]
		if _, err := Parse(d.Code()); !errors.Is(err, engine.ErrBadLink) || !strings.Contains(engine.Detail(err), want) {
			t.Error(d.summary(), err)
		}
	}

	invitation := result.At(Invitation)
	for _, try := range []func() (Duel, error){
		func() (Duel, error) { return Invite("", engine.RandomFleet(engine.Mini, rng)) },
		func() (Duel, error) { return Invite("", engine.Fleet{}) },
		func() (Duel, error) { return invitation.Reply("", fleets[1], must(invitation.Hunt()), 0) },
		func() (Duel, error) { return invitation.Reply("", randomFleets("8x8", rng)[0], must(result.Hunt()), 0) },
		func() (Duel, error) { return invitation.Result(must(result.Battle()), 0) },
	} {
		if d, err := try(); !errors.Is(err, game.ErrBadSetup) || d.Code() != "" {
			t.Error(d.summary(), err)
		}
	}
}

func TestNamesAreShortAndOnOneLine(t *testing.T) {
	for name, want := range map[string]string{
		"  Ana \n Lú\u00a0":         "Ana Lú",
		"<b>Sam</b>":                "<b>Sam</b>",
		"\u202eanA\x00":             "anA",
		"\u200d\u200b":              "",
		"Bartholomew the Third":     "Bartholomew the",
		"👩\u200d🚀":                  "👩\u200d🚀",
		strings.Repeat("🚢", 20):     strings.Repeat("🚢", 12),
		"Wolfeschlegelsteinhausen.": "Wolfeschlegelste",
	} {
		if got := TidyName(name); got != want || TidyName(got) != got {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func samples(t testing.TB, names ...string) map[string]string {
	found := map[string]string{}
	for _, name := range names {
		for line := range strings.Lines(string(must(os.ReadFile("testdata/" + name)))) {
			code, holds, _ := strings.Cut(strings.TrimSpace(line), "\t")
			found[code] = holds
		}
	}
	if len(found) == 0 {
		t.Fatal("no samples")
	}
	return found
}

func checkSamples(t *testing.T, name, newerKey string, open func(string) (holds, tidy string, err error)) {
	for code, want := range samples(t, name) {
		for _, text := range []string{code, " " + code + ".", code + "?fbclid=x", code + "™️", code + "ℹ️", code + "²", code[:9] + "\u200b" + code[9:], strings.ToUpper(code)} {
			if got, tidy, err := open(text); got != want || tidy != code {
				t.Errorf("%s opens as %s, %v; want %s", text, got, err, want)
			}
		}
		for i := range len(code) {
			for _, text := range []string{code[:i], code[:i] + string(code[i]^1) + code[i+1:], code + code[i:]} {
				if _, _, err := open(text); !errors.Is(err, engine.ErrBadLink) {
					t.Errorf("%s: %v", text, err)
				}
			}
		}
		if _, _, err := open(code[:1] + "7" + code[2:]); engine.MessageOf(err).Key() != newerKey {
			t.Error(err)
		}
	}
}

func TestDuelsOpenUnlessCutOrMistyped(t *testing.T) {
	checkSamples(t, "duels-v1.tsv", "link-newer", func(text string) (string, string, error) {
		d, err := Parse(text)
		return d.summary(), d.Code(), err
	})
}

func TestADuelCannotBeSalvo(t *testing.T) {
	fleet := engine.RandomFleet(must(engine.ParseRules("6x6/3-2-2/touching/salvo")), nil)
	if _, err := Invite("Ada", fleet); !errors.Is(err, game.ErrBadSetup) || engine.MessageOf(err).Key() != "duel-no-salvo" {
		t.Error(err)
	}
	if _, err := Parse(Duel{host: Player{Fleet: fleet}}.Code()); !errors.Is(err, engine.ErrBadLink) || !strings.Contains(engine.Detail(err), "Salvo") {
		t.Error(err)
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range []string{"duels-v1.tsv", "duels-v2.tsv", "challenges-v3.tsv"} {
		for code := range samples(f, name) {
			f.Add(code, link.Read(code))
		}
	}
	f.Fuzz(func(t *testing.T, text string, body []byte) {
		// A body is given its checksum too, since no random text gets past one.
		for _, code := range []string{text, link.Write(duelHead, body), link.Write(rematchHead, body)} {
			if d, err := Parse(code); err == nil && must(Parse(d.Code())).summary() != d.summary() {
				t.Fatal(code)
			}
		}
		if c, err := ParseChallenge(text); err == nil && fmt.Sprint(must(ParseChallenge(must(c.Code())))) != fmt.Sprint(c) {
			t.Fatal(text)
		}
	})
}
