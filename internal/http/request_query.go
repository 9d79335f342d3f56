package http

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"

	"github.com/labstack/echo/v4"
)

// query is a request's parameters. One that is missing is nil.
type query map[string]*string

// readQuery refuses unknown names, as a misspelt time_zone would otherwise
// give a wrong answer and no error.
func readQuery(c echo.Context, known ...string) (query, error) {
	values, err := url.ParseQuery(c.Request().URL.RawQuery)
	if err != nil {
		return nil, apperr.Invalid("the query has a semicolon, or a % that starts no escape")
	}
	parameters := query{}
	for name, given := range values {
		if !slices.Contains(known, name) {
			return nil, apperr.InvalidField(name, "is not a known parameter; this request takes %s", listed(known))
		} else if len(given) > 1 {
			return nil, apperr.InvalidField(name, "is given twice")
		}
		parameters[name] = &given[0]
	}
	return parameters, nil
}

// text is empty if the parameter is missing.
func (q query) text(name string) string {
	if q[name] == nil {
		return ""
	}
	return *q[name]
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
	return nil, apperr.InvalidField("time_zone", "must be an IANA name, such as Europe/Paris")
}

// oneOf returns "" if the parameter is missing.
func (q query) oneOf(name string, allowed ...string) (string, error) {
	if q[name] == nil {
		return "", nil
	}
	if !slices.Contains(allowed, *q[name]) {
		return "", apperr.InvalidField(name, "must be one of %s", listed(allowed))
	}
	return *q[name], nil
}

// boardCount is 1 if the parameter is missing.
func (q query) boardCount() (int, error) {
	if q["board_count"] == nil {
		return 1, nil
	}
	boards, _ := strconv.Atoi(*q["board_count"]) // 0, which is refused, if it is no number
	return boards, catalog.CheckBoardCount(boards)
}

func (q query) date(name string) (calendar.Day, error) {
	if q[name] == nil {
		return 0, apperr.InvalidField(name, "is required, as a date written as YYYY-MM-DD")
	}
	return parseDate(name, *q[name])
}

func parseDate(name, text string) (calendar.Day, error) {
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, apperr.InvalidField(name, "must be a real date, written as YYYY-MM-DD")
	}
	return calendar.DayOf(date), nil
}

// maxSpanDays counts both from and to.
const maxSpanDays = 400

// span reads the parameters from and to.
func (q query) span() (from, to calendar.Day, err error) {
	if from, err = q.date("from"); err != nil {
		return 0, 0, err
	}
	if to, err = q.date("to"); err != nil {
		return 0, 0, err
	}
	if to < from {
		return 0, 0, apperr.InvalidField("to", "must not be before from")
	}
	if to-from >= maxSpanDays {
		return 0, 0, apperr.InvalidField("to", "must make a span of %d days or fewer, counting both ends", maxSpanDays)
	}
	return from, to, nil
}
