package bot

import (
	"slices"

	"battleship/engine"
	"battleship/engine/internal/board"
)

// hitWeight is how many times more a place counts for each hit that it covers.
// It exceeds the number of places through any one cell, so hits come first.
const hitWeight = 100

// normalShots counts, for each of some targets, the places in which each ship
// afloat would cover it.
func normalShots(view engine.View, targets []engine.Cell) []engine.Cell {
	var heat [board.Stride][board.Stride]float64
	var ships [board.Stride]float64 // by length
	afloat := view.Afloat()
	for _, length := range afloat {
		ships[length]++
	}
	for _, length := range slices.Compact(afloat) {
		for _, place := range view.Places(length) {
			intact := place.Intact()
			weight := ships[length]
			for range length - len(intact) {
				weight *= hitWeight
			}
			for _, cell := range intact {
				heat[cell.Row()][cell.Col()] += weight
			}
		}
	}
	return bestCells(targets, 0, func(cell engine.Cell) float64 { return heat[cell.Row()][cell.Col()] })
}
