package engine

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers lists the folders of engine from the bottom up, with "." for the package itself.
var layers = [][]string{{"internal"}, {"."}, {"odds"}, {"bot"}, {"game"}, {"coach", "duel", "helper", "puzzle"}, {"cmd"}}

func layerOf(dir string) int {
	top, _, _ := strings.Cut(filepath.ToSlash(filepath.Clean(dir)), "/")
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, top) })
}

func TestImportsPointDownTheLayers(t *testing.T) {
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		pkg, _ := build.ImportDir(dir, 0) // A folder with no Go in it has no imports.
		for _, path := range pkg.Imports {
			below, isOurs := strings.CutPrefix(path, "battleship/engine")
			// The internal packages may build on each other.
			if to := layerOf("." + below); isOurs && to > 0 && to >= layerOf(dir) {
				t.Errorf("%s imports %s", dir, path)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
