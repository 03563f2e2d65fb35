//go:build js && wasm

// Wasm is the engine as the browser runs it. web/site/bridge.js starts it.
package main

import (
	"syscall/js"

	"battleship/wasm/internal/bridge"
)

func main() {
	// The one entry point takes an array of strings: a call's name, then its
	// arguments.
	entry := js.FuncOf(func(_ js.Value, values []js.Value) any {
		args := make([]string, values[0].Length())
		for i := range args {
			args[i] = values[0].Index(i).String()
		}
		return bridge.Call(args[0], args[1:])
	})
	js.Global().Call("battleshipReady", entry)
	select {}
}
