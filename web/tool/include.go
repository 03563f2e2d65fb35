package main

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
)

// partsDir holds the parts of index.html, which are not served on their own.
const partsDir = "ui/html/"

var includeComment = regexp.MustCompile(`<!-- include (\S+) -->`)

// includeParts replaces each comment such as <!-- include art.html --> in index.html with
// that part. A part may include others.
func includeParts(sources files) (files, error) {
	var err error
	var expand func(page string) string
	expand = func(page string) string {
		return includeComment.ReplaceAllStringFunc(page, func(comment string) string {
			name := partsDir + includeComment.FindStringSubmatch(comment)[1]
			part, ok := sources[name]
			if !ok {
				err = fmt.Errorf("index.html includes %s, which is missing", name)
			}
			return strings.TrimSpace(expand(part))
		})
	}
	whole := maps.Clone(sources)
	whole["index.html"] = expand(sources["index.html"])
	maps.DeleteFunc(whole, func(name, _ string) bool { return strings.HasPrefix(name, partsDir) })
	return whole, err
}
