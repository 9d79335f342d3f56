package main

import (
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// The parsers of the settings' values. Each error says what would be right.

func parseAddr(text string) (string, error) {
	_, port, err := net.SplitHostPort(text)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return "", fmt.Errorf("%q is not a host and port, such as 127.0.0.1:8080 or :8080", text)
	}
	return text, nil
}

func parseOptionalAddr(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	return parseAddr(text)
}

func parsePath(text string) (string, error) { return text, nil }

// parseName only lower-cases: the name is validated where it is used.
func parseName(text string) (string, error) { return strings.ToLower(text), nil }

// parseServer also takes a bare host and port, as curl does.
func parseServer(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	server := text
	if !strings.Contains(server, "://") {
		server = "http://" + server
	}
	parts, err := url.Parse(server)
	if err != nil || parts.Hostname() == "" || parts.Scheme != "http" && parts.Scheme != "https" || strings.ContainsAny(server, "?#") {
		return "", fmt.Errorf("%q is not a server's URL, such as http://localhost:8080", text)
	}
	return strings.TrimRight(server, "/"), nil
}

func parseBool(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "on", "true", "yes", "1":
		return true, nil
	case "off", "false", "no", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is not true or false", text)
}

func parseRate(text string) (float64, error) {
	rate, err := strconv.ParseFloat(text, 64)
	if inRange := rate == 0 || rate >= 0.01 && rate <= 1e9; err != nil || !inRange {
		return 0, fmt.Errorf("%q is not 0 or a number from 0.01 to 1000000000", text)
	}
	return rate, nil
}

func parseCount(text string) (int, error) {
	count, err := strconv.ParseInt(text, 10, 32)
	if err != nil || count < 1 {
		return 0, fmt.Errorf("%q is not a whole number from 1 to 2147483647", text)
	}
	return int(count), nil
}

func parseLimit(text string) (int, error) {
	limit, err := strconv.ParseInt(text, 10, 32)
	if err != nil || limit < 0 {
		return 0, fmt.Errorf("%q is not a whole number from 0 to 2147483647", text)
	}
	return int(limit), nil
}

func parseTTL(text string) (time.Duration, error) {
	ttl, err := time.ParseDuration(text)
	if err != nil || ttl < time.Millisecond {
		return 0, fmt.Errorf("%q is not a time above zero in ms, s, m or h, such as 168h for a week", text)
	}
	return ttl.Truncate(time.Millisecond), nil
}

func parseLevel(text string) (level slog.Level, err error) {
	if level.UnmarshalText([]byte(text)) != nil {
		return 0, fmt.Errorf("%q is not debug, info, warn or error", text)
	}
	return level, nil
}

func parseNetwork(text string) (netip.Prefix, error) {
	if addr, err := netip.ParseAddr(text); err == nil {
		return addr.Unmap().Prefix(addr.Unmap().BitLen())
	}
	network, err := netip.ParsePrefix(text)
	if err != nil {
		return network, fmt.Errorf("%q is not an address or a network, such as 10.0.0.0/8", text)
	}
	return network, nil
}

// parseOrigin writes an origin as a browser sends it: in lower case, with no
// final slash and no default port.
func parseOrigin(text string) (string, error) {
	if text == "*" {
		return text, nil
	}
	origin := strings.ToLower(strings.TrimSuffix(text, "/"))
	parts, err := url.Parse(origin)
	if err != nil || parts.Hostname() == "" || origin != parts.Scheme+"://"+parts.Host {
		return "", fmt.Errorf("%q is not * or an origin, such as https://play.example.com", text)
	}
	return strings.TrimSuffix(origin, map[string]string{"http": ":80", "https": ":443"}[parts.Scheme]), nil
}

func listOf[T any](parse func(string) (T, error)) func(string) ([]T, error) {
	return func(text string) (list []T, _ error) {
		for item := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
			value, err := parse(item)
			if err != nil {
				return nil, err
			}
			list = append(list, value)
		}
		return list, nil
	}
}
