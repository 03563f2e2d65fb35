package engine

import (
	"slices"
	"strconv"
	"strings"

	"battleship/engine/internal/message"
	"battleship/engine/internal/refusal"
	"battleship/engine/internal/typed"
)

// pictureFault says why text in the usual marks has no drawing. For any other text it returns nil.
func pictureFault(rules Rules, text string) error {
	height, width := rules.Size()
	rows := markedLines(text)
	if !endsInUsualMarks(rows) {
		return nil
	}
	cut := byMarks(rows, width)
	if isHeader(rows[0]) {
		rows = rows[1:]
	}
	if len(rows) != height {
		return refusal.New(ErrBadPicture, message.New("picture-row-count", "rows", len(rows), "wanted", height))
	}
	for n, row := range rows {
		switch label := labelOf(n, rows); {
		case !strings.HasPrefix(marksOf(row), label):
			return refusal.New(ErrBadPicture, message.New("picture-row-order", "text", typed.Excerpt(row), "label", label))
		case cut(row, label) == nil:
			return refusal.New(ErrBadPicture, message.New("picture-bad-row", "text", typed.Excerpt(row), "width", width))
		}
	}
	return nil
}

// endsInUsualMarks reports whether the last three rows hold nothing but marks, after any label.
func endsInUsualMarks(rows []string) bool {
	for _, row := range rows[max(len(rows)-3, 0):] {
		marks := strings.TrimLeft(marksOf(row), "23456789"+letters)
		if !isUsual(marks) || len(marks) < shortestSide && !isDisplayRow(row) {
			return false
		}
	}
	return len(rows) >= 3
}

// labelOf returns the label that the nth row should have, going by the third row's.
func labelOf(n int, rows []string) string {
	switch third := marksOf(rows[2])[:1]; {
	case strings.Contains(letters, third):
		return letters[n : n+1]
	case third == "2":
		return strconv.Itoa(n)
	case third == "3":
		return strconv.Itoa(n + 1)
	}
	return ""
}

// looksDrawn reports whether text that could not be read was probably meant as a picture.
func looksDrawn(text string) bool {
	rows := slices.DeleteFunc(typed.TableLines(text), func(line string) bool { return !typed.IsRepetitive(line) })
	return len(rows) >= 3
}
