package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"battleship/engine/internal/board"
	"battleship/engine/internal/typed"
)

// A drawing is a board in symbols, and the cells that hold each. A blank cell's symbol is "".
type drawing map[string]board.Set

// A cutter returns the symbols of a row's cells, or nil unless the row has the label and all its cells.
type cutter func(row, label string) []string

// mostLinesRound is how many lines a picture may have that are not its rows.
const mostLinesRound = 20

// drawingsIn tries every way to cut text into the board's cells.
func drawingsIn(rules Rules, text string) []drawing {
	height, width := rules.Size()
	var byDelimiters []cutter
	for _, cut := range typed.RowCutters(width) {
		byDelimiters = append(byDelimiters, func(row, label string) []string {
			if cells, ok := typed.CutLabel(row, label); ok {
				return cut(cells)
			}
			return nil
		})
	}
	table := typed.TableLines(strings.ReplaceAll(typed.Clean(text), "],", "\n"))
	marked := markedLines(text)
	return append(framedDrawings(table, height, byDelimiters...), framedDrawings(marked, height, byMarks(marked, width))...)
}

// framedDrawings returns every reading of some lines as a board's rows, with nothing round them but a frame.
func framedDrawings(lines []string, height int, cutters ...cutter) (drawings []drawing) {
	if len(lines) > height+mostLinesRound {
		return nil
	}
	for top := 0; top+height <= len(lines); top++ {
		round := slices.Concat(lines[:top], lines[top+height:])
		for _, label := range rowLabels {
			for _, cut := range cutters {
				d := drawingOf(lines[top:top+height], label, cut)
				isStray := func(line string) bool {
					// Rows without labels cannot be told from one more row beside them.
					isRow := label(0) == "" && d.hasAll(cut(line, ""))
					return isRow || marksOf(typed.Upper(line)) != "" && !isHeader(line) && !typed.IsTitle(line, d.symbols()...)
				}
				if d != nil && !slices.ContainsFunc(round, isStray) {
					drawings = append(drawings, d)
				}
			}
		}
	}
	return drawings
}

// rowLabels are the ways to label the nth row.
var rowLabels = []func(n int) string{
	func(int) string { return "" },
	func(n int) string { return letters[n : n+1] },
	func(n int) string { return strconv.Itoa(n) },
	func(n int) string { return strconv.Itoa(n + 1) },
	func(n int) string { return strconv.Itoa(n+1) + "." },
}

// drawingOf returns nil unless every row can be cut into cells.
func drawingOf(rows []string, label func(int) string, cut cutter) drawing {
	d := drawing{}
	for n, row := range rows {
		symbols := cut(row, label(n))
		if symbols == nil {
			return nil
		}
		for col, symbol := range symbols {
			d[symbol] = d[symbol].Or(board.Only(board.Index(n, col)))
		}
	}
	return d
}

// usualShips returns the cells with shipMarks, if all the others have waterMarks.
func (d drawing) usualShips() (ships board.Set, ok bool) {
	for symbol, cells := range d {
		if len([]rune(symbol)) != 1 || !isUsual(symbol) {
			return ships, false
		}
		if strings.Contains(shipMarks, symbol) {
			ships = ships.Or(cells)
		}
	}
	return ships, true
}

func (d drawing) hasAll(symbols []string) bool {
	return symbols != nil && !slices.ContainsFunc(symbols, func(symbol string) bool { return d[symbol].Empty() })
}

func (d drawing) symbols() []string {
	return slices.Sorted(maps.Keys(d))
}

// byMarks returns the cutter for markedLines. It takes only the usual marks, and skips ignoredMarks.
func byMarks(lines []string, width int) cutter {
	hasHeader := len(lines) > 0 && isHeader(lines[0])
	return func(row, label string) []string {
		marks, hasLabel := strings.CutPrefix(marksOf(row), label)
		if label != "" && !strings.HasSuffix(label, ".") && len(marks) > width {
			marks = strings.TrimPrefix(marks, ".") // Any label may end in a full stop.
		}
		if hasHeader && label != "" && len(marks) < width && isDisplayRow(row) {
			marks = displayedMarks(row, width)
		}
		if !hasLabel || len([]rune(marks)) != width || !isUsual(marks) {
			return nil
		}
		return strings.Split(marks, "")
	}
}

// markedLines returns the lines that hold more than ignoredMarks, without the titles above and below.
func markedLines(text string) (marked []string) {
	lines := typed.Lines(typed.Clean(text))
	isTitle := func(line string) bool {
		return marksOf(typed.Upper(line)) == "" || typed.IsTitle(line, strings.Split(shipMarks, "")...) && !isHeader(line)
	}
	for len(lines) > 0 && isTitle(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && isTitle(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	for _, line := range typed.Lines(strings.ReplaceAll(strings.Join(lines, "\n"), "],", "\n")) {
		if line = typed.Upper(line); marksOf(line) != "" {
			marked = append(marked, line)
		}
	}
	return marked
}

func marksOf(row string) string { return strings.Join(typed.Fields(row, ignoredMarks), "") }

func isUsual(marks string) bool { return strings.Trim(marks, shipMarks+waterMarks) == "" }

// isHeader reports whether a line labels the columns.
func isHeader(line string) bool {
	labels := marksOf(strings.ReplaceAll(typed.Upper(line), ".0", "")) // A spreadsheet may write 1 as 1.0.
	return strings.HasPrefix(labels, "123") || strings.HasPrefix(labels, "0123") || strings.HasPrefix(labels, "ABC")
}

// isDisplayRow reports whether a row is spaced as Field.Display spaces it, where
// water is blank and only its place tells a mark's column.
func isDisplayRow(row string) bool {
	for i := 1; i < len(row); i += 2 {
		if row[i] != ' ' {
			return false
		}
	}
	return strings.Contains(letters+"123", row[:1])
}

// displayedMarks fills in the blank water of a row that Field.Display wrote.
func displayedMarks(row string, width int) (marks string) {
	row = strings.TrimRight(row, " ")
	for at := 2; at < max(len(row), 2*width+1); at += 2 {
		if at < len(row) && row[at] != ' ' {
			marks += row[at : at+1]
		} else {
			marks += "."
		}
	}
	return marks
}
