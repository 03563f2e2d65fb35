package main

import (
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"path"
	"strings"
)

// A language is a row of text/languages.json. Its sentences are in the folder text/CODE.
type language struct {
	Code   string `json:"code"`
	Name   string `json:"name"`
	Locale string `json:"locale"`
}

// bundleText makes one module of each language's folder, so that a visitor fetches one
// file, and puts the sentences of the first screen where no module is needed to show them.
func bundleText(sources files) (files, error) {
	bundled := maps.Clone(sources)
	var languages []language
	if err := json.Unmarshal([]byte(sources["text/languages.json"]), &languages); err != nil {
		return nil, fmt.Errorf("text/languages.json: %w", err)
	}
	delete(bundled, "text/languages.json")

	bootWords := map[string]map[string]string{}
	gameNames, options := map[string]string{}, ""
	var codes []string
	for _, l := range languages {
		codes = append(codes, l.Code)
	}
	for _, l := range languages {
		catalogue, err := takeCatalogue(bundled, "text/"+l.Code)
		if err != nil {
			return nil, err
		}
		var words map[string]string
		if err := json.Unmarshal(catalogue["boot"], &words); err != nil {
			return nil, fmt.Errorf("text/%s/boot.json: %w", l.Code, err)
		}
		bootWords[l.Code], gameNames[l.Code] = words, words["name"]
		options += fmt.Sprintf(`<option value=%q lang=%[1]q>%s</option>`, l.Code, html.EscapeString(l.Name))
		bundled["text/"+l.Code+".js"] = fmt.Sprintf("export const codes = %s;\nexport const locale = %s;\nexport const catalogue = %s;\n", toJSON(codes), toJSON(l.Locale), toJSON(catalogue))
		bundled["manifest."+l.Code+".webmanifest"] = translateManifest(sources["manifest.webmanifest"], l.Code, words)
	}

	bundled["boot.js"] = strings.Replace(sources["boot.js"], "JSON.parse('__BOOT_WORDS__')", toJSON(bootWords), 1)
	bundled["choose-language.js"] = strings.Replace(sources["choose-language.js"], "JSON.parse('__GAME_NAMES__')", toJSON(gameNames), 1)
	bundled["index.html"] = strings.Replace(sources["index.html"], "__LANGUAGE_OPTIONS__", options, 1)
	// Chat apps, search engines and browsers without JavaScript get English.
	bundled["manifest.webmanifest"] = bundled["manifest.en.webmanifest"]
	for key, words := range bootWords["en"] {
		bundled["index.html"] = strings.ReplaceAll(bundled["index.html"], "{{"+key+"}}", html.EscapeString(words))
	}
	return bundled, nil
}

// translateManifest fills in the installed app's name and description.
func translateManifest(manifest, code string, words map[string]string) string {
	for key, text := range words {
		manifest = strings.ReplaceAll(manifest, `"{{`+key+`}}"`, toJSON(text))
	}
	return strings.Replace(manifest, "__LANGUAGE__", code, 1)
}

// takeCatalogue removes a folder's JSON files from the sources, and returns them by name.
func takeCatalogue(sources files, folder string) (map[string]json.RawMessage, error) {
	catalogue := map[string]json.RawMessage{}
	for _, name := range sources.names() {
		if path.Dir(name) != folder {
			continue
		}
		var topic json.RawMessage
		if err := json.Unmarshal([]byte(sources[name]), &topic); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		catalogue[strings.TrimSuffix(path.Base(name), ".json")] = topic
		delete(sources, name)
	}
	return catalogue, nil
}

// toJSON writes a value that cannot fail to be written. It is safe inside a script element.
func toJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
