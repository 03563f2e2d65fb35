package main

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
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
	whole["index.html"] = linkSheets(expand(sources["index.html"]), sources)
	return whole, err
}

// layerOrder is the style sheet that says which rules win, so it is linked first.
const layerOrder = "shell/layers.css"

// linkSheets replaces <!-- style sheets --> in index.html with a link to each one in a folder.
func linkSheets(page string, sources files) string {
	others := slices.DeleteFunc(sources.matching("*/*.css"), func(name string) bool { return name == layerOrder })
	var links []string
	for _, name := range append([]string{layerOrder}, others...) {
		links = append(links, `<link rel="stylesheet" href="__BUILD__/`+name+`">`)
	}
	return strings.Replace(page, "<!-- style sheets -->", strings.Join(links, "\n"), 1)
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
