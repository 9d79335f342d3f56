// Package invalid has the error for a request that the service cannot take as
// it is written. Any package may return one, and the client gets a 400.
package invalid

import (
	"fmt"
	"strconv"
)

// Error says what is wrong with a request.
type Error struct {
	Field string // the field, parameter or header at fault, if there is one
	Text  string
}

func (e Error) Error() string { return e.Text }

// Field blames one field. The format continues a sentence that begins with the
// field's name, and must quote no value, because a value may be a secret.
func Field(name, format string, args ...any) error {
	name = fmt.Sprintf("%.64s", name) // an unknown name can be as long as the body
	return Error{Field: name, Text: strconv.Quote(name) + " " + fmt.Sprintf(format, args...)}
}
