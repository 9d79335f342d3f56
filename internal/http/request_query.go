package http

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"fivesix/internal/invalid"

	"github.com/labstack/echo/v4"
)

// query is a request's parameters. One that is missing is nil.
type query map[string]*string

// readQuery refuses unknown names, as a misspelt time_zone would otherwise
// give a wrong answer and no error.
func readQuery(c echo.Context, known ...string) (query, error) {
	values, err := url.ParseQuery(c.Request().URL.RawQuery)
	if err != nil {
		return nil, invalid.Error{Text: "the query has a semicolon, or a % that starts no escape"}
	}
	parameters := query{}
	for name, given := range values {
		if !slices.Contains(known, name) {
			return nil, invalid.Field(name, "is not a known parameter; this request takes %s", listed(known))
		} else if len(given) > 1 {
			return nil, invalid.Field(name, "is given twice")
		}
		parameters[name] = &given[0]
	}
	return parameters, nil
}

func (q query) timeZone() (*time.Location, error) {
	if q["time_zone"] == nil {
		return time.UTC, nil
	}
	name := strings.ReplaceAll(*q["time_zone"], " ", "+") // as in an unescaped Etc/GMT+5
	// LoadLocation also takes "" for UTC, and two names for the server's own zone.
	if zone, err := time.LoadLocation(name); err == nil && name != "" && name != "Local" && name != "localtime" {
		return zone, nil
	}
	return nil, invalid.Field("time_zone", "must be an IANA name, such as Europe/Paris")
}
