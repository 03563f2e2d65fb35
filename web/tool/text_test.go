package main

import (
	"maps"
	"strings"
	"testing"
)

func TestALanguageTakesOneFolderAndOneRow(t *testing.T) {
	added := sources(t)
	for name, content := range maps.Clone(added) {
		if file, ok := strings.CutPrefix(name, "text/en/"); ok {
			added["text/xx/"+file] = strings.ReplaceAll(content, "Battleship", "Ναυμαχία")
		}
	}
	row := `{ "code": "xx", "name": "Made up", "locale": "el" }`
	added["text/languages.json"] = strings.Replace(added["text/languages.json"], "[", "["+row+",", 1)

	site := assembled(t, added, "")
	for name, wanted := range map[string][]string{
		idOf(site) + "/text/xx.js": {`locale = "el"`, "Ναυμαχία"},
		"manifest.xx.webmanifest":  {"Ναυμαχία"},
		"sw.js":                    {`"text/xx.js"`},
		"index.html":               {`<option value="xx" lang="xx">Made up</option>`, `"xx":"Ναυμαχία"`, `"xx":{"`},
	} {
		for _, text := range wanted {
			if !strings.Contains(site[name], text) {
				t.Errorf("%s lacks %s", name, text)
			}
		}
	}
}
