// Package apperr has the errors that a client is told of. Each carries its own code and HTTP
// status, so a feature declares its errors beside its rules. Any other error becomes a 500.
//
// Wrap one with fmt.Errorf to add a reason. The client sees that too, unless the status is 503.
// No text may quote a value from the request, as it could be a secret.
package apperr

import (
	"fmt"
	"strconv"
)

// Error is an error with a code that api/openapi.yaml describes.
type Error struct {
	Status  int
	Code    string
	Message string
	Field   string // the field, parameter or header at fault, if there is one
	Title   string // only if the code would not read well as words
	// Routine marks a 503 that only sheds load, and so is not logged as a failure.
	Routine bool
}

func (e *Error) Error() string { return e.Message }

// WithField returns a copy that blames a field.
func (e Error) WithField(field string) *Error {
	e.Field = field
	return &e
}

// WithTitle returns a copy with a title of its own.
func (e Error) WithTitle(title string) *Error {
	e.Title = title
	return &e
}

// Invalid is for a malformed request.
func Invalid(message string) *Error {
	return &Error{Status: 400, Code: "invalid_request", Message: message}
}

// InvalidField is for a malformed field. The format continues a sentence that begins with its name.
func InvalidField(name, format string, args ...any) error {
	name = fmt.Sprintf("%.64s", name) // an unknown name can be as long as the body
	return Invalid(strconv.Quote(name) + " " + fmt.Sprintf(format, args...)).WithField(name)
}

// Unauthorized is for a token or key that is missing or unknown.
func Unauthorized(message string) *Error {
	return &Error{Status: 401, Code: "unauthorized", Message: message}
}

// Forbidden is for a known caller who may not do this.
func Forbidden(code, message string) *Error {
	return &Error{Status: 403, Code: code, Message: message}
}

// NotFound is for a record that does not exist, or that the caller may not know of.
func NotFound(code, message string) *Error {
	return &Error{Status: 404, Code: code, Message: message}
}

// Conflict is for a request that the record's present state rules out.
func Conflict(code, message string) *Error {
	return &Error{Status: 409, Code: code, Message: message}
}

// Unprocessable is for a well-formed value that the rules refuse.
func Unprocessable(code, field, message string) *Error {
	return &Error{Status: 422, Code: code, Field: field, Message: message}
}

// KeyReused is for an Idempotency-Key that belongs to another request.
func KeyReused(message string) *Error {
	return Unprocessable("idempotency_key_reused", "Idempotency-Key", message)
}

// RateLimited is for a client that has used up its share.
func RateLimited(message string) *Error {
	return &Error{Status: 429, Code: "rate_limited", Message: message}
}

// Unavailable is for a dependency that has failed.
func Unavailable(message string) *Error {
	return &Error{Status: 503, Code: "unavailable", Message: message}
}

// Busy is for load that the server sheds.
func Busy(message string) *Error {
	return &Error{Status: 503, Code: "unavailable", Message: message, Routine: true}
}
