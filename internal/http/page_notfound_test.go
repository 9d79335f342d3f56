package http

import (
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"fivesix/web/messages"
)

func (r reply) wantNotFoundPage(parts ...string) reply {
	r.Helper()
	r.want(404, `{}`).wantHeader("Content-Type", echo.MIMETextHTMLCharsetUTF8).wantHeader("Cache-Control", "no-store")
	for _, part := range parts {
		if !strings.Contains(r.body, part) {
			r.Errorf("%q is not in %s", part, r.body)
		}
	}
	return r
}

func TestAMistypedAddressLeadsBackToTheGame(t *testing.T) {
	s := newPageSite(t, Site{}, named("Words & <Co>"))
	for path, home := range map[string]string{"/dayly": "./", "/dayly/": "../", "/a/b/c?d=/": "../../", "/a%2Fb": "./", "/images/none.png": "../"} {
		s.call("GET "+path, "", navigation).wantNotFoundPage(`<a href="` + home + `">Play Words &amp; &lt;Co&gt;</a>`)
	}
	underAPath := newPageSite(t, Site{URL: "https://example.com/puzzle"})
	underAPath.call("GET /a/b", "", navigation).wantNotFoundPage(`href="https://example.com/puzzle/"`)
}

func TestAMistypedAddressIsExplainedInTheReadersLanguage(t *testing.T) {
	s := newPageSite(t, Site{})
	for asked, want := range map[string]string{"ja, FR-ca;q=0.8, en;q=0.5": "fr", "es-419": "es", "de": "de", "ja": "en", ";,-": "en"} {
		s.call("GET /dayly", "", navigation, "Accept-Language: "+asked).wantNotFoundPage(`lang="`+want+`"`, messages.For(want).NotFound.Title)
	}
}

func TestAProgramsMistypedAddressGetsJSON(t *testing.T) {
	s := newPageSite(t, Site{})
	for _, accept := range []string{"*/*", "application/json", "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2"} {
		s.call("GET /dayly", "", "Accept: "+accept).refused(404, "not_found")
	}
	s.call("POST /dayly", "", navigation).refused(404, "not_found")
	s.call("GET /games/00000000-0000-4000-8000-000000000000", "", navigation).refused(404, "game_not_found")
}

func TestAHiddenAdminLooksLikeAMistypedAddress(t *testing.T) {
	s := newSite(t, Config{Page: builtPage})
	for _, rest := range []string{"", "/", "/players"} {
		s.call("GET /admin"+rest, "", navigation).wantNotFoundPage(s.call("GET /other"+rest, "", navigation).body)
	}
}
