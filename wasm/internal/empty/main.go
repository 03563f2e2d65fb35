//go:build js && wasm

// Empty is the least that a Go program for the browser can be. `make size`
// measures the engine against it.
package main

import "syscall/js"

func main() {
	js.Global().Set("empty", js.FuncOf(func(js.Value, []js.Value) any { return nil }))
	select {}
}
