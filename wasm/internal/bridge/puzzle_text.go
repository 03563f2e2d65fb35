package bridge

import (
	"battleship/engine"
	"battleship/engine/puzzle"
)

func puzzleText(p puzzle.Puzzle, _ []string) (json, error) {
	written, err := p.Text()
	return text(written), err
}

// importPuzzle takes text, a link or an address, and refuses one that has a fault.
func importPuzzle(args []string) (json, error) {
	p, err := puzzle.Read(args[0])
	return object(append(puzzleParts(p), "rules", text(p.Rules.String()))...), err
}

// readPuzzleText takes the same, and answers with any fault beside the puzzle.
func readPuzzleText(args []string) (json, error) {
	draft, err := puzzle.ReadDraft(args[0])
	fault := null
	if draft.Fault != nil {
		fault = message(engine.MessageOf(draft.Fault))
	}
	return object(append(puzzleParts(draft.Puzzle), "rules", spelling(draft.Rules), "fault", fault)...), err
}

func puzzleParts(p puzzle.Puzzle) []string {
	return []string{"rows", list(p.Rows, whole), "columns", list(p.Columns, whole), "given", pieces(p.Rules, p.Given)}
}
