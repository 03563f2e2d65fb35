package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const (
	maxWasmRatio = 1.25
	maxPageBytes = 45_000
)

// size measures dist/ as a host sends it, each file gzipped on its own.
func size() error {
	empty, err := compile("./wasm/internal/empty")
	if err != nil {
		return err
	}
	var wasm, page int
	err = filepath.WalkDir(distDir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		if ext := filepath.Ext(path); ext == ".wasm" {
			wasm = gzipped(content)
		} else if slices.Contains([]string{".html", ".css", ".js"}, ext) && entry.Name() != "wasm_exec.js" {
			page += gzipped(content)
		}
		return err
	})
	if err != nil {
		return err
	}
	floor := gzipped(empty)
	ratio := float64(wasm) / float64(floor)
	fmt.Printf("Gzipped:\n")
	fmt.Printf("  battleship.wasm           %6.1f kB\n", float64(wasm)/1000)
	fmt.Printf("  empty syscall/js program  %6.1f kB\n", float64(floor)/1000)
	fmt.Printf("  ratio                     %6.3f     (at most %v)\n", ratio, maxWasmRatio)
	fmt.Printf("  HTML, CSS and JavaScript  %6.1f kB  (at most %v)\n", float64(page)/1000, maxPageBytes/1000)
	if ratio > maxWasmRatio || page > maxPageBytes {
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
