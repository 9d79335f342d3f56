package main

import (
	"slices"
	"strings"
	"testing"
)

func TestFrameAncestorsAreOriginsAndNothingElse(t *testing.T) {
	got, err := listOf(parseFrameAncestor)("HTTPS://News.example/, https://*.example.com,http://127.0.0.1:8000")
	if want := []string{"https://news.example", "https://*.example.com", "http://127.0.0.1:8000"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, text := range []string{"*", "news.example", "'self'", "https://news.example/games", "https://a.example;script-src", "https://é.example", "https://*"} {
		if _, err := parseFrameAncestor(text); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestABadThemeNamesItsFlag(t *testing.T) {
	_, err := configFrom(t, "--theme", t.TempDir())
	if err == nil || !strings.HasPrefix(err.Error(), "--theme ") || !strings.Contains(err.Error(), "holds none of theme.css") {
		t.Errorf("the error is %v", err)
	}
}
