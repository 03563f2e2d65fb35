package engine

import (
	"errors"

	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// ParseFleet reads a whole fleet as people type or paste one:
//
//   - A list of ships with white space, commas or semicolons between them, each
//     its cells or its two ends with dashes between: "a1-a2-a3 c1-c3 e5".
//     "B2 to B6" and "Carrier: B2-B6" will do too. The cells decide the length.
//   - One ship a line, bulleted or not, such as "F3 F7" or "A1,A2,A3".
//   - A picture of the board, with X, O or 1 for a ship's cell on ., ~ or 0, as
//     Field.Display writes it, or in any two symbols of which just one makes a fleet.
//
// The ships keep their order, and those of a picture are longest first.
func ParseFleet(rules Rules, text string) (Fleet, error) {
	if err := refusal.CheckLength(text); err != nil {
		return Fleet{}, err
	}
	// The text is read as a list, and then as one ship a line. The order does not
	// matter to a legal fleet: where the readings differ, so do their numbers of ships.
	fleet, placed, err := readShips(rules, typed.Ships(text))
	if err == nil {
		return fleet, nil
	}
	lines := typed.Items(text)
	fleet, placedByLine, lineErr := readShips(rules, lines)
	if lineErr == nil {
		return fleet, nil
	}
	if fleet, isPicture, err := readPicture(rules, text); isPicture {
		return fleet, err
	}
	switch {
	case placed == 0 && placedByLine == 0 && looksDrawn(text):
		rows, cols := rules.Size()
		return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-unreadable", "rows", rows, "width", cols))
	case placedByLine > placed, len(lines) == len(rules.Lengths()) && errors.Is(err, ErrNoSuchShip):
		// One ship a line was probably meant: it got further, or there is a line for each ship.
		return Fleet{}, lineErr
	}
	return Fleet{}, err
}

// readShips also returns how far it got, in cells. It reads every line before it
// places any, so that unreadable text is reported before a misplaced ship.
func readShips(rules Rules, lines []string) (fleet Fleet, placed int, err error) {
	var ships []*Ship
	for _, line := range lines {
		ship, err := rules.ReadShip(typed.WithoutName(line))
		if err != nil && message.Cause(MessageOf(err)).Key() == "not-a-cell" {
			err = refusal.New(ErrInvalidCell, message.New("not-a-ship", "text", typed.Excerpt(typed.Trim(line, ""))))
		}
		if err != nil {
			return Fleet{}, cellsIn(ships), err
		}
		ships = append(ships, ship)
	}
	field := NewField(rules)
	for _, ship := range ships {
		if err := field.add(ship); err != nil {
			return Fleet{}, cellsIn(field.ships), err
		}
	}
	fleet, err = field.fleet()
	return fleet, cellsIn(ships), err
}

func cellsIn(ships []*Ship) (cells int) {
	for _, ship := range ships {
		cells += ship.Len()
	}
	return cells
}
