package http

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestThePageIsServed(t *testing.T) {
	script := strings.Repeat("play();\n", 500)
	s := newSite(t, Config{Page: fstest.MapFS{
		"index.html":         {Data: []byte("<!DOCTYPE html>the game")},
		"assets/index-a1.js": {Data: []byte(script)},
	}})
	page := s.call("GET /?game=1", "").wantHeader("Content-Security-Policy", contentPolicy).wantHeader("Cache-Control", "no-cache")
	if !strings.Contains(page.body, "the game") {
		t.Errorf("the page is %s", page.body)
	}

	packed := s.call("GET /assets/index-a1.js", "", "Accept-Encoding: gzip, br").wantHeader("Content-Encoding", "gzip").
		wantHeader("Cache-Control", "public, max-age=31536000, immutable").wantHeader("Vary", "Accept-Encoding")
	plain := s.call("GET /assets/index-a1.js", "", "Accept-Encoding: gzip;q=0.0, identity").wantHeader("Content-Type", "text/javascript; charset=utf-8")
	if plain.body != script || len(packed.body) > len(script)/10 {
		t.Errorf("%d bytes came plain and %d compressed", len(plain.body), len(packed.body))
	}
	for _, path := range []string{"/assets", "/assets/old.js", "/assets/../index.html"} {
		s.call("GET "+path, "").refused(404, "not_found").wantHeader("Cache-Control", "no-store")
	}
}

func TestWithoutThePage(t *testing.T) {
	page := newSite(t, Config{Page: fstest.MapFS{".gitkeep": {}}}).call("GET /", "").want(200, `{}`).body
	if !strings.Contains(page, `href="/docs"`) || !strings.Contains(page, "make run") {
		t.Errorf("the page is %s", page)
	}
}
