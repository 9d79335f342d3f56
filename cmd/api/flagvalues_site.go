package main

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"fivesix/internal/calendar"
)

// The parsers of the settings that make a site its operator's own.

// longestSiteName is in characters. A phone's header has room for about half as many.
const longestSiteName = 40

func parseSiteName(text string) (string, error) {
	length := utf8.RuneCountInString(text)
	breaksLine := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }
	if length == 0 || length > longestSiteName || !utf8.ValidString(text) || strings.ContainsFunc(text, breaksLine) {
		return "", fmt.Errorf("%q is not one line of UTF-8, with 1 to %d characters", text, longestSiteName)
	}
	return text, nil
}

// parsePublicURL leaves out any final slash, so that a route's path can follow.
func parsePublicURL(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	parts, err := url.Parse(text)
	if err != nil || parts.Hostname() == "" || parts.Scheme != "http" && parts.Scheme != "https" || parts.User != nil || strings.ContainsAny(text, "?#") {
		// The text is not quoted, as it may hold a password.
		return "", errors.New("it must be an address such as https://example.com/puzzle, with no user, query or fragment")
	}
	return strings.TrimRight(parts.String(), "/"), nil
}

func parseFirstDaily(text string) (calendar.Series, error) {
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return calendar.Series{}, fmt.Errorf("%q is not a real date, written as YYYY-MM-DD", text)
	}
	return calendar.SeriesFrom(calendar.DayOf(date)), nil
}
