package main

import (
	"regexp"
	"strings"
)

var docComment = regexp.MustCompile(`(?ms)^ */\*\*.*?\*/`)

// dropTypes blanks the JSDoc comments of the page's modules, which a visitor would wait for and no browser reads.
// Every line keeps its number. The modules behind battleship.js keep their types, for those who import it.
func dropTypes(sources files) {
	for _, name := range sources.matching("*/*.js") {
		if strings.HasPrefix(name, "engine/") {
			continue
		}
		sources[name] = docComment.ReplaceAllStringFunc(sources[name], func(comment string) string {
			return strings.Repeat("\n", strings.Count(comment, "\n"))
		})
	}
}
