// Tool builds the site into dist/, and serves, packs or measures it. The
// Makefile runs it from the top of the repository.
package main

import (
	"errors"
	"fmt"
	"os"
)

const (
	sourceDir = "web/site"
	distDir   = "dist"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 1 && args[0] == "build":
		return build()
	case len(args) == 2 && args[0] == "serve":
		return serve(args[1])
	case len(args) == 2 && args[0] == "pack":
		return pack(args[1], os.DirFS(distDir))
	case len(args) == 1 && args[0] == "size":
		return size(os.Stdout, os.DirFS(distDir))
	}
	return errors.New("usage: tool build | serve PORT | pack ARCHIVE | size")
}
