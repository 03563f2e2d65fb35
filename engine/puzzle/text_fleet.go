package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"battleship/engine"
	"battleship/engine/internal/message"
	"battleship/engine/internal/typed"
)

// smallFleet fits on any board.
const smallFleet = "2-1-1"

// fleetWords returns the rules or the lengths that a line names, or else "". They
// have yet to be checked. A title may hold them, and must not then be passed over.
func (l line) fleetWords() string {
	text := strings.ReplaceAll(strings.ReplaceAll(typed.Lower(l.text), "×", "x"), "х", "x") // The second is Cyrillic.
	const around = separators + ".*#():"
	afterColon := strings.Trim(text[strings.LastIndex(text, ":")+1:], around)
	if words := typed.StripSpace(afterColon); isName(words) || isSpelling(words) || isLengths(words) {
		return words
	}
	pieces := typed.Fields(text, around)
	if strings.Contains(text, ":") {
		pieces = append(pieces, strings.Join(typed.Fields(afterColon, separators), "-"))
	}
	for _, words := range pieces {
		// Two numbers in a title are more likely a puzzle's than a fleet's.
		if strings.Count(words, "-")+strings.Count(words, "/") > 1 && (isSpelling(words) || isLengths(words)) {
			return words
		}
	}
	return ""
}

func (l line) namesFleet() bool { return l.fleetWords() != "" }

func isName(words string) bool {
	return slices.ContainsFunc(engine.Presets(), func(r engine.Rules) bool { return r.String() == words })
}

// isSpelling reports whether some words begin as rules that are spelled out do.
func isSpelling(words string) bool {
	size, rest, _ := strings.Cut(words, "/")
	return isSize(size) && rest != ""
}

// isSize reports whether some words are like "8x8".
func isSize(words string) bool {
	across, down, _ := strings.Cut(words, "x")
	return typed.Number(across) > 0 && typed.Number(down) > 0
}

// isLengths reports whether some words are like "3-2-1".
func isLengths(words string) bool {
	lengths := strings.Split(words, "-")
	return len(lengths) > 1 && !slices.ContainsFunc(lengths, func(n string) bool { return len(n) != 1 || !token(n).isNumber() })
}

// rulesLine returns the name of the rules, unless that would be taken for a title.
func (p Puzzle) rulesLine() string {
	if p.isOnlySize(p.Rules.String()) {
		return p.Rules.Spelling()
	}
	return p.Rules.String()
}

// isOnlySize reports whether a name such as "8x8" is a title, since the totals tell another fleet than that preset's.
func (p Puzzle) isOnlySize(name string) bool { return isSize(name) && p.usualFleet() != "" }

// usualFleet returns the lengths, in one of the Sizes, that the totals add up to, or else "".
func (p Puzzle) usualFleet() string {
	for _, rules := range Sizes() {
		if cells := sum(rules.Lengths()); cells == sum(p.Rows) && cells == sum(p.Columns) {
			return joinNumbers(rules.Lengths(), "-")
		}
	}
	return ""
}

// chooseRules gives a draft that has its totals the rules that some lines name, or else that those tell.
func (d *Draft) chooseRules(lines []line, totalsLine line) error {
	named := false
	for _, l := range lines {
		words := l.fleetWords()
		if words == "" || d.isOnlySize(words) {
			continue
		}
		rules, err := d.rulesNamed(words)
		if err != nil {
			return l.refuse(engine.MessageOf(err))
		}
		if named && !slices.Equal(rules.Lengths(), d.Rules.Lengths()) {
			return l.refuse(message.New("puzzle-text-two-fleets"))
		}
		d.Rules, named = rules, true
	}
	if named {
		return nil
	}
	var err error
	if d.Rules, err = rulesFor(len(d.Rows), len(d.Columns), d.usualFleet()); err != nil {
		d.Rules = d.nearestRules()
		noFleet := message.New("puzzle-text-no-fleet", "rows", sum(d.Rows), "columns", sum(d.Columns))
		d.Fault = cmp.Or(d.Fault, totalsLine.refuse(noFleet))
	}
	return nil
}

// rulesNamed reads rules or lengths, and refuses those that are not for a puzzle of this size.
func (p Puzzle) rulesNamed(words string) (engine.Rules, error) {
	if isLengths(words) {
		return rulesFor(len(p.Rows), len(p.Columns), words)
	}
	rules, err := engine.ParseRules(words)
	if err != nil {
		return rules, err
	}
	if _, err := blankClues(rules); err != nil {
		return rules, err
	}
	if rows, cols := rules.Size(); rows != len(p.Rows) || cols != len(p.Columns) {
		return rules, refuse(message.New("puzzle-total-count", "rows", rows, "columns", cols))
	}
	return rules, nil
}

// nearestRules returns the puzzle's board with the fleet, of those of the Sizes that fit, that is nearest to its totals.
func (p Puzzle) nearestRules() engine.Rules {
	distance := func(rules engine.Rules) int {
		difference := 2*sum(rules.Lengths()) - sum(p.Rows) - sum(p.Columns)
		return max(difference, -difference)
	}
	nearest, _ := rulesFor(len(p.Rows), len(p.Columns), smallFleet)
	for _, usual := range Sizes() {
		if distance(usual) > distance(nearest) {
			continue
		}
		if rules, err := rulesFor(len(p.Rows), len(p.Columns), joinNumbers(usual.Lengths(), "-")); err == nil {
			nearest = rules
		}
	}
	return nearest
}

func rulesFor(rows, cols int, lengths string) (engine.Rules, error) {
	return engine.ParseRules(joinNumbers([]int{cols, rows}, "x") + "/" + lengths + "/apart/again")
}
