package message

// English is the catalogue: the template of every message, by key.
//
// A placeholder is {name} or {name:format}. With no format, the value is a
// number, text as the player typed it, or the Message named "cause". The
// formats are:
//
//	cell             a string: B7
//	cells            a []string, the cells of a ship: A1-A2-A3
//	ship             an int, a ship's length: cruiser
//	ship-and-length  the same: cruiser (3)
//	ships            a []int, ships' lengths: a battleship (4), 2 cruisers (3)
//	lengths          the same: 4, 3, 3
//	direction        a string: up, down, left or right
var English = map[string]string{
	// Any text.
	"text-too-long": "The text is over 4,096 characters long.",

	// Cells.
	"cell-missing":      "No cell is named: a cell is a letter and a number, from A1 to {last:cell}.",
	"cell-not-latin":    "“{text}” has a letter that is not Latin: a cell is a letter and a number, from A1 to {last:cell}.",
	"not-a-cell":        "“{text}” is not a cell: a cell is a letter and a number, from A1 to {last:cell}.",
	"cell-off-board":    "“{text}” is off the board: a cell is a letter and a number, from A1 to {last:cell}.",
	"cell-already-shot": "{cell:cell} has already been fired at.",

	// Ships.
	"ship-cell-missing":   "In “{text}”, no cell is named: a cell is a letter and a number, from A1 to {last:cell}.",
	"ship-cell-invalid":   "In “{text}”, {cause}",
	"ship-cell-twice":     "“{text}” names {cell:cell} twice.",
	"ship-not-straight":   "“{text}” is bent or diagonal: a ship lies along one row or one column.",
	"ship-has-gap":        "“{text}” has a gap: name every cell of the ship.",
	"ship-not-plain":      "“{text}” is not spelled plainly, as {cells:cells} is.",
	"ship-wrong-length":   "{cells:cells} has length {length}, not {wanted}.",
	"not-a-ship":          "“{text}” is not a ship. Name each ship by its cells or its two ends, such as A1-A2-A3 or A1-A3.",
	"ship-of-other-rules": "A ship is not of these rules.",

	// Placing a fleet.
	"firing-begun":      "No ship can be placed once firing has begun.",
	"ship-not-in-fleet": "The fleet has no ship of length {length} left for {cells:cells}.",
	"ships-overlap":     "The {ship:ship} on {cells:cells} would overlap the {other:ship} on {otherCells:cells}.",
	"ships-touch":       "The {ship:ship} on {cells:cells} would touch the {other:ship} on {otherCells:cells}.",
	"ships-missing":     "The fleet still needs {ships:ships}.",
	"ship-off-board":    "The {ship:ship} would be off the board.",
	"no-ship-on-cell":   "There is no ship on {cell:cell}.",

	// Pictures of a fleet.
	"picture-row-count":   "The picture has {rows} rows, and the board has {wanted}.",
	"picture-row-order":   "“{text}” should be row {label}: rows go in order from the top.",
	"picture-bad-row":     "“{text}” is not a row of {width} cells, each X for a ship or a full stop for water.",
	"picture-cell-count":  "The picture has {count} cells of ships, and the fleet has {wanted}.",
	"picture-wrong-ships": "The picture does not show straight ships of {ships:lengths} cells, as far apart as the rules ask.",
	"picture-unreadable":  "The picture is not {rows} rows of {width} cells, with one symbol for a ship and one for water.",
	"picture-two-fleets":  "The picture can be read as more than one fleet. Draw X for a ship and a full stop for water.",
	"picture-ambiguous":   "Ships in the picture touch, and cannot be told apart. Name each by its two ends, such as A1-A3.",

	// Rules.
	"rules-unknown":         "“{text}” is neither a name of rules, such as classic, nor rules spelled out, such as 7x5/3-2-2-1/corners/again.",
	"rules-bad-size":        "Each side of a board is from 4 to 10, as in 7x5, so it cannot be “{text}”.",
	"rules-bad-ship-count":  "A fleet has from one to ten ships.",
	"rules-bad-length":      "A ship has from 1 to 5 cells, not “{text}”.",
	"rules-bad-touch":       "Ships are apart, corners or touching, not “{text}”.",
	"rules-bad-turn":        "The turn is again, alternate or salvo, not “{text}”.",
	"rules-no-fit-apart":    "These ships cannot all fit on {cols}×{rows} without touching.",
	"rules-no-fit-corners":  "These ships cannot all fit on {cols}×{rows} if they touch only at corners.",
	"rules-no-fit-touching": "These ships cannot all fit on {cols}×{rows}.",

	// Positions that cannot be.
	"miss-and-hit":         "{cell:cell} is marked as both a miss and a hit.",
	"miss-on-sunk":         "{cell:cell} is marked as a miss, but is part of a sunk ship.",
	"hit-on-sunk":          "{cell:cell} is marked as a hit on a ship afloat, but is part of a sunk ship.",
	"hit-touches-sunk":     "{cell:cell} is marked as a hit, but touches a sunk ship.",
	"hits-diagonal":        "{cell:cell} is diagonal to another hit, but ships are straight and never touch.",
	"no-room-for-ship":     "There is no room left for a {ship:ship}, but one is still afloat.",
	"no-ship-sank-on-cell": "No ship that was afloat can have sunk on {cell:cell}.",
	"no-ship-through-hit":  "No ship still afloat can lie through the hit on {cell:cell} without being sunk.",
	"ships-cannot-fit":     "The ships still afloat cannot all fit these marks at once.",
	"hits-not-covered":     "The ships still afloat cannot cover all of the hits and still fit.",

	// Games.
	"level-unknown":             "The computer is easy, normal, hard or expert, not “{text}”.",
	"fleet-empty":               "A fleet has no ships.",
	"battle-needs-fleets":       "A battle needs two fleets of the same rules, other than mini.",
	"past-fleet-of-other-rules": "An earlier fleet is not a fleet of these rules.",
	"players-turn":              "It is the player’s turn.",
	"computers-turn":            "It is the computer’s turn.",
	"no-computer":               "No computer plays in a game between friends.",
	"game-over":                 "The game is over.",
	"no-shot-left":              "There is nothing left to fire at.",
	"too-many-shots":            "After a million shots, only new cells can be fired at.",
	"no-such-shot":              "The player has fired {shots} shots.",
	"no-shot-to-judge":          "There is no such shot to judge.",
	"score-needs-games":         "A score needs two games or more.",

	// Volleys.
	"volley-wrong-size": "The number of shots in this turn is {wanted}, not {shots}.",
	"volley-cell-twice": "The volley names {cell:cell} twice.",
	"no-such-volley":    "There is no such volley.",
	"review-by-volleys": "A Salvo battle is reviewed by volleys, not shot by shot.",

	// Saves.
	"not-a-save":           "“{text}” is not a saved game.",
	"save-newer":           "The save is from a newer version of Battleship.",
	"save-damaged":         "The save is cut short or has been changed: its checksum does not match.",
	"save-breaks-rules":    "The save breaks the rules. {cause}",
	"save-misspelled":      "The save is not spelled as the game writes it.",
	"save-inside-volley":   "It stops in the middle of a volley.",
	"save-shot-impossible": "“{text}” cannot have been fired.",

	// Challenges and duels.
	"challenge-incomplete": "A challenge needs a fleet, and a score that a game can have.",
	"challenge-newer":      "This challenge is from a newer version of Battleship. Reload to get it.",
	"challenge-damaged":    "This challenge link is cut short or damaged. Ask for the whole link again.",
	"link-newer":           "This link is from a newer version of Battleship. Reload to get it.",
	"link-damaged":         "This link is cut short or damaged. Ask your friend for the whole link again.",
	"link-breaks-rules":    "This link holds a game that cannot have been played. {cause}",
	"duel-needs-fleet":     "A duel needs a fleet, under rules other than mini.",
	"duel-no-salvo":        "A duel by link cannot be Salvo: the size of each volley depends on the other player’s shots.",
	"duel-guest-shots":     "The reply’s shots do not sink the invitation’s fleet.",
	"duel-host-shots":      "The result’s shots do not end where the battle does.",

	// The helper's marks.
	"not-a-mark":              "“{text}” is not a mark: type a cell, then miss, hit, sunk or erase.",
	"mark-needs-one-cell":     "Only “sunk” alone can follow more than one cell.",
	"mark-lengthens-sunk":     "{cells:cells} sunk would make a sunk ship longer: mark that on its own.",
	"mark-touches-sunk":       "{cell:cell} touches the sunk ship on {cells:cells}. Erase that first, if it is wrong.",
	"mark-wrong-ship":         "The hits through {cell:cell} make a {ship:ship-and-length}, not a {named:ship-and-length}.",
	"mark-name-unknown":       "“{text}” is no ship of these rules. Give its length.",
	"mark-not-afloat":         "No {ship:ship-and-length} is afloat.",
	"mark-not-afloat-on":      "No {ship:ship-and-length} is afloat to sink on {cells:cells}.",
	"mark-needs-hits":         "No ship afloat can lie on {cell:cell} and earlier hits alone. Mark its other hits first.",
	"mark-needs-hits-of-ship": "No {ship:ship-and-length} afloat can lie on {cell:cell} and earlier hits alone. Mark its other hits first.",

	// Puzzles.
	"puzzle-newer":          "This puzzle is from a newer version of Battleship. Reload to get it.",
	"puzzle-damaged":        "This puzzle link is cut short or damaged. Ask for the whole link again.",
	"puzzle-no-solution":    "This puzzle has no solution: no fleet fits its numbers and given cells.",
	"puzzle-many-solutions": "This puzzle has more than one solution, so reasoning alone cannot solve it.",
	"puzzle-too-much-work":  "This puzzle’s solutions would take too long to count.",
	"puzzle-needs-apart":    "A puzzle needs rules in which ships never touch.",
	"puzzle-total-count":    "The puzzle needs {rows} totals for its rows, and {columns} for its columns.",
	"puzzle-bad-total":      "A total is a whole number from 0 to the length of its line.",
	"puzzle-bad-given":      "A given cell is on the board, and is water, ship, single, middle, top, bottom, left or right.",
	"puzzle-grade-unknown":  "A puzzle is easy, medium, hard or expert, not “{text}”.",
	"puzzle-bad-date":       "“{text}” is not a date such as 2027-05-04.",
	"puzzle-not-found":      "These rules are too small or too tight for a puzzle of that grade.",

	// A puzzle as text.
	"puzzle-text-line":         "Line {line}: {cause}",
	"puzzle-text-no-totals":    "A puzzle needs a line with only its columns’ totals, above or below its rows.",
	"puzzle-text-no-rows":      "These totals have no rows of cells above or below them.",
	"puzzle-text-totals-place": "The columns’ totals stand just once, above or below all the rows.",
	"puzzle-text-cell":         "“{text}” is not a cell. Write one of . ~ o ^ v < > # ? for each.",
	"puzzle-text-zero":         "A 0 could be a total, so it cannot be a cell. Write . for an empty cell, ~ for water, or o for a ship of one cell.",
	"puzzle-text-no-total":     "A row needs just one total, before or after its cells.",
	"puzzle-text-total-side":   "This row’s total is not on the same side as the first row’s.",
	"puzzle-text-width":        "This row has a width of {cells}, but line {other} has {totals} totals for the columns.",
	"puzzle-text-two-fleets":   "An earlier line names another fleet.",
	"puzzle-text-no-fleet":     "The rows add up to {rows} and the columns to {columns}, which does not tell the fleet. Check the totals, or add a line with the ships’ lengths, such as 4-3-3-2-2-1-1-1.",

	// Why the coach blames a shot.
	"blame-repeat":            "{cell:cell} had already been fired at.",
	"blame-ruled-out":         "A ship on {cell:cell} would have touched another.",
	"blame-no-room":           "No ship afloat had room on {cell:cell}.",
	"blame-out-of-reach":      "The last ship had been hit, and could not reach {cell:cell} too.",
	"blame-others-no-room":    "With a ship on {cell:cell}, the others could not all have fitted.",
	"blame-all-found":         "Every ship afloat may already have been hit, so the search could have waited.",
	"blame-sink-first":        "Sinking what was already hit might have ruled out {cell:cell} for free.",
	"blame-hits-pointed":      "The hits on {first:cell} and {second:cell} pointed {direction:direction}.",
	"blame-fewer-ways-on-hit": "The ship hit on {hit:cell} had {betterWays} ways to lie on {better:cell}, and only {ways} on {cell:cell}.",
	"blame-more-fleets":       "More of the fleets that fitted had a ship going {direction:direction} from {hit:cell}.",
	"blame-longer-ship":       "The {ship:ship} had room on {better:cell}, but not on {cell:cell}.",
	"blame-fewer-ways":        "Ships had {betterWays} ways to lie on {better:cell}, and only {ways} on {cell:cell}.",
	"blame-others-more-room":  "A ship on {better:cell} would have left the others more room.",
	"blame-fewer-fleets":      "More of the fleets that fitted had a ship on {better:cell} than on {cell:cell}.",

	// Why it does not.
	"excuse-hit":               "It was a risk, but it hit.",
	"excuse-sure-hit-waits":    "A sure hit can wait.",
	"excuse-hit-ship-waits":    "A ship that is hit can wait, so little was lost.",
	"excuse-one-cell-search":   "Little was lost: the search for one-cell ships takes in most cells.",
	"excuse-little-difference": "It made little difference.",

	// Why a try at a better shot is refused.
	"retry-likelier-way": "The ship hit on {hit:cell} is likelier to lie another way.",
	"retry-no-likelier":  "It is no likelier than the shot that was fired.",

	// Why a fleet has its grade.
	"grade-much-water":        "The long ships leave the boats more room than usual.",
	"grade-little-water":      "Pack the long ships closer, to leave the boats more room.",
	"grade-on-edge":           "Much of the fleet lies on the edge, where Hard looks first.",
	"grade-ship-far-out":      "The {ship:ship} lies well out, and Hard searches the middle first.",
	"grade-destroyer-fair":    "The destroyer would be harder to find nearer a corner.",
	"grade-destroyer-exposed": "Hard searches the middle first, so move the destroyer towards a corner.",
}
