package http

import (
	"compress/gzip"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/services"
	"fivesix/internal/theme"
)

const navigation = "Accept: text/html,application/xhtml+xml,*/*;q=0.8"

func (r reply) wantBusyPage() {
	r.Helper()
	r.want(429, `{}`).wantHeader("Content-Type", echo.MIMETextHTMLCharsetUTF8).wantHeader("Cache-Control", "no-store")
	retryAfter, _ := strconv.Atoi(r.header.Get("Retry-After"))
	if refresh, _ := strconv.Atoi(r.header.Get("Refresh")); retryAfter < 1 || refresh < retryAfter {
		r.Errorf("it loads again after %d s, and Retry-After is %d", refresh, retryAfter)
	}
}

func TestThePageAndTheAPISpendApart(t *testing.T) {
	s := newSite(t, Config{RateLimit: 0.5, Page: builtPage})
	for _, status := range []int{200, 429} {
		for _, path := range []string{"/", "/assets/index-a1.js", "/images/preview.png", "/manifest.webmanifest", "/sw.js"} {
			s.call("GET "+path, "").want(200, `{}`)
		}
		s.call("GET /languages", "").want(status, `{}`)
	}
}

func TestEveryRouteOfThePageIsKnownAsOne(t *testing.T) {
	r := &router{Echo: echo.New(), hasOperator: true}
	bindPage(r, builtPage, Site{Theme: theme.Theme{Files: map[string]theme.File{theme.Logo: {}}}}, previewer{})
	for _, route := range r.Routes() {
		c := r.NewContext(nil, nil)
		if c.SetPath(route.Path); !isFrontendRoute(c) {
			t.Errorf("%s would spend the rate limit", route.Path)
		}
	}
}

func TestOnlyANavigationIsRefusedWithAPage(t *testing.T) {
	s := newSite(t, Config{RateLimit: 0.5})
	s.call("GET /docs", "", navigation).want(200, `{}`)
	s.call("GET /docs", "", navigation).wantBusyPage()
	s.call("GET /docs", "").limited()
	s.call("GET /languages", "", navigation).limited()
}

func TestAFileComesInOnePartOrWhole(t *testing.T) {
	const script, get = "play();play();", "GET /assets/a.js"
	s := newSite(t, Config{Page: fstest.MapFS{"assets/a.js": {Data: []byte(script)}}})
	if part := s.call(get, "", "Range: bytes=0-3", "Accept-Encoding: gzip").want(206, `{}`); part.body != "play" {
		t.Errorf("the first bytes are %q", part.body)
	}
	if parts := s.call(get, "", "Range: bytes=0-0,2-2").want(200, `{}`); parts.body != script {
		t.Errorf("two ranges gave %q", parts.body)
	}
}

func TestACompressedFileUnpacksToItself(t *testing.T) {
	s := newSite(t, Config{Page: builtPage})
	for range 2 {
		packed := s.call("GET /assets/index-a1.js", "", "Accept-Encoding: br, GZIP;q=0.5").wantHeader("Content-Type", "text/javascript; charset=utf-8")
		reader, err := gzip.NewReader(strings.NewReader(packed.body))
		if err != nil {
			t.Fatal(err)
		}
		if script, err := io.ReadAll(reader); err != nil || string(script) != pageScript {
			t.Errorf("got %d bytes and %v", len(script), err)
		}
	}
}

// pageServer has a file that takes a second of the default pace. Its requests need no socket, so time can be false.
func pageServer(t *testing.T) func(client, path string) (_ reply, waited time.Duration) {
	files := fstest.MapFS{"assets/a.js": {Data: make([]byte, 100*fileBytesPerRequest-fileOverhead)}}
	router := newRouter(services.Set{Clock: time.Now}, slog.New(slog.DiscardHandler), Config{RateLimit: 100, Page: files})
	return func(client, path string) (reply, time.Duration) {
		request, recorded, began := httptest.NewRequest(http.MethodHead, path, nil), httptest.NewRecorder(), time.Now()
		request.RemoteAddr = client + ":9"
		request.Header.Set("Accept", "text/html")
		router.ServeHTTP(recorded, request)
		return reply{t, recorded.Code, recorded.Header(), ""}, time.Since(began)
	}
}

func TestLargeFilesWaitTheirTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fetch := pageServer(t)
		for range pageBytesBurst/(100*fileBytesPerRequest) + 1 {
			fetch("192.0.2.1", "/assets/a.js")
		}
		for client, want := range map[string]time.Duration{"192.0.2.1": time.Second, "192.0.2.2": 0} {
			if file, waited := fetch(client, "/assets/a.js"); file.status != 200 || waited.Round(time.Millisecond) != want {
				t.Errorf("%s got %d after %v", client, file.status, waited)
			}
		}
	})
}

func TestAPageIsSentOnlyIfItsFilesCanFollow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fetch := pageServer(t)
		for range (pageBytesBurst - pageReserve) / (100 * fileBytesPerRequest) {
			fetch("192.0.2.1", "/assets/a.js")
		}
		for range 1000 { // which is a second's worth, although they send nothing
			fetch("192.0.2.1", "/assets/missing.js")
		}
		page, _ := fetch("192.0.2.1", "/")
		page.wantBusyPage()
		time.Sleep(time.Second)
		if page, _ := fetch("192.0.2.1", "/"); page.status != 200 {
			t.Errorf("the page got %d after Retry-After", page.status)
		}
		if file, waited := fetch("192.0.2.1", "/assets/a.js"); file.status != 200 || waited > 0 {
			t.Errorf("its file got %d after %v", file.status, waited)
		}
	})
}
