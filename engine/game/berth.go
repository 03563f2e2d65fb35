package game

import "battleship/engine"

// A berth is a ship in numbers: its first cell, its length, and whether it
// lies down (1) or across (0). It may be off the board.
type berth struct{ row, col, down, length int }

// cell returns the place of the ship's cell number i.
func (b berth) cell(i int) (row, col int) { return b.row + i*b.down, b.col + i*(1-b.down) }

// line names the berth's cells, if all of them are on the board.
func (b berth) line(rules engine.Rules) (line string, ok bool) {
	for i := range b.length {
		cell, ok := rules.Cell(b.cell(i))
		if !ok {
			return "", false
		}
		line += "-" + cell.String()
	}
	return line[1:], true
}

// fleetAt returns the fleet in some berths, if it is legal.
func fleetAt(rules engine.Rules, berths []berth) (engine.Fleet, bool) {
	text := ""
	for _, b := range berths {
		line, ok := b.line(rules)
		if !ok {
			return engine.Fleet{}, false
		}
		text += line + " "
	}
	fleet, err := engine.ParseFleet(rules, text)
	return fleet, err == nil
}
