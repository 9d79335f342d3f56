package http

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"fivesix/internal/apperr"
	"fivesix/internal/ratelimit"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/go-playground/validator/v10"
	"github.com/labstack/echo/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxBodyBytes   = 64 << 10
	jsonWhiteSpace = " \t\r\n"
)

func bodyTooLarge(maxBytes int) error {
	return &apperr.Error{Status: 413, Code: "body_too_large", Message: fmt.Sprintf("the body is over %d KiB", maxBytes>>10)}
}

var validate = func() *validator.Validate {
	v := validator.New(validator.WithRequiredStructEnabled())
	v.RegisterTagNameFunc(func(field reflect.StructField) string { return field.Tag.Get("json") })
	return v
}()

// readBody fills a request struct. It ignores the content type, because by default
// curl labels JSON as a form, and a browser labels it as plain text.
func readBody(c echo.Context, request any) error { return readBodyWithin(c, request, maxBodyBytes) }

func readBodyWithin(c echo.Context, request any, maxBytes int) error {
	if c.Request().ContentLength > int64(maxBytes) {
		return bodyTooLarge(maxBytes)
	}
	body := takeBuffer()
	if maxBytes == maxBodyBytes { // the pool must not keep a larger one
		defer buffers.Put(body)
	}
	if _, err := body.ReadFrom(io.LimitReader(c.Request().Body, int64(maxBytes)+1)); isType[ratelimit.Exceeded](err) {
		return err
	} else if err != nil {
		return invalidBody("did not arrive whole")
	}
	if body.Len() > maxBytes {
		return bodyTooLarge(maxBytes)
	}
	return decode(body.Bytes(), request)
}

// decode reads an empty body as an object with no fields. Its errors name
// fields but never quote values, one of which may be a secret.
func decode(body []byte, request any) error {
	if len(body) > 0 && body[0] >= 0xEF {
		// This may be a byte order mark: that of UTF-8, or of the UTF-16 that PowerShell saves.
		if text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), body); err == nil {
			body = text
		}
	}
	if start := bytes.TrimLeft(body, jsonWhiteSpace); len(start) > 0 {
		if start[0] != '{' {
			return invalidBody("must be a JSON object, which starts with {")
		}
		if err := json.Unmarshal(body, request, json.RejectUnknownMembers(true)); err != nil {
			return explainJSON(err, body, request)
		}
	}
	if broken, ok := errors.AsType[validator.ValidationErrors](validate.Struct(request)); ok {
		return explainRule(broken[0])
	}
	return nil
}

func explainJSON(err error, body []byte, request any) error {
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		if errors.Is(err, json.ErrUnknownName) {
			return apperr.InvalidField(fieldAt(wrong.JSONPointer), "is not a known field; this request takes %s", fieldsOf(request))
		}
		return apperr.InvalidField(fieldAt(wrong.JSONPointer), "must be %s", describe(wrong.GoType))
	}
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok:
		return err
	case errors.Is(err, jsontext.ErrDuplicateName):
		return apperr.InvalidField(fieldAt(syntax.JSONPointer), "is given twice")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return invalidBody("is not valid JSON: it ends too early")
	case jsontext.Value(body[:syntax.ByteOffset]).IsValid():
		return invalidBody("has trailing text after its JSON object, from byte %d", syntax.ByteOffset+1)
	case !utf8.Valid(body):
		return invalidBody("is not valid JSON: it must be encoded as UTF-8")
	default:
		return invalidBody("is not valid JSON at byte %d; check its double quotes, commas and escapes", syntax.ByteOffset+1)
	}
}

func explainRule(broken validator.FieldError) error {
	switch broken.Tag() {
	case "required":
		return apperr.InvalidField(broken.Field(), "is required")
	case "oneof":
		return apperr.InvalidField(broken.Field(), "must be one of %s", strings.ReplaceAll(broken.Param(), " ", ", "))
	case "min":
		return apperr.InvalidField(broken.Field(), "must be %s or more", broken.Param())
	default:
		return apperr.InvalidField(broken.Field(), "is out of range")
	}
}

// fieldAt names a place in a request as the validator does: guesses[2].
func fieldAt(pointer jsontext.Pointer) string {
	tokens := slices.Collect(pointer.Tokens())
	if len(tokens) > 1 {
		tokens = append([]string{tokens[0] + "[" + tokens[1] + "]"}, tokens[2:]...)
	}
	return strings.Join(tokens, ".")
}

func fieldsOf(request any) string {
	var names []string
	for _, field := range reflect.VisibleFields(reflect.TypeOf(request).Elem()) {
		if !field.Anonymous {
			names = append(names, field.Tag.Get("json"))
		}
	}
	return listed(names)
}

func listed(names []string) string { return cmp.Or(strings.Join(names, ", "), "none") }

// describe names a type in JSON's terms.
func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "an array"
	case reflect.Struct:
		return "an object"
	default:
		return "a whole number"
	}
}

func invalidBody(format string, args ...any) error {
	return apperr.Invalid("the body " + fmt.Sprintf(format, args...))
}
