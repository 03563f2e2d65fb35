package main

import (
	"regexp"
	"strings"
)

// leadingComment matches a comment that begins its line.
var leadingComment = regexp.MustCompile(`(?ms)^ *(/\*\*.*?\*/|//[^\n]*)`)

// blankComments blanks the comments and JSDoc types of the page's modules, which a visitor would wait for and no browser reads.
// Every line keeps its number. The modules behind battleship.js keep their types, for those who import it.
func blankComments(sources files) {
	for _, name := range sources.matching("*/*.js") {
		if strings.HasPrefix(name, "engine/") {
			continue
		}
		sources[name] = leadingComment.ReplaceAllStringFunc(sources[name], func(comment string) string {
			return strings.Repeat("\n", strings.Count(comment, "\n"))
		})
	}
}
