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

// layerOrder is the style sheet that says which rules win, so it comes first.
const layerOrder = "shell/layers.css"

// joinSheets puts every folder's style sheets end to end in styles.css, which gzips to two thirds of them apart.
func joinSheets(sources files) {
	joined := sources[layerOrder]
	delete(sources, layerOrder)
	for _, name := range sources.matching("*/*.css") {
		joined += "\n" + sources[name]
		delete(sources, name)
	}
	sources["styles.css"] = joined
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
