package http

import (
	"net/http"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"fivesix/internal/services"
	"fivesix/internal/theme"
)

// themeOf has these files, each of which holds its own name.
func themeOf(names ...string) theme.Theme {
	all := map[string]theme.File{theme.Icon: {Width: 256, Height: 256}, theme.Preview: {Width: 800, Height: 400}}
	look := theme.Theme{Files: map[string]theme.File{}, Version: "v1"}
	for _, name := range names {
		file := all[name]
		file.Data = []byte(name)
		look.Files[name] = file
	}
	return look
}

func newPageSite(t *testing.T, site Site, changes ...func(*services.Config)) *site {
	config := withKey
	config.Page, config.Site = builtPage, site
	return newSite(t, config, changes...)
}

func named(name string) func(*services.Config) {
	return func(config *services.Config) { config.Catalog.Name = name }
}

func TestTheEditorsPage(t *testing.T) {
	newSite(t, Config{Page: builtPage}).call("GET /admin", "").refused(404, "not_found")

	s := newPageSite(t, Site{Theme: themeOf(theme.Stylesheet, theme.Logo)}, named("Q&A"))
	page := s.call("GET /admin", "").wantTags("application-name", "Q&A", "site-logo", "theme/v1/logo.svg", "og:title", "").body
	if !strings.HasSuffix(page, "the editor") || !strings.Contains(page, `href="./theme/v1/theme.css"`) {
		t.Errorf("the page is %s", page)
	}

	redirected, err := http.Get(s.url + "/admin/")
	if err != nil {
		t.Fatal(err)
	}
	defer redirected.Body.Close()
	if first := redirected.Request.Response; first == nil || first.Header.Get("Location") != "../admin" {
		t.Errorf("/admin/ was answered with %v", first)
	}
}

func TestOnlyTheGameCanBeFramed(t *testing.T) {
	s := newPageSite(t, Site{FrameAncestors: []string{"https://a.example", "https://*.b.example"}})
	for path, want := range map[string]string{"/": "https://a.example https://*.b.example", "/admin": "'none'", "/docs": "'none'", "/docs/": "'none'"} {
		if policy := s.call("GET "+path, "").header.Get("Content-Security-Policy"); !strings.HasSuffix(policy, "frame-ancestors "+want) {
			t.Errorf("%s has the policy %s", path, policy)
		}
	}
}

func TestAThemesFiles(t *testing.T) {
	look := themeOf(theme.Stylesheet, theme.Logo)
	look.Warnings = []string{"something is doubtful"}
	s := newPageSite(t, Site{Theme: look})
	s.call("GET /theme/v1/theme.css", "").wantHeader("Content-Type", "text/css; charset=utf-8").wantHeader("Cache-Control", cacheForEver)
	s.call("GET /theme/v1/logo.svg", "").wantHeader("Content-Type", "image/svg+xml").wantHeader("Content-Security-Policy", themeFilePolicy)
	for _, path := range []string{"/theme/v0/logo.svg", "/theme/v1/icon.png", "/theme/v1/..%2Fsw.js"} {
		s.call("GET "+path, "").refused(404, "not_found")
	}
	if !strings.Contains(s.logs.String(), "--theme: something is doubtful") {
		t.Errorf("the log is %s", s.logs.String())
	}
}

func TestAThemesPicturesStandInForEachOtherAndOursAreNotShown(t *testing.T) {
	for _, c := range []struct{ files, logo, icon, card, picture, width string }{
		{"logo.svg icon.png preview.png", "logo.svg", `"sizes":"256x256","src":"theme/v1/icon.png"`, "summary_large_image", "preview.png", "800"},
		{"icon.png", "icon.png", `"sizes":"256x256","src":"theme/v1/icon.png"`, "summary", "icon.png", "256"},
		{"logo.svg", "logo.svg", `"sizes":"any","src":"theme/v1/logo.svg"`, "summary", "", ""},
	} {
		s := newPageSite(t, Site{URL: "https://example.com/puzzle", Theme: themeOf(strings.Fields(c.files)...)})
		if c.picture != "" {
			c.picture = "https://example.com/puzzle/theme/v1/" + c.picture
		}
		page := s.call("GET /", "").wantTags("site-logo", "theme/v1/"+c.logo, "twitter:card", c.card, "og:image", c.picture, "og:image:width", c.width).body
		manifest := s.call("GET /manifest.webmanifest", "").body
		if strings.Contains(page, "images/") || !strings.Contains(page, `rel="icon"`) || !strings.Contains(manifest, c.icon) {
			t.Errorf("with %s, the page is %s and the manifest is %s", c.files, page, manifest)
		}
	}
}

func TestThePageIsToldIfNothingIsKept(t *testing.T) {
	newPageSite(t, Site{Ephemeral: true}).call("GET /", "").wantTags("site-ephemeral", "true")
	newPageSite(t, Site{}).call("GET /", "").wantTags("site-ephemeral", "")
}

func TestEverySettingOfAKeptPageChangesTheWorker(t *testing.T) {
	worker := func(site Site, changes ...func(*services.Config)) string {
		return newPageSite(t, site, changes...).call("GET /sw.js", "").body
	}
	usual := worker(Site{})
	if worker(Site{}) != usual || !strings.HasSuffix(usual, "keep();") {
		t.Errorf("a replica has another worker than %s", usual)
	}
	for setting, changed := range map[string]string{
		"name": worker(Site{}, named("Other")), "address": worker(Site{URL: "https://example.com"}),
		"theme": worker(Site{Theme: themeOf(theme.Stylesheet)}), "frames": worker(Site{FrameAncestors: []string{"https://example.com"}}),
		"store": worker(Site{Ephemeral: true}),
	} {
		if changed == usual {
			t.Errorf("the worker ignores the %s", setting)
		}
	}
}

func TestTheSpecAndTheDocsHaveTheSitesNameAndAddress(t *testing.T) {
	const name, address = "\"Q&A\": <b> #1 \\ 100% שלום\u200f 🙂", "https://example.com/puzzle"
	s := newPageSite(t, Site{URL: address}, named(name))
	text := s.call("GET /openapi.yaml", "").body
	spec, err := openapi3.NewLoader().LoadFromData([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if spec.Info.Title != name || len(spec.Servers) != 1 || spec.Servers[0].URL != address {
		t.Errorf("the spec is for %s at %s", spec.Info.Title, spec.Servers[0].URL)
	}
	docs := s.call("GET /docs", "").body
	if strings.Contains(docs, "<b>") || !strings.Contains(docs, `src="/puzzle/docs/swagger-ui-bundle.js"`) {
		t.Errorf("the page is %s", docs)
	}
	s.call("GET /docs/swagger-ui.css", "").wantHeader("Content-Type", "text/css; charset=utf-8")
	if strings.Contains(strings.ReplaceAll(text+docs, "Fivesix-Player", ""), "Fivesix") {
		t.Error("the built-in name is left in the spec or the docs")
	}
}
