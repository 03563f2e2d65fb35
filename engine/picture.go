package engine

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"battleship/engine/internal/board"
	"battleship/engine/internal/layouts"
	"battleship/engine/internal/message"
	"battleship/engine/internal/typed"
)

// The characters of a pasted picture of a board, after typed.Upper.
const (
	shipMarks    = "XO1"
	waterMarks   = ".~0·"
	ignoredMarks = " ,;:|+-_[](){}\"'`"
	letters      = "ABCDEFGHIJ"
)

// pictureRows returns the lines of a picture that hold more than ignoredMarks.
func pictureRows(text string) (rows []string) {
	for _, line := range typed.Lines(strings.ReplaceAll(typed.Clean(text), "],", "\n")) {
		if line = typed.Upper(line); marksOf(line) != "" {
			rows = append(rows, line)
		}
	}
	return rows
}

func marksOf(row string) string { return strings.Join(typed.Fields(row, ignoredMarks), "") }

// isPicture reports whether the last three lines hold nothing but marks, after any label.
func isPicture(text string) bool {
	rows := pictureRows(text)
	for _, row := range rows[max(len(rows)-3, 0):] {
		marks := strings.TrimLeft(marksOf(row), "23456789"+letters)
		if strings.Trim(marks, shipMarks+waterMarks) != "" || len(marks) < shortestSide && !isDisplayRow(row) {
			return false
		}
	}
	return len(rows) >= 3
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

// readPicture takes the picture's rows as the board's rows, whether letters or numbers label them.
func readPicture(rules Rules, text string) (Fleet, error) {
	height, width := rules.Size()
	rows := pictureRows(text)
	header := marksOf(rows[0])
	hasHeader := strings.HasPrefix(header, "123") || strings.HasPrefix(header, "0123") || strings.HasPrefix(header, "ABC")
	if hasHeader {
		rows = rows[1:]
	}
	if len(rows) != height {
		return Fleet{}, refuse(ErrBadPicture, message.New("picture-row-count", "rows", len(rows), "wanted", height))
	}
	labels := labelsOf(rows)

	var cells board.Set
	for n, row := range rows {
		marks := marksOf(row)
		if labels != nil {
			var inOrder bool
			if marks, inOrder = strings.CutPrefix(marks, labels[n]); !inOrder {
				return Fleet{}, refuse(ErrBadPicture, message.New("picture-row-order", "text", typed.Excerpt(row), "label", labels[n]))
			}
			if len(marks) > width {
				marks = strings.TrimPrefix(marks, ".") // of a label such as "1."
			}
		}
		if hasHeader && labels != nil && len(marks) < width && isDisplayRow(row) {
			marks = displayedMarks(row, width)
		}
		if len([]rune(marks)) != width || strings.Trim(marks, shipMarks+waterMarks) != "" {
			return Fleet{}, refuse(ErrBadPicture, message.New("picture-bad-row", "text", typed.Excerpt(row), "width", width))
		}
		for col, mark := range []rune(marks) {
			if strings.ContainsRune(shipMarks, mark) {
				cells = cells.Or(board.Only(board.Index(n, col)))
			}
		}
	}
	return fleetOn(rules, cells)
}

// labelsOf returns the labels that the rows should have, going by the third, or nil if they have none.
func labelsOf(rows []string) (labels []string) {
	third := marksOf(rows[2])[:1]
	for n := range rows {
		switch {
		case strings.Contains(letters, third):
			labels = append(labels, letters[n:n+1])
		case third == "2":
			labels = append(labels, strconv.Itoa(n))
		case third == "3":
			labels = append(labels, strconv.Itoa(n+1))
		}
	}
	return labels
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

// fleetOn returns the one fleet that covers some cells and no others.
func fleetOn(rules Rules, cells board.Set) (Fleet, error) {
	p := layouts.Within(rules.board(), rules.spec().ships, cells, cells)
	needed := 0
	for _, length := range rules.Lengths() {
		needed += length
	}
	if cells.Len() != needed {
		return Fleet{}, refuse(ErrBadPicture, message.New("picture-cell-count", "count", cells.Len(), "wanted", needed))
	}
	switch p.Count().Layouts {
	case 0:
		return Fleet{}, refuse(ErrBadPicture, message.New("picture-wrong-ships", "ships", message.Ships(rules, rules.Lengths())))
	case 1:
		return Fleet{rules, p.DrawCounted(rand.New(rand.NewPCG(0, 0)))}, nil
	}
	return Fleet{}, refuse(ErrBadPicture, message.New("picture-ambiguous"))
}
