package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// counting are the packages whose speed a player can feel. Only they are compiled
// with inlining, which elsewhere would add about 90 kB to the download.
var counting = []string{"math/...", "./engine/internal/...", "./engine/odds", "./engine/bot", "./engine/puzzle"}

// goLoader returns the compiler's own loader as a module. The loader writes to
// the global object, so it is wrapped in a function that hands it another.
func goLoader() (string, error) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("go env GOROOT: %w", err)
	}
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	return "export function goRuntime(globalThis) {\n" + string(loader) +
		"const { fs, Go } = globalThis;\nreturn new Go();\n}\n", err
}

func compile(pkg string) (string, error) {
	dir, err := os.MkdirTemp("", "battleship")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "out.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, "-gcflags=all=-l"}
	for _, pattern := range counting {
		args = append(args, "-gcflags="+pattern+"=")
	}
	cmd := exec.Command("go", append(args, pkg)...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("compiling %s: %w", pkg, err)
	}
	wasm, err := os.ReadFile(out)
	return string(wasm), err
}
