package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"
)

// pack writes a site's files as a gzipped tar archive.
func pack(path string, site fs.FS) error {
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipped)
	// Writer.AddFS would record the builder's user, and round times into the future.
	now := time.Now().Truncate(time.Second)
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(site, name)
		if err == nil {
			err = files.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(content)), ModTime: now})
		}
		if err == nil {
			_, err = files.Write(content)
		}
		return err
	})
	if err := errors.Join(err, files.Close(), zipped.Close()); err != nil {
		return err
	}
	if err := os.WriteFile(path, archive.Bytes(), 0o644); err != nil {
		return err
	}
	fmt.Println("Wrote", path)
	return nil
}
