package typed

import (
	"slices"
	"strings"
)

// TableLines is Lines for a picture. It keeps a line of tabs, which is an empty
// row of a spreadsheet, and leaves out the rules, such as "+--+--+", of a table with pipes.
func TableLines(text string) []string {
	return slices.DeleteFunc(strings.FieldsFunc(text, isLineBreak), func(line string) bool {
		isRule := strings.Contains(text, "|") && strings.Contains(line, "-+-") && strings.Trim(line, "+- ") == ""
		return isRule || Trim(line, "") == "" && !strings.Contains(line, "\t")
	})
}

// CutLabel returns what follows a row's label, and whether the row has that label.
func CutLabel(row, label string) (string, bool) {
	if label == "" {
		return row, true
	}
	row = strings.TrimLeft(row, " |\"\ufeff")
	if len(row) < len(label) || Upper(row[:len(label)]) != label {
		return "", false
	}
	row = strings.TrimLeft(strings.TrimLeft(row[len(label):], "\":)"), " ")
	if row != "" && strings.Contains(delimiters, row[:1]) {
		row = row[1:]
	}
	return row, true
}

// delimiters are what may stand between cells that can be blank.
const delimiters = "\t,;|"

// RowCutters returns the ways to cut a row of a picture into its cells' symbols,
// which they fold. Each gives nil for a row that it does not cut into width cells.
func RowCutters(width int) (cutters []func(row string) []string) {
	// left and right are how many blank cells lie outside the board, as in "|X|.|".
	add := func(left, right int, split func(string) []string) {
		cutters = append(cutters, func(row string) []string {
			cells := split(row)
			if len(cells) != left+width+right {
				return nil
			}
			for i, cell := range cells {
				cells[i] = strings.Trim(Upper(cell), ` "`)
				if (i < left || i >= left+width) && cells[i] != "" {
					return nil
				}
			}
			return cells[left : left+width]
		})
	}
	const between = ` ,;|[]"'`
	add(0, 0, func(row string) []string { return Fields(row, between) })
	add(0, 0, func(row string) []string { return strings.Split(strings.Join(Fields(row, between), ""), "") })
	for _, delimiter := range strings.Split(delimiters, "") {
		for edges := range 4 {
			add(edges/2, edges%2, func(row string) []string { return strings.Split(row, delimiter) })
		}
	}
	return cutters
}

// IsTitle reports whether a line is words beside a picture, and not a faulty row.
// It is a code fence, a "sep=" line, or has two different letters together that
// are neither the picture's symbols nor both capitals such as label the columns.
func IsTitle(line string, symbols ...string) bool {
	if start := Lower(Trim(line, "")); strings.HasPrefix(start, "```") || strings.HasPrefix(start, "sep=") {
		return true
	}
	for _, symbol := range symbols {
		if symbol != "" {
			line = strings.ReplaceAll(strings.ReplaceAll(line, symbol, " "), Lower(symbol), " ")
		}
	}
	isLabel := func(r rune) bool { return 'A' <= r && r <= 'J' }
	previous := ' '
	for _, r := range line {
		if isAnyLetter(previous) && isAnyLetter(r) && Fold(previous) != Fold(r) && !(isLabel(previous) && isLabel(r)) {
			return true
		}
		previous = r
	}
	return false
}

// IsRepetitive reports whether a line uses few characters many times, as a row of a picture does.
func IsRepetitive(line string) bool {
	chars := []rune(strings.Join(Fields(line, ` ,;|"`), ""))
	count := len(chars)
	slices.Sort(chars)
	return len(slices.Compact(chars)) <= min(count/2, 4)
}
