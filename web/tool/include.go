package main

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"strings"
)

var includeComment = regexp.MustCompile(`<!-- include (\S+) -->`)

// includeParts replaces each comment such as <!-- include */screen.html --> in index.html with
// the files that it matches. A part may include others, and is not served on its own.
func includeParts(sources files) (files, error) {
	whole := maps.Clone(sources)
	var err error
	var expand func(page string) string
	expand = func(page string) string {
		return includeComment.ReplaceAllStringFunc(page, func(comment string) string {
			pattern := includeComment.FindStringSubmatch(comment)[1]
			var parts []string
			for _, name := range sources.matching(pattern) {
				parts = append(parts, strings.TrimSpace(expand(sources[name])))
				delete(whole, name)
			}
			if parts == nil {
				err = fmt.Errorf("index.html includes %s, which is missing", pattern)
			}
			return strings.Join(parts, "\n")
		})
	}
	whole["index.html"] = expand(sources["index.html"])
	return whole, err
}

// matching lists the names that match a pattern of path.Match, in order.
func (f files) matching(pattern string) (names []string) {
	for _, name := range f.names() {
		if matches, _ := path.Match(pattern, name); matches {
			names = append(names, name)
		}
	}
	return names
}
