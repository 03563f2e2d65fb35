// Mini plays the 4×3 game in a terminal.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"battleship/engine"
)

func main() { play(engine.PlaceShips(), os.Stdin, os.Stdout) }

func play(grid engine.Grid, in io.Reader, out io.Writer) {
	engine.DisplayGrid(out, grid)
	lines := bufio.NewReader(in)
	shots := 0
	for engine.Ships(grid) > 0 {
		fmt.Fprint(out, "Fire at which cell? ")
		line, err := lines.ReadString('\n')
		if line == "" && err != nil {
			fmt.Fprintln(out, "\nGoodbye.")
			return
		}
		answer, err := shoot(&grid, line)
		if err != nil {
			fmt.Fprintln(out, err)
			continue
		}
		shots++
		fmt.Fprintln(out, answer)
	}
	fmt.Fprintf(out, "You needed %d shots.\n", shots)
}

// shoot takes a cell as people type it. engine.Shoot takes only its tidy name.
func shoot(grid *engine.Grid, typed string) (string, error) {
	cell, err := engine.Mini.ParseCell(typed)
	if err != nil {
		return "", engine.ErrInvalidCell
	}
	return engine.Shoot(grid, cell.String())
}
