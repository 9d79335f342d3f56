package main

import (
	"errors"
	"fmt"
	"strings"

	"fivesix/internal/http"
)

// longestOperatorKey leaves room in a request's headers.
const longestOperatorKey = 1024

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
		if len(key) < http.ShortestOperatorKey || len(key) > longestOperatorKey {
			return nil, fmt.Errorf("a key must have %d to %d characters; openssl rand -hex 32 makes one", http.ShortestOperatorKey, longestOperatorKey)
		}
		keys[i] = key
	}
	return keys, nil
}
