package engine

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"battleship/engine/internal/board"
	"battleship/engine/internal/layouts"
	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// The characters of a pasted picture of a board, after typed.Upper.
const (
	shipMarks    = "XO1"
	waterMarks   = ".~0·"
	ignoredMarks = " ,;:|+-_[](){}\"'`"
	letters      = "ABCDEFGHIJ"
)

// readPicture reports whether text is a picture of a board, and reads its fleet.
func readPicture(rules Rules, text string) (Fleet, bool, error) {
	fleet, isDrawing, err := readSymbols(rules, text)
	if isDrawing && err == nil {
		return fleet, true, nil
	}
	// The usual marks have fixed meanings, so they may be mixed, or cover half the board.
	if text = withoutTitles(text); hasUsualMarks(text) {
		if fleet, usualErr := readUsualMarks(rules, text); usualErr == nil || !isDrawing {
			return fleet, true, usualErr
		}
	}
	return Fleet{}, isDrawing, err
}

// withoutTitles leaves out the lines of words above and below a picture.
func withoutTitles(text string) string {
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
	return strings.Join(lines, "\n")
}

// isHeader reports whether a line labels the columns.
func isHeader(line string) bool {
	labels := marksOf(strings.ReplaceAll(typed.Upper(line), ".0", "")) // A spreadsheet may write 1 as 1.0.
	return strings.HasPrefix(labels, "123") || strings.HasPrefix(labels, "0123") || strings.HasPrefix(labels, "ABC")
}

// looksDrawn reports whether text that could not be read was probably meant as a picture.
func looksDrawn(text string) bool {
	rows := slices.DeleteFunc(typed.TableLines(text), func(line string) bool { return !typed.IsRepetitive(line) })
	return len(rows) >= 3
}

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

// hasUsualMarks reports whether the last three lines hold nothing but marks, after any label.
func hasUsualMarks(text string) bool {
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

// readUsualMarks takes the picture's rows as the board's rows, whether letters or numbers label them.
func readUsualMarks(rules Rules, text string) (Fleet, error) {
	height, width := rules.Size()
	rows := pictureRows(text)
	hasHeader := isHeader(rows[0])
	if hasHeader {
		rows = rows[1:]
	}
	if len(rows) != height {
		return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-row-count", "rows", len(rows), "wanted", height))
	}
	labels := labelsOf(rows)

	var cells board.Set
	for n, row := range rows {
		marks := marksOf(row)
		if labels != nil {
			var inOrder bool
			if marks, inOrder = strings.CutPrefix(marks, labels[n]); !inOrder {
				return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-row-order", "text", typed.Excerpt(row), "label", labels[n]))
			}
			if len(marks) > width {
				marks = strings.TrimPrefix(marks, ".") // of a label such as "1."
			}
		}
		if hasHeader && labels != nil && len(marks) < width && isDisplayRow(row) {
			marks = displayedMarks(row, width)
		}
		if len([]rune(marks)) != width || strings.Trim(marks, shipMarks+waterMarks) != "" {
			return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-bad-row", "text", typed.Excerpt(row), "width", width))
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
		return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-cell-count", "count", cells.Len(), "wanted", needed))
	}
	switch p.Count().Layouts {
	case 0:
		return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-wrong-ships", "ships", message.Ships(rules, rules.Lengths())))
	case 1:
		return Fleet{rules, p.DrawCounted(rand.New(rand.NewPCG(0, 0)))}, nil
	}
	return Fleet{}, refusal.New(ErrBadPicture, message.New("picture-ambiguous"))
}
