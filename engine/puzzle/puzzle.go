// Package puzzle is Battleship solitaire: a fleet is hidden, a total beside each
// row and column counts its ship cells, and a few cells are given.
//
// One list of named deductions grades a puzzle, makes it and gives its hints. A
// separate complete search counts solutions. Work is counted and never timed, so
// a call has the same answer on every machine.
package puzzle

import (
	"errors"
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// ErrBadPuzzle is the kind of every refusal here, except of a link or of a marked cell.
var ErrBadPuzzle = errors.New("bad puzzle")

// A Puzzle is what a player is shown. Its methods refuse one that is malformed.
type Puzzle struct {
	Rules         engine.Rules // whose ships are apart
	Rows, Columns []int        // the totals, from the top and from the left
	Given         map[engine.Cell]Piece
	Date          string // of a daily puzzle, as in 2027-05-04, and otherwise empty
	Entered       bool   // by a player, who may have seen its solution
}

// A Piece is what a given cell shows.
type Piece string

// The pieces. The last four are the ends of a ship of two cells or more.
const (
	Water  Piece = "water"
	Ship   Piece = "ship"   // a ship's cell whose shape is not told
	Single Piece = "single" // a ship of one cell
	Middle Piece = "middle" // not an end, either way round
	Top    Piece = "top"
	Bottom Piece = "bottom"
	Left   Piece = "left"
	Right  Piece = "right"
)

// allPieces is in the order that links number them.
var allPieces = []Piece{Water, Single, Middle, Top, Bottom, Left, Right, Ship}

// A Grade names the hardest step that a puzzle needs. The zero Grade is for a
// puzzle that the steps cannot finish.
type Grade int

// The grades.
const (
	Easy   Grade = iota + 1 // totals, and what a piece means for the cells round it
	Medium                  // where the missing ships can lie
	Hard                    // suppose one cell, and a short chain of those steps breaks a rule
	Expert                  // the same, but the chain is longer, or ends with ships that cannot all fit
)

var gradeNames = []string{"", "easy", "medium", "hard", "expert"}

// String returns the name that ParseGrade reads, or "" for no grade.
func (g Grade) String() string {
	if g < Easy || g > Expert {
		return ""
	}
	return gradeNames[g]
}

// ParseGrade reads a grade's name in any letter case.
func ParseGrade(text string) (Grade, error) {
	if err := refusal.CheckLength(text); err != nil {
		return 0, err
	}
	name := typed.Trim(typed.Clean(text), "")
	if i := slices.Index(gradeNames, typed.Lower(name)); i > 0 {
		return Grade(i), nil
	}
	return 0, refuse(message.New("puzzle-grade-unknown", "text", typed.Excerpt(name)))
}

// A Solution is what Solve finds.
type Solution struct {
	Count int          // 0, 1, or 2 for more than one
	Fleet engine.Fleet // longest ship first, if Count is 1
	Grade Grade        // if Count is 1, and the steps can finish
}

// Solve counts the puzzle's solutions, and grades it.
func (p Puzzle) Solve() (Solution, error) {
	c, err := p.clues()
	if err != nil {
		return Solution{}, err
	}
	count, ships, err := c.countSolutions()
	if err != nil || count != 1 {
		return Solution{Count: count}, err
	}
	return Solution{1, fleetOf(p.Rules, ships), newSolver(c).solve(Expert, anyChains)}, nil
}

// Grade grades a puzzle that has just one solution, and refuses any other.
func (p Puzzle) Grade() (Grade, error) {
	c, err := p.clues()
	if err != nil {
		return 0, err
	}
	if _, err := c.onlySolution(); err != nil {
		return 0, err
	}
	return newSolver(c).solve(Expert, anyChains), nil
}

func refuse(m engine.Message) error { return refusal.New(ErrBadPuzzle, m) }

func cellAt(rules engine.Rules, index int) engine.Cell {
	cell, _ := rules.Cell(board.RowCol(index))
	return cell
}

func cellsOf(rules engine.Rules, set board.Set) (cells []engine.Cell) {
	for ; !set.Empty(); set = set.Rest() {
		cells = append(cells, cellAt(rules, set.First()))
	}
	return cells
}

func shipOf(rules engine.Rules, cells board.Set) *engine.Ship {
	ship, _ := rules.Ship(cellAt(rules, cells.First()), cells.Len(), board.Direction(cells) == down)
	return ship
}

// fleetOf returns the fleet that lies on some cells: longest ship first, and then in reading order.
func fleetOf(rules engine.Rules, cells board.Set) engine.Fleet {
	var ships []*engine.Ship
	for !cells.Empty() {
		first, step, length := cells.First(), board.Direction(cells), 1
		for cells.Has(first + length*step) {
			length++
		}
		ship := board.Line(first, length, step)
		ships, cells = append(ships, shipOf(rules, ship)), cells.Minus(ship)
	}
	slices.SortStableFunc(ships, func(a, b *engine.Ship) int { return b.Len() - a.Len() })
	fleet, err := engine.NewFleet(rules, ships)
	if err != nil {
		panic("puzzle: a solution breaks the rules")
	}
	return fleet
}
