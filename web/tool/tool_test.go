package main

import (
	"archive/tar"
	"compress/gzip"
	"crypto/rand"
	"io"
	"maps"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func sources(t *testing.T) files {
	found, err := readSources(os.DirFS("../site"))
	if err != nil {
		t.Fatal(err)
	}
	found["battleship.wasm"], found["engine/wasm_exec.js"] = "\x00asm", ""
	return found
}

func assembled(t *testing.T, sources files, address string) files {
	site, err := assemble(sources, address)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func idOf(site files) string {
	return regexp.MustCompile(`[0-9a-f]{12}`).FindString(site["battleship.js"])
}

func TestAMissingPartOfThePageIsNamed(t *testing.T) {
	_, err := includeParts(files{"index.html": "<!-- include */a.html -->", "play/a.html": "<!-- include play/b.html -->"})
	if err == nil || !strings.Contains(err.Error(), "play/b.html") {
		t.Errorf("got %v", err)
	}
}

func TestThePagesCommentsAreBlankedAndItsLinesKeepTheirNumbers(t *testing.T) {
	const module = "// Why.\n/**\n * @param {string} a\n */\nf('/** text */');\n  /** @type {B} */ (b).c();\n"
	sources := files{"play/a.js": module, "engine/a.js": module}
	blankComments(sources)
	if want := "\n\n\n\nf('/** text */');\n (b).c();\n"; sources["play/a.js"] != want || sources["engine/a.js"] != module {
		t.Errorf("got %q", sources)
	}
}

func TestTheStyleSheetsAreJoinedAfterTheOrderOfLayers(t *testing.T) {
	sources := files{"board/a.css": "a", "board/a.js": "", layerOrder: "layers", "zoo/b.css": "b"}
	joinSheets(sources)
	if got := sources["styles.css"]; got != "layers\na\nb" || len(sources) != 2 {
		t.Errorf("got %q in %v", got, sources.names())
	}
}

func TestThePageNamesOnlyFilesOfItsBuild(t *testing.T) {
	site := assembled(t, sources(t), "")
	links := regexp.MustCompile(`(?:href|src)="([^#"]+)"`).FindAllStringSubmatch(site["index.html"], -1)
	for _, link := range links {
		if _, ok := site[link[1]]; !ok && link[1] != idOf(site) { // which boot.js looks for
			t.Errorf("%s is not in the site", link[1])
		}
	}
	if len(links) < 20 {
		t.Errorf("only %d links", len(links))
	}
	for name, content := range site {
		if left := regexp.MustCompile(`__[A-Z_]+__|\{\{\w+\}\}`).FindString(content); left != "" {
			t.Errorf("%s still has %s", name, left)
		}
	}
}

func TestOnlyStaticImportsAreFollowed(t *testing.T) {
	modules := files{
		"main.js":  "import { a } from './ui/a.js';\n/** @import { T } from './types.js' */\nimport('./later.js');\n",
		"ui/a.js":  "import {\r\n  b,\r\n  c as d,\r\n} from '../b.js';\r\nexport * from './c.js';\r\n",
		"b.js":     "import * as a from './ui/a.js';\nimport './d.js';\n",
		"later.js": "import { e } from './e.js';\n",
	}
	if got := strings.Join(modules.importedBy("main.js"), " "); got != "main.js ui/a.js b.js ui/c.js d.js" {
		t.Error(got)
	}
}

func TestThePagePreloadsOnlyItsFirstScreen(t *testing.T) {
	site := assembled(t, sources(t), "")
	for name, want := range map[string]bool{"shell/app.js": true, "play/screen.js": true, "play/battle.open.js": false, "text/en.js": false} {
		if got := strings.Contains(site["index.html"], `href="`+idOf(site)+"/"+name); got != want {
			t.Errorf("%s is preloaded: %v", name, got)
		}
	}
}

func TestThePreviewIsAtTheSitesAddress(t *testing.T) {
	for given, want := range map[string]string{
		"":                               "preview.png",
		"https://example.com":            "https://example.com/preview.png",
		" https://example.com/a&b/#mini": "https://example.com/a&amp;b/preview.png",
		"https://example.com/index.html": "https://example.com/preview.png",
	} {
		address, err := siteURL(given)
		site := assembled(t, sources(t), address)
		if err != nil || !strings.Contains(site["index.html"], `"og:image" content="`+want+`"`) || !strings.HasPrefix(site[preview], "\x89PNG") {
			t.Errorf("%q: no picture at %s; %v", given, want, err)
		}
	}
	if _, err := siteURL("example.com/sea"); err == nil {
		t.Error("half an address is taken")
	}
}

func TestAnyChangeOfASourceMakesAnotherBuild(t *testing.T) {
	original := sources(t)
	id := idOf(assembled(t, original, ""))
	for _, name := range []string{"", "index.html", "mini.html", "boot.js", "sw.js", "play/match.js", "battleship.wasm"} {
		changed := maps.Clone(original)
		if name != "" {
			changed[name] += " "
		}
		if same := idOf(assembled(t, changed, "")) == id; same != (name == "") {
			t.Errorf("changing %q: the same build is %v", name, same)
		}
	}
}

func TestTheWorkerHasEveryFilesHash(t *testing.T) {
	site := assembled(t, sources(t), "")
	for name, content := range site {
		file, inBuild := strings.CutPrefix(name, idOf(site)+"/")
		if inBuild && !strings.Contains(site["sw.js"], `"`+file+`":"`+integrity(content)+`"`) {
			t.Errorf("no hash of %s", name)
		}
	}
}

func TestThePolicyAllowsTheInlineScriptWhateverTheLineEnds(t *testing.T) {
	windows := sources(t)
	windows["boot.js"] = strings.ReplaceAll(windows["boot.js"], "\n", "\r\n")
	page := assembled(t, windows, "")["index.html"]
	script := regexp.MustCompile(`(?s)<script>(.*?)</script>`).FindStringSubmatch(page)[1]
	if strings.Contains(script, "\r") || !strings.Contains(page, "'"+integrity(script)+"'") {
		t.Error("the policy does not have the script's hash")
	}
}

func TestTheSmallPagesPolicyAllowsItsStyleAndScriptWhateverTheLineEnds(t *testing.T) {
	windows := sources(t)
	windows["mini.html"] = strings.ReplaceAll(windows["mini.html"], "\n", "\r\n")
	page := strings.ReplaceAll(assembled(t, windows, "")["mini.html"], "\r\n", "\n")
	for _, tag := range []string{"style", "script"} {
		text := regexp.MustCompile(`(?s)<` + tag + `[^>]*>(.*?)</` + tag).FindStringSubmatch(page)[1]
		if !strings.Contains(page, "'"+integrity(text)+"'") {
			t.Errorf("the policy does not have the %s's hash", tag)
		}
	}
}

func TestEditorsLeavingsAreNotShipped(t *testing.T) {
	found, err := readSources(fstest.MapFS{"ui/a.js": {}, "ui/a.js~": {}, "ui/.a.js.swp": {}, "a.d.ts": {}})
	if got := strings.Join(found.names(), " "); err != nil || got != "ui/a.js" {
		t.Error(got, err)
	}
}

func TestASiteIsWrittenInPlaceOfTheLastAndPackedWhole(t *testing.T) {
	dir, archive := filepath.Join(t.TempDir(), "dist"), filepath.Join(t.TempDir(), "site.tar.gz")
	site := files{"index.html": "page", "abc/ui/a.js": "script"}
	for _, err := range []error{write(dir, files{"old/a.js": ""}), write(dir, site), pack(archive, os.DirFS(dir))} {
		if err != nil {
			t.Fatal(err)
		}
	}
	zipped, _ := os.ReadFile(archive)
	unzipped, err := gzip.NewReader(strings.NewReader(string(zipped)))
	if err != nil {
		t.Fatal(err)
	}
	packed, entries := files{}, tar.NewReader(unzipped)
	for header, err := entries.Next(); err == nil; header, err = entries.Next() {
		content, _ := io.ReadAll(entries)
		packed[header.Name+header.Uname] = string(content)
	}
	if !maps.Equal(packed, site) {
		t.Error(packed)
	}
}

func TestEachSizeLimitHolds(t *testing.T) {
	for _, c := range []struct {
		name  string
		bytes int
		fits  bool
	}{{"a.css", 39_000, true}, {"a.css", 41_000, false}, {"index.html", 41_000, false}, {"mini.html", 41_000, true},
		{"a.wasm", 1_490_000, true}, {"a.wasm", 1_510_000, false}} {
		noise := make([]byte, c.bytes)
		rand.Read(noise)
		if err := size(io.Discard, fstest.MapFS{c.name: {Data: noise}}); (err == nil) != c.fits {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestOnlyABuildsOwnFilesMayBeCached(t *testing.T) {
	server := fresh(fstest.MapFS{"index.html": {}, "sw.js": {}, "abc/main.js": {}})
	for address, want := range map[string]string{"/": "no-store", "/sw.js": "no-store", "/abc/main.js": "max-age=600"} {
		answer := httptest.NewRecorder()
		server.ServeHTTP(answer, httptest.NewRequest("GET", address, nil))
		if got := answer.Header().Get("Cache-Control"); answer.Code != 200 || got != want {
			t.Errorf("%s: %d, %s", address, answer.Code, got)
		}
	}
}

func TestABusyOrBadPortIsExplained(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	_, port, _ := net.SplitHostPort(busy.Addr().String())
	for port, want := range map[string]string{port: "make run PORT=", "eighty": "must be a number"} {
		if err := serve(port); !strings.Contains(err.Error(), want) {
			t.Error(err)
		}
	}
}
