package http

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

var pageScript = strings.Repeat("play();\n", 500)

const builtHead = `<link rel="icon" href="./images/favicon.png" /><link rel="apple-touch-icon" href="./images/apple.png" /></head>`

// builtPage has the shape of what `npm run build` writes.
var builtPage = fstest.MapFS{
	"index.html":           {Data: []byte("<!DOCTYPE html><!-- site --><title>Static</title><!-- /site -->" + builtHead + "the game")},
	"admin.html":           {Data: []byte("<!DOCTYPE html><!-- site --><title>Static</title><!-- /site -->" + builtHead + "the editor")},
	"manifest.webmanifest": {Data: []byte(`{"name": "Built", "description": "As built.", "start_url": "./"}`)},
	"sw.js":                {Data: []byte("keep();")},
	"assets/index-a1.js":   {Data: []byte(pageScript)},
	"images/preview.png":   {Data: []byte("a picture")},
}

var metaTag = regexp.MustCompile(`<meta (?:name|property)="([^"]+)" content="([^"<>]*)" />`)

// wantTags checks the page's meta tags, given as a name and its content in turn. A missing tag counts as empty.
func (r reply) wantTags(pairs ...string) reply {
	r.Helper()
	tags := map[string]string{}
	for _, tag := range metaTag.FindAllStringSubmatch(r.want(200, `{}`).body, -1) {
		tags[tag[1]] = html.UnescapeString(tag[2])
	}
	for i := 0; i < len(pairs); i += 2 {
		if name, want := pairs[i], pairs[i+1]; tags[name] != want {
			r.Errorf("%s is %q, want %q", name, tags[name], want)
		}
	}
	return r
}

func TestThePageIsServed(t *testing.T) {
	s := newSite(t, Config{Page: builtPage})
	page := s.call("GET /?game=1", "").wantHeader("Content-Security-Policy", neverFramed).wantHeader("Cache-Control", "no-cache")
	if !strings.HasPrefix(page.body, "<!DOCTYPE html><title>Fivesix</title>") || !strings.HasSuffix(page.body, "the game") || strings.Contains(page.body, "Static") {
		t.Errorf("the page is %s", page.body)
	}

	packed := s.call("GET /assets/index-a1.js", "", "Accept-Encoding: gzip, br").wantHeader("Content-Encoding", "gzip").
		wantHeader("Cache-Control", "public, max-age=31536000, immutable").wantHeader("Vary", "Accept-Encoding")
	plain := s.call("GET /assets/index-a1.js", "", "Accept-Encoding: gzip;q=0.0, identity").wantHeader("Content-Type", "text/javascript; charset=utf-8")
	if plain.body != pageScript || len(packed.body) > len(pageScript)/10 {
		t.Errorf("%d bytes came plain and %d compressed", len(plain.body), len(packed.body))
	}
	for _, path := range []string{"/assets", "/assets/old.js", "/assets/../index.html", "/assets/..%2Fsw.js", "/images/old.png", "/index.html"} {
		s.call("GET "+path, "").refused(404, "not_found").wantHeader("Cache-Control", "no-store")
	}
}

func TestFilesWithFixedNamesAreAskedForAgain(t *testing.T) {
	s := newSite(t, Config{Page: builtPage})
	s.call("GET /sw.js", "").want(200, `{}`).wantHeader("Cache-Control", "no-cache").wantHeader("Content-Type", "text/javascript; charset=utf-8")
	s.call("GET /manifest.webmanifest", "").want(200, `{"name": "Fivesix", "description": "As built.", "start_url": "./"}`).
		wantHeader("Cache-Control", "no-cache").wantHeader("Content-Type", "application/manifest+json")
	s.call("GET /images/preview.png", "").want(200, `{}`).wantHeader("Cache-Control", "public, max-age=86400").wantHeader("Content-Type", "image/png")
}

func TestTheSitesNameStaysText(t *testing.T) {
	const name, description = `Q&A "%d" </title><script>{{.}}`, `L'été \ <b>`
	s := newSite(t, Config{Page: builtPage, Site: Site{Description: description}}, named(name))
	page := s.call("GET /", "").wantTags("application-name", name, "description", description, "og:title", name, "og:description", description)
	if strings.Contains(page.body, "<script>") || strings.Contains(page.body, "Built") {
		t.Errorf("the page is %s", page.body)
	}
	s.call("GET /?date=2030-06-15", "").wantTags("og:title", name+": daily word #1992")
	if manifest := s.call("GET /manifest.webmanifest", "").json(); manifest["name"] != name || manifest["description"] != description {
		t.Errorf("the manifest is %v", manifest)
	}
}

func TestWithoutThePage(t *testing.T) {
	page := newSite(t, Config{Page: fstest.MapFS{".gitkeep": {}}}).call("GET /", "").want(200, `{}`).body
	if !strings.Contains(page, `href="docs"`) || !strings.Contains(page, "make run") {
		t.Errorf("the page is %s", page)
	}
}
