package duel

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"battleship/engine"
	"battleship/engine/game"
	"battleship/engine/internal/link"
)

const classicFleet = "A1-A2-A3-A4 C1-C2-C3 E1-E2-E3 G1-G2 I1-I2 A9-A10 C10 E10 G10 J10"

var salvoRules = must(engine.ParseRules("salvo"))

// summary writes a challenge as the samples do, which spell Salvo's rules out.
func (c Challenge) summary() string {
	rules := c.Fleet.Rules().String()
	if c.Fleet.Rules().Salvo() {
		rules = c.Fleet.Rules().Spelling()
	}
	return fmt.Sprint(rules, "; ", c.Fleet, "; ", c.Score)
}

func TestChallengesRoundTripInAShortCode(t *testing.T) {
	rng, short := rand.New(rand.NewPCG(1, 1)), regexp.MustCompile(`^c1[0-9a-z]{16,28}$`)
	for i := range 300 {
		score := [...]int{3 + rng.IntN(1_000_010), 20 + rng.IntN(81), 17 + rng.IntN(84)}[i%3]
		c := Challenge{Fleet: engine.RandomFleet(numberedRules[i%3], rng), Score: i % 2 * score}
		code := must(c.Code())
		if !short.MatchString(code) || must(ParseChallenge(code)).summary() != c.summary() {
			t.Fatal(code, c)
		}
	}
}

func TestChallengesOfRandomRulesRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 60 {
		rules := randomRules(rng)
		c := Challenge{Fleet: engine.RandomFleet(rules, rng), Score: len(rules.Cells())}
		if code := must(c.Code()); len(code) > 36 || must(ParseChallenge(code)).summary() != c.summary() {
			t.Fatal(code, c)
		}
	}
}

func TestAScoreThatNoGameCanHaveIsNeitherWrittenNorRead(t *testing.T) {
	fleet := must(engine.ParseFleet(engine.Classic, classicFleet))
	for _, score := range []int{1, 19, 101, 1<<24 - 1} {
		c := Challenge{Fleet: fleet, Score: score}
		if _, err := c.Code(); !errors.Is(err, game.ErrBadSetup) {
			t.Errorf("%d: %v", score, err)
		}
		if _, err := (Challenge{Fleet: fleet, Answer: score}).Code(); !errors.Is(err, game.ErrBadSetup) {
			t.Errorf("an answer of %d: %v", score, err)
		}
		if got := must(ParseChallenge(c.encode())); got.Score != 0 || got.Fleet.String() != classicFleet {
			t.Errorf("%d opens as %s", score, got.summary())
		}
	}
}

func TestChallengeTakesShipsInAnyOrder(t *testing.T) {
	ships := strings.Fields(classicFleet)
	slices.Reverse(ships)
	code := must(Challenge{Fleet: must(engine.ParseFleet(engine.Classic, strings.Join(ships, " ")))}.Code())
	got := strings.Fields(must(ParseChallenge(code)).Fleet.String())
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(ships))) {
		t.Error(got)
	}
}

func TestChallengesOfEachVersionOpenUnlessCutOrMistyped(t *testing.T) {
	for code, want := range samples(t, "challenges-v1.tsv", "challenges-v2.tsv", "challenges-v4-plain.tsv") {
		for _, text := range []string{code, code + ".", code + "). ", code + "*/", code + "?fbclid=x", code + "–see", code + "]", code + "™️", code + "ℹ️", code + "²", code[:9] + "\u200b" + code[9:], strings.ToUpper(code)} {
			if c := must(ParseChallenge(text)); c.summary() != want || must(c.Code()) != code {
				t.Errorf("%s opens as %s, want %s", text, c.summary(), want)
			}
		}
		for i := range len(code) {
			for _, text := range []string{code[:i], code[:i] + string(code[i]^1) + code[i+1:], code + code[i:]} {
				if _, err := ParseChallenge(text); !errors.Is(err, engine.ErrBadLink) {
					t.Errorf("%s: %v", text, err)
				}
			}
		}
		if _, err := ParseChallenge("c5" + code[2:]); engine.MessageOf(err).Key() != "challenge-newer" {
			t.Error(err)
		}
	}
}

func TestAChallengeOfVersion3GivesItsFleetAndScore(t *testing.T) {
	const sample = "c3dmda7s9j4g2brc195cfrzgb5c62jdkd"
	for _, after := range []string{"", "™️", "ℹ️", "²"} {
		if got := must(ParseChallenge(sample + after)).summary(); got != "mini; A3 D2 B2; 3" {
			t.Errorf("before %q: %s", after, got)
		}
	}
	c := must(ParseChallenge(sample))
	for _, code := range []string{
		link.Extras{Answer: 2}.Code() + c.encode(),
		link.Extras{Help: 1}.Code() + Challenge{Fleet: c.Fleet, Score: 2}.encode(),
		link.Extras{Help: 1}.Code() + link.Extras{Help: 1}.Code() + c.encode(),
	} {
		if _, err := ParseChallenge(code); !errors.Is(err, engine.ErrBadLink) {
			t.Errorf("%s: %v", code, err)
		}
	}
}

func FuzzParseChallenge(f *testing.F) {
	for code := range samples(f, "challenges-v1.tsv", "challenges-v2.tsv", "challenges-v4-plain.tsv") {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		if c, err := ParseChallenge(code); err == nil && must(ParseChallenge(must(c.Code()))).summary() != c.summary() {
			t.Fatal(code)
		}
	})
}

func TestChallengesWithHelpOrAnAnswerOpenUnlessCutOrMistyped(t *testing.T) {
	for _, name := range []string{"challenges-v3.tsv", "challenges-v4.tsv"} {
		checkSamples(t, name, "challenge-newer", func(text string) (string, string, error) {
			c, err := ParseChallenge(text)
			tidy, _ := c.Code()
			return fmt.Sprintf("{{%v %d} %d %d %d}", c.Fleet, c.Score, c.Help, c.Answer, c.AnswerHelp), tidy, err
		})
	}
}

func TestOnlyASalvoChallengeIsOfVersion4(t *testing.T) {
	salvo, classic := Challenge{Fleet: engine.RandomFleet(salvoRules, nil)}, Challenge{Fleet: must(engine.ParseFleet(engine.Classic, classicFleet))}
	for _, code := range []string{salvo.encode(), link.Extras{Help: 1}.Code() + salvo.encode(), link.Extras{Salvo: true}.Code() + classic.encode()} {
		if _, err := ParseChallenge(code); !errors.Is(err, engine.ErrBadLink) {
			t.Errorf("%s: %v", code, err)
		}
	}
}

func randomRules(rng *rand.Rand) engine.Rules {
	for {
		lengths := fmt.Sprint(1 + rng.IntN(5))
		for range rng.IntN(7) {
			lengths += fmt.Sprint("-", 1+rng.IntN(5))
		}
		touch, turn := []string{"apart", "corners", "touching"}[rng.IntN(3)], []string{"again", "alternate"}[rng.IntN(2)]
		if rules, err := engine.ParseRules(fmt.Sprintf("%dx%d/%s/%s/%s", 4+rng.IntN(7), 4+rng.IntN(7), lengths, touch, turn)); err == nil {
			return rules
		}
	}
}
