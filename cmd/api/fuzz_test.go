package main

import (
	"fmt"
	"strings"
	"testing"
)

// FuzzFlagValues checks that an accepted value, written out, reads the same again.
func FuzzFlagValues(f *testing.F) {
	for _, seed := range []string{":8080", "on", "0.5", "NaN", "36h", "warn", "10.0.0.0/8", "::ffff:10.0.0.1", "HTTPS://Example.com:443/", "https://:443", "https://example.com/a/../b c/", "https://*.example.com", "sqlite://a.db", "sqlite://", "postgres://u:p@localhost/d"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readsBack(t, text, parseAddr)
		readsBack(t, text, parseBool)
		readsBack(t, text, parseRate)
		readsBack(t, text, parseCount)
		readsBack(t, text, parseTTL)
		readsBack(t, text, parseLevel)
		readsBack(t, text, parseNetwork)
		readsBack(t, text, parseOrigin)
		readsBack(t, text, parseSiteName)
		readsBack(t, text, parseFrameAncestor)

		if address, err := parsePublicURL(text); err == nil {
			if again, err := parsePublicURL(address); again != address || strings.HasSuffix(address, "/") {
				t.Errorf("%q was read as %q, and that as %q, %v", text, address, again, err)
			}
		}
		if _, err := parseOperatorKeys(text + "hunter2"); err != nil && strings.Contains(err.Error(), "hunter2") {
			t.Errorf("the error quotes the key: %v", err)
		}

		if choice, err := parseStore(text); err == nil && choice.isEphemeral() && text != "memory" {
			t.Errorf("the store %q was taken for memory", text)
		}
		if _, err := parseStore(text + "hunter2"); err != nil && strings.Contains(err.Error(), "hunter2") {
			t.Errorf("the error quotes the store: %v", err)
		}
	})
}

func readsBack[T comparable](t *testing.T, text string, parse func(string) (T, error)) {
	t.Helper()
	value, err := parse(text)
	if err != nil {
		if !strings.Contains(err.Error(), fmt.Sprintf("%q", text)) {
			t.Errorf("the error does not quote %q: %v", text, err)
		}
	} else if again, err := parse(fmt.Sprint(value)); err != nil || again != value {
		t.Errorf("%q was read as %v, and that as %v, %v", text, value, again, err)
	}
}
