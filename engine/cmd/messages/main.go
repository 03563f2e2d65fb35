// Messages prints the English template of each of the engine's messages, as one
// JSON object by key. docs/go.md explains the placeholders.
package main

import (
	"encoding/json"
	"log"
	"os"

	"battleship/engine/internal/message"
)

func main() {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(message.English); err != nil {
		log.Fatal(err)
	}
}
