package main

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// rootFiles keep their addresses from build to build. Every other file goes in
// a folder named after the hash of them all, so no browser can mix two builds.
var rootFiles = []string{"index.html", "sw.js", "manifest.webmanifest"}

func build() error {
	files, err := gather()
	if err != nil {
		return err
	}
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%s %d %s", name, len(files[name]), files[name])
	}
	id := fmt.Sprintf("%x", hash.Sum(nil)[:6])

	// The policy allows the inline script by its hash, taken as browsers see it.
	boot := strings.ReplaceAll(files["boot.js"], "\r\n", "\n")
	bootHash := sha256.Sum256([]byte(boot))
	delete(files, "boot.js")

	site := map[string]string{
		"package.json":  `{ "type": "module" }` + "\n",
		"battleship.js": "export * from './" + id + "/battleship.js';\n",
	}
	var names, preloads []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if slices.Contains(rootFiles, name) {
			continue
		}
		site[id+"/"+name] = files[name]
		names = append(names, name)
		if strings.HasSuffix(name, ".js") && name != "battleship.js" {
			preloads = append(preloads, `<link rel="modulepreload" href="`+id+"/"+name+`">`)
		}
	}
	fill := strings.NewReplacer(
		"__BUILD__", id,
		"__FILES__", strings.Join(names, " "),
		"__PRELOADS__", strings.Join(preloads, "\n"),
		"__BOOT__", boot,
		"__BOOT_HASH__", "sha256-"+base64.StdEncoding.EncodeToString(bootHash[:]),
	)
	for _, name := range rootFiles {
		site[name] = fill.Replace(files[name])
	}

	if err := os.RemoveAll(distDir); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(distDir, id), 0o755); err != nil {
		return err
	}
	for name, content := range site {
		if err := os.WriteFile(filepath.Join(distDir, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// gather returns the page's sources, the wasm, and its compiler's loader.
func gather() (map[string]string, error) {
	paths, err := filepath.Glob(filepath.Join(sourceDir, "[^.]*[^~]")) // no editor's leavings
	if err != nil {
		return nil, err
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	paths = append(paths, filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))

	files := map[string]string{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files[filepath.Base(path)] = string(content)
	}
	wasm, err := compile("./wasm")
	files["battleship.wasm"] = string(wasm)
	return files, err
}

func compile(pkg string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "battleship")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "out.wasm")
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, pkg)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("compiling %s: %w", pkg, err)
	}
	return os.ReadFile(out)
}
