package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"fivesix/internal/calendar"
	"fivesix/internal/theme"
)

// Parsers for the branding and embedding flags.

// maxSiteNameLen is in characters, and is as many as a small phone's header can show.
const maxSiteNameLen = 40

func parseSiteName(text string) (string, error) {
	shows := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	breaksLine := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }
	if !strings.ContainsFunc(text, shows) || utf8.RuneCountInString(text) > maxSiteNameLen || !utf8.ValidString(text) || strings.ContainsFunc(text, breaksLine) {
		return "", fmt.Errorf("%q is not one line of UTF-8, with 1 to %d characters", text, maxSiteNameLen)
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
	if _, err := strconv.ParseUint(cmp.Or(parts.Port(), "80"), 10, 16); err != nil {
		return "", fmt.Errorf("%s is not a port", parts.Port())
	}
	return strings.TrimRight(parts.JoinPath().String(), "/"), nil // JoinPath resolves any dots and doubled slashes
}

func parseFirstDaily(text string) (calendar.Series, error) {
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return calendar.Series{}, fmt.Errorf("%q is not a real date, written as YYYY-MM-DD", text)
	}
	return calendar.SeriesFrom(calendar.DayOf(date)), nil
}

func parseTheme(folder string) (theme.Theme, error) {
	if folder == "" {
		return theme.Theme{}, nil
	}
	return theme.Load(folder)
}

// frameAncestor is an origin as a content security policy can name it. Nothing that matches can end the directive.
var frameAncestor = regexp.MustCompile(`^https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?$`)

func parseFrameAncestor(text string) (string, error) {
	origin := strings.ToLower(strings.TrimSuffix(text, "/"))
	if !frameAncestor.MatchString(origin) {
		return "", fmt.Errorf("%q is not an origin in ASCII with no path, such as https://example.com or https://*.example.com", text)
	}
	return origin, nil
}
