package http

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/labstack/echo/v4"
)

// FuzzRequestHead gives one text to each parser of headers and queries.
func FuzzRequestHead(f *testing.F) {
	for _, seed := range []string{"", `"a\"b"`, `W/"1", "2"`, "Bearer x", "Basic x", "10.0.0.2, [::1]:80", "time_zone=Etc/GMT+5", "a=%;", "Local"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkKey(t, text)
		checkForwarding(t, text)
		checkQuery(t, text)
		checkQuery(t, "time_zone="+url.QueryEscape(text))

		holds := func(list string) bool { return matchesIfNoneMatch(http.Header{headerIfNoneMatch: {list}}, `"7"`) }
		if !holds(text+`, W/"7"`) || holds(text) && !strings.Contains(text, `"7"`) && !strings.Contains(text, "*") {
			t.Errorf("If-None-Match %q was misread", text)
		}
		bearer := func(value string) (string, bool) {
			return bearerToken(http.Header{echo.HeaderAuthorization: {value}})
		}
		if token, sent := bearer("bEARER " + text); !sent || token != strings.TrimSpace(text) {
			t.Errorf("the token %q was read as %q", text, token)
		}
		if _, sent := bearer(text); !sent && !strings.HasPrefix(strings.ToUpper(text), "BASIC") {
			t.Errorf("the credentials %q were overlooked", text)
		}
	})
}

var fuzzEcho = echo.New()

func contextOf(request *http.Request) echo.Context { return fuzzEcho.NewContext(request, nil) }

func checkKey(t *testing.T, text string) {
	t.Helper()
	quoted := `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
	key, err := idempotencyKey(http.Header{headerIdempotencyKey: {quoted}})
	if fits := text != "" && utf8.RuneCountInString(text) <= maxIdempotencyKeyLen; fits != (err == nil) || fits && key != text {
		t.Errorf("the key %q was read as %q, %v", quoted, key, err)
	}
	if key, err := idempotencyKey(http.Header{headerIdempotencyKey: {text}}); (key == "") != (err != nil) {
		t.Errorf("the key %q was read as %q, %v", text, key, err)
	}
}

func checkForwarding(t *testing.T, text string) {
	t.Helper()
	client := func(peer, forwarded string) netip.Addr {
		proxies := trustedProxies{netip.MustParsePrefix("10.0.0.0/8")}
		request := &http.Request{RemoteAddr: peer, Header: http.Header{echo.HeaderXForwardedFor: {forwarded}}}
		return proxies.client(request)
	}
	sender := netip.MustParseAddr("192.0.2.1")
	if client("192.0.2.1:1", text) != sender || client("10.0.0.1:1", text+", 192.0.2.1, 10.0.0.2") != sender {
		t.Errorf("a client's own claim %q was believed", text)
	}
	if got := client("10.0.0.1:1", text); !got.IsValid() || got.Is4In6() || got.Zone() != "" {
		t.Errorf("%q gave the client %v", text, got)
	}
}

func checkQuery(t *testing.T, raw string) {
	t.Helper()
	address := &url.URL{RawQuery: raw}
	parameters, err := readQuery(contextOf(&http.Request{URL: address}), "time_zone")
	var zone *time.Location
	if err == nil {
		zone, err = parameters.timeZone()
	}
	if err != nil {
		if reply := problemOf(err); reply.Status != 400 || len(reply.Detail) > 1000 {
			t.Errorf("%q gave %+v", raw, reply)
		}
		return
	}
	want := "UTC"
	for name, values := range address.Query() {
		if want = strings.ReplaceAll(values[0], " ", "+"); name != "time_zone" || len(values) > 1 {
			t.Errorf("%q was accepted", raw)
		}
	}
	if zone.String() != want || zone == time.Local {
		t.Errorf("%q gave the zone %v", raw, zone)
	}
}
