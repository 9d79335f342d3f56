package main

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"fivesix/internal/http"
)

// maxOperatorKeyLen leaves room in a request's headers.
const maxOperatorKeyLen = 1024

// parseOperatorKeys never quotes its text, which is a secret.
func parseOperatorKeys(text string) ([]string, error) {
	if text == "" {
		return nil, nil
	}
	keys := strings.Split(text, ",")
	if len(keys) > 2 {
		return nil, errors.New("it must be one key, or two with a comma between")
	}
	for i := range keys {
		key := strings.TrimSpace(keys[i])
		if strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r > '~' }) {
			return nil, errors.New("a key must be printable ASCII, as it is sent in a header")
		}
		if len(key) < http.MinOperatorKeyLen || len(key) > maxOperatorKeyLen {
			return nil, fmt.Errorf("a key must have %d to %d characters; openssl rand -hex 32 makes one", http.MinOperatorKeyLen, maxOperatorKeyLen)
		}
		keys[i] = key
	}
	return keys, nil
}

// parseIssuer keeps a final slash, as a token must name its issuer exactly.
func parseIssuer(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	parts, err := url.Parse(text)
	if err != nil || parts.Hostname() == "" || parts.Scheme != "http" && parts.Scheme != "https" || parts.User != nil || strings.ContainsAny(text, "?#") {
		return "", errors.New("it must be the iss of your ID tokens, such as https://securetoken.google.com/PROJECT")
	}
	return text, nil
}

func parseAudience(text string) (string, error) { return text, nil }
