package engine

import "errors"

// The kinds of refusal.
var (
	ErrInvalidCell  = errors.New("invalid cell")
	ErrTooLong      = errors.New("text too long")
	ErrUnknownRules = errors.New("unknown rules")
	ErrAlreadyShot  = errors.New("already shot")
	ErrImpossible   = errors.New("impossible position")

	ErrCellTwice    = errors.New("cell named twice")
	ErrNotStraight  = errors.New("ship not straight")
	ErrGap          = errors.New("gap in ship")
	ErrWrongLength  = errors.New("wrong length")
	ErrNoSuchShip   = errors.New("no such ship")
	ErrOverlap      = errors.New("ships overlap")
	ErrTouching     = errors.New("ships touch")
	ErrFiringBegun  = errors.New("firing has begun")
	ErrMissingShips = errors.New("ships missing")
	ErrBadPicture   = errors.New("bad picture of a fleet")
)

// An Error is a refusal.
type Error struct {
	Kind   error  // an Err value, of this package or one built on it
	Detail string // one sentence that tells a player the cause
}

func (e *Error) Error() string {
	if e.Kind == nil {
		return e.Detail
	}
	return e.Kind.Error() + ": " + e.Detail
}

// Unwrap returns the kind, for errors.Is.
func (e *Error) Unwrap() error { return e.Kind }

// Detail returns the sentence for a player that err carries, or else its text.
// For nil it returns "".
func Detail(err error) string {
	if err == nil {
		return ""
	}
	for cause := err; cause != nil; cause = errors.Unwrap(cause) {
		if e, ok := cause.(*Error); ok {
			return e.Detail
		}
	}
	return err.Error()
}
