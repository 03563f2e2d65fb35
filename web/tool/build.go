package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// files are contents by path, with forward slashes.
type files map[string]string

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// isRootFile tells whether a file keeps its address from build to build. Every other
// goes in a folder named after the hash of them all, so no browser can mix two builds.
func isRootFile(name string) bool {
	return isManifest(name) || slices.Contains([]string{"index.html", "mini.html", "sw.js", preview}, name)
}

func isManifest(name string) bool { return path.Ext(name) == ".webmanifest" }

// inlined are the scripts that go inside index.html.
var inlined = []string{"boot.js", "choose-language.js"}

// firstScreen are the modules that open the front page. They are preloaded with all that
// they import. Any other address has its modules fetched while the wasm is on its way.
var firstScreen = []string{"main.js", "play/mini.open.js"}

// preview is the picture that chat apps show for a link. No visit downloads it.
const preview = "preview.png"

func build() error {
	address, err := siteURL(os.Getenv("SITE_URL"))
	if err != nil {
		return err
	}
	sources, err := readSources(os.DirFS(sourceDir))
	if err != nil {
		return err
	}
	if sources["engine/wasm_exec.js"], err = goLoader(); err != nil {
		return err
	}
	if sources["battleship.wasm"], err = compile("./wasm"); err != nil {
		return err
	}
	site, err := assemble(sources, address)
	if err != nil {
		return err
	}
	return write(distDir, site)
}

// siteURL checks the address that the site will have, and ends it with a slash.
// It may be empty. Only the preview needs it: chat apps want a whole address.
func siteURL(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" {
		return "", fmt.Errorf("SITE_URL must be a whole address, such as https://example.com/battleship/, not %q", text)
	}
	u.RawQuery, u.Fragment, u.Path = "", "", strings.TrimSuffix(u.Path, "index.html")
	return strings.TrimSuffix(u.String(), "/") + "/", nil
}

// assemble lays out the site, and fills in the names such as __BUILD__.
func assemble(sources files, address string) (files, error) {
	sources, err := includeParts(sources)
	if err != nil {
		return nil, err
	}
	joinSheets(sources)
	blankComments(sources)
	sources, err = bundleText(sources)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	for _, name := range sources.names() {
		fmt.Fprintf(hash, "%s %d %s", name, len(sources[name]), sources[name])
	}
	id := fmt.Sprintf("%x", hash.Sum(nil)[:6])

	site := files{
		"package.json":  `{ "type": "module" }` + "\n",
		"battleship.js": "export * from './" + id + "/battleship.js';\n",
	}
	hashes := map[string]string{}
	var scriptsAndSheets []string
	for _, name := range sources.names() {
		if slices.Contains(inlined, name) || isRootFile(name) {
			continue
		}
		site[id+"/"+name] = sources[name]
		hashes[name] = integrity(sources[name])
		if ext := path.Ext(name); ext == ".js" || ext == ".css" {
			scriptsAndSheets = append(scriptsAndSheets, name)
		}
	}
	var preloads []string
	for _, name := range sources.importedBy(firstScreen...) {
		preloads = append(preloads, `<link rel="modulepreload" href="`+id+"/"+name+`">`)
	}

	// The policy allows each inline script by its hash, taken as browsers see it.
	inline := strings.NewReplacer("\r\n", "\n", "__BUILD__", id, "JSON.parse('__FILES__')", toJSON(scriptsAndSheets))
	boot, chooseLanguage := inline.Replace(sources["boot.js"]), inline.Replace(sources["choose-language.js"])
	fill := strings.NewReplacer(
		"__BUILD__", id,
		"__SITE_URL__", html.EscapeString(address),
		"__PRELOADS__", strings.Join(preloads, "\n"),
		"__WASM_BYTES__", strconv.Itoa(len(sources["battleship.wasm"])),
		"__BOOT__", boot,
		"__BOOT_HASH__", integrity(boot),
		"__CHOOSE_LANGUAGE__", chooseLanguage,
		"__LANGUAGE_HASH__", integrity(chooseLanguage),
		"__MINI_STYLE_HASH__", inlineHash(sources["mini.html"], "<style>", "</style>"),
		"__MINI_SCRIPT_HASH__", inlineHash(sources["mini.html"], `<script type="module">`, "</script>"),
	)
	for name, content := range sources {
		if isRootFile(name) {
			site[name] = fill.Replace(content)
		}
	}
	site["sw.js"] = strings.Replace(site["sw.js"], "JSON.parse('__BUILD_JSON__')", describe(id, hashes, site), 1)
	return site, nil
}

// describe tells the service worker of a build. It carries the files beside
// sw.js whole, since a host may change, move or lose them.
func describe(id string, hashes map[string]string, site files) string {
	file := func(name, kind string) any { return map[string]string{"type": kind, "text": site[name]} }
	texts := map[string]any{
		"index.html":    file("index.html", "text/html; charset=utf-8"),
		"mini.html":     file("mini.html", "text/html; charset=utf-8"),
		"battleship.js": file("battleship.js", "text/javascript"),
	}
	for name := range site {
		if isManifest(name) {
			texts[name] = file(name, "application/manifest+json")
		}
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.Encode(map[string]any{"name": id, "hashes": hashes, "texts": texts}) // maps of strings cannot fail
	return strings.TrimSpace(out.String())
}

// integrity is a hash in the form that browsers check.
func integrity(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// inlineHash is the hash of the text between two tags of a page, with the line ends that browsers see.
func inlineHash(page, startTag, endTag string) string {
	_, rest, _ := strings.Cut(page, startTag)
	text, _, _ := strings.Cut(rest, endTag)
	return integrity(strings.ReplaceAll(text, "\r\n", "\n"))
}

// readSources leaves out type declarations, and what editors leave behind.
func readSources(dir fs.FS) (files, error) {
	sources := files{}
	err := fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if strings.HasPrefix(entry.Name(), ".") || strings.HasSuffix(name, "~") || path.Ext(name) == ".ts" {
			return nil
		}
		content, err := fs.ReadFile(dir, name)
		sources[name] = string(content)
		return err
	})
	return sources, err
}

// write replaces a folder with a site.
func write(dir string, site files) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for name, content := range site {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}
