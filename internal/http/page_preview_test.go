package http

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"fivesix/internal/services"
	"fivesix/web/messages"
)

const anID = "0b9c1c1e-5f0a-4a53-9d55-3f2f6f1f7a10"

func TestEachKindOfLinkHasItsOwnPreview(t *testing.T) {
	s := newSite(t, Config{Page: builtPage})
	for _, link := range []struct{ query, title, plain string }{
		{"", "Fivesix", "/"},
		{"?date=2030-06-15&language=en", "Fivesix: daily word #1992", "/?date=2030-06-15&language=en"},
		{"?date=2030-06-01&utm_source=chat", "Fivesix: daily word #1978", "/?date=2030-06-01&language=en"},
		{"?language=ES&date=2030-06-15", "Fivesix: palabra del día n.º 1992", "/?date=2030-06-15&language=es"},
		{"?date=2030-06-15&language=fr", "Fivesix\u00a0: mot du jour nº\u00a01992", "/?date=2030-06-15&language=fr"},
		{"?language=es", "Fivesix: la palabra de hoy", "/?language=es"},
		{"?puzzle=" + anID + "&date=2030-06-15", "Fivesix: a challenge for you", "/?puzzle=" + anID},
		{"?puzzle=" + anID + "&language=es", "Fivesix: un reto para ti", "/?puzzle=" + anID},
		{"?race=" + anID, "Fivesix: join the race", "/?race=" + anID},
	} {
		s.call("GET /"+link.query, "").wantTags(
			"og:title", link.title, "twitter:title", link.title, "og:url", s.url+link.plain,
			"og:image", s.url+"/images/preview.png", "twitter:image", s.url+"/images/preview.png", "twitter:card", "summary_large_image")
	}
}

func TestADailysPreviewHasTheNumberThatTheAPIGives(t *testing.T) {
	s := newSite(t, Config{Page: builtPage})
	s.call("GET /puzzles/daily?date=2030-06-15", "").want(200, `{"number": 1992}`)
	s.call("GET /?date=2030-06-15", "").wantTags("og:title", "Fivesix: daily word #1992")
}

func TestAPreviewIsInTheListsLanguageOrEnglish(t *testing.T) {
	s := newSite(t, Config{Page: builtPage}, func(config *services.Config) { config.Catalog.DefaultCode = "es" })
	s.call("GET /?puzzle="+anID, "").wantTags("og:title", "Fivesix: un reto para ti", "og:description", messages.For("es").Preview.AboutChallenge)
}

func TestOtherLinksGetTheGeneralPreview(t *testing.T) {
	s := newSite(t, Config{Page: builtPage})
	general := s.call("GET /?from=chat", "").wantTags("og:title", "Fivesix", "og:description", "As built.", "og:url", "").body
	markup := url.QueryEscape(`"><script>play()</script>`)
	for _, query := range []string{
		"game=" + anID, "game=" + anID + "&date=2030-06-15",
		"date=2030-06-17", "date=2025-01-01", "date=2030-02-30", "date=2030-06-15&language=xx",
		"date=" + markup, "puzzle=" + markup, "race=" + markup, "language=" + markup, "%zz;=&date",
	} {
		if page := s.call("GET /?"+query, "").body; page != general {
			t.Errorf("?%s gives %s", query, page)
		}
	}
}

func TestAPreviewKnowsNothingOfItsPuzzle(t *testing.T) {
	s := newSite(t, Config{Page: builtPage})
	token := s.call("POST /players", `{}`).json()["token"].(string)
	id := s.call("POST /puzzles", `{"secret":"crane"}`, "Authorization: Bearer "+token).want(201, `{}`).json()["id"].(string)
	known, unknown := s.call("GET /?puzzle="+id, "").body, s.call("GET /?puzzle="+anID, "").body
	if strings.ReplaceAll(known, id, anID) != unknown {
		t.Errorf("a challenge's page is %s", known)
	}

	s.call("GET /?date=2030-06-15&language=en", "").wantTags("og:title", "Fivesix: daily word #1992")
	if draws, err := s.config.Store.Draws(t.Context(), "en"); err != nil || len(draws) > 0 {
		t.Errorf("the preview drew %d dailies: %v", len(draws), err)
	}
}

func TestThePicturesAddress(t *testing.T) {
	s := newSite(t, Config{Page: builtPage})
	s.call("GET /", "", "X-Forwarded-Proto: https").wantTags("og:image", strings.Replace(s.url, "http:", "https:", 1)+"/images/preview.png")
	s.call("GET /", "", `X-Forwarded-Proto: "><b>`).wantTags("og:image", s.url+"/images/preview.png")

	public := newSite(t, Config{Page: builtPage, Site: Site{URL: "https://example.com/puzzle/"}})
	public.call("GET /?language=en", "").
		wantTags("og:image", "https://example.com/puzzle/images/preview.png", "og:url", "https://example.com/puzzle/?language=en")
}

func TestTheHostStaysText(t *testing.T) {
	const host = `a"><b>&amp;`
	request, recorder := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
	request.Host = host
	newRouter(newSite(t, Config{}).services, slog.New(slog.DiscardHandler), Config{Page: builtPage}).ServeHTTP(recorder, request)
	reply{T: t, status: recorder.Code, body: recorder.Body.String()}.wantTags("og:image", "http://"+host+"/images/preview.png")
}
