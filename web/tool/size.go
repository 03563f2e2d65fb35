package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
)

// The limits, in gzipped bytes. They guard against accidents, such as importing
// fmt, and are no reason to write code differently.
const (
	maxFirstBoard = 40_000
	maxFirstVisit = 1_500_000
)

// size measures a built site as a host sends it, each file gzipped on its own.
// index.html and its style sheets paint the first board. A first visit downloads
// no more than every file once, except the preview.
func size(out io.Writer, site fs.FS) error {
	var board, wasm, visit int
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == preview {
			return err
		}
		content, err := fs.ReadFile(site, name)
		sent := gzipped(content)
		visit += sent
		switch {
		case name == "index.html" || path.Ext(name) == ".css":
			board += sent
		case path.Ext(name) == ".wasm":
			wasm += sent
		}
		return err
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Gzipped:\n")
	fmt.Fprintf(out, "  the first board  %6.1f kB  (at most %d)\n", float64(board)/1000, maxFirstBoard/1000)
	fmt.Fprintf(out, "  a first visit    %6.1f kB  (at most %d)\n", float64(visit)/1000, maxFirstVisit/1000)
	fmt.Fprintf(out, "  of which wasm    %6.1f kB\n", float64(wasm)/1000)
	if board > maxFirstBoard || visit > maxFirstVisit {
		return errors.New("the site is over its size limit")
	}
	return nil
}

func gzipped(content []byte) int {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // neither the level nor a buffer can fail
	w.Write(content)
	w.Close()
	return out.Len()
}
