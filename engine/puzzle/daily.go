package puzzle

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/message"
	"battleship/engine/internal/typed"
)

// Sizes returns the rules of the daily puzzles, smallest first.
func Sizes() []engine.Rules {
	all := sizes()
	return all[:]
}

var sizes = sync.OnceValue(func() [3]engine.Rules {
	small, _ := engine.ParseRules("6x6/3-2-2-1-1-1/apart/again")
	middle, _ := engine.ParseRules("8x8/4-3-3-2-2-1-1-1/apart/again")
	return [...]engine.Rules{small, middle, engine.Classic}
})

// week starts on Monday. A size is an index into Sizes.
var week = [7]struct {
	size  int
	grade Grade
}{{0, Easy}, {1, Easy}, {1, Medium}, {1, Medium}, {2, Medium}, {2, Hard}, {2, Hard}}

// Plan returns the rules and the grade of a date's puzzle, without making it. A
// date is written as in 2027-05-04.
func Plan(date string) (engine.Rules, Grade, error) {
	day, err := dayNumber(date)
	if err != nil {
		return engine.Rules{}, 0, err
	}
	plan := week[day%len(week)]
	return sizes()[plan.size], plan.grade, nil
}

// Daily makes a date's puzzle. It is the same on every machine, but a better
// maker may give another.
func Daily(date string) (Puzzle, error) {
	rules, grade, err := Plan(date)
	if err != nil {
		return Puzzle{}, err
	}
	day, _ := dayNumber(date)
	// Fleets are dealt by their hash into more piles than a year has days. The days
	// take the piles in turn, so no fleet comes twice within a year.
	const piles = 367
	m := maker{grade: grade, rng: rand.New(rand.NewPCG(uint64(day), 0))}
	p, err := m.make(rules, func(ships board.Set) bool { return ships.Hash()%piles == uint32(day%piles) })
	p.Date = date
	return p, err
}

// dayNumber counts the days from 0001-01-01, which was a Monday.
func dayNumber(date string) (int, error) {
	year, month, day := splitDate(date)
	lengths := [...]int{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}
	if year%4 == 0 && (year%100 != 0 || year%400 == 0) {
		lengths[1]++
	}
	if year < 1 || month < 1 || month > len(lengths) || day < 1 || day > lengths[month-1] {
		return 0, refuse(message.New("puzzle-bad-date", "text", typed.Excerpt(date)))
	}
	past := year - 1
	days := past*365 + past/4 - past/100 + past/400 + day - 1
	for _, length := range lengths[:month-1] {
		days += length
	}
	return days, nil
}

// splitDate returns zeros for text that is not in the form YYYY-MM-DD.
func splitDate(date string) (year, month, day int) {
	if len(date) != len("YYYY-MM-DD") || date[4] != '-' || date[7] != '-' {
		return 0, 0, 0
	}
	digits := date[:4] + date[5:7] + date[8:]
	if strings.Trim(digits, "0123456789") != "" {
		return 0, 0, 0
	}
	n, _ := strconv.Atoi(digits)
	return n / 10000, n / 100 % 100, n % 100
}

// joinDate undoes splitDate.
func joinDate(year, month, day int) string {
	digits := strconv.Itoa(100_000_000 + year*10000 + month*100 + day)[1:]
	return digits[:4] + "-" + digits[4:6] + "-" + digits[6:]
}
