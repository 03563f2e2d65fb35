package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
)

// pack writes the files of dist/ as a gzipped tar archive.
func pack(path string) error {
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipped)
	if err := errors.Join(files.AddFS(os.DirFS(distDir)), files.Close(), zipped.Close()); err != nil {
		return err
	}
	if err := os.WriteFile(path, archive.Bytes(), 0o644); err != nil {
		return err
	}
	fmt.Println("Wrote", path)
	return nil
}
