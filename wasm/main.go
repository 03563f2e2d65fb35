//go:build js && wasm

// Wasm is the engine as the browser runs it. web/site/engine/bridge.js starts
// it. The calls that it answers are the table in internal/bridge/bridge.go,
// which opens with the 4×3 game's newGame, shoot, ships and display.
package main

import (
	"syscall/js"

	"battleship/wasm/internal/bridge"
)

func main() {
	// The one entry point takes an array of strings: a call's name, then its
	// arguments.
	entry := js.FuncOf(func(_ js.Value, values []js.Value) any {
		words := make([]string, values[0].Length())
		for i := range words {
			words[i] = values[0].Index(i).String()
		}
		return bridge.Call(words...)
	})
	js.Global().Call("battleshipReady", entry)
	select {}
}
