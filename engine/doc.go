// Package engine holds the rules of Battleship.
//
// The 4×3 game is a [Grid] and four functions: [PlaceShips], [DisplayGrid],
// [Ships] and [Shoot].
//
// Every other game is played on a [Field], under [Classic], [FiveShips] or any
// rules that [ParseRules] reads. Fill one ship by ship with [Field.AddShip], or
// take one from a whole [Fleet], typed ([ParseFleet]) or random ([RandomFleet]).
// [Field.Shoot] fires at it, and [Field.View] is what the shooter has seen.
//
// Text is read as people type it, except by the Grid's functions. A refusal
// changes nothing. Except from [Shoot], it is an [*Error] that names the cause in
// a sentence, and that errors.Is matches to one of the Err values. [MessageOf]
// gives the same cause as a key and values.
package engine
