package http

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc/oidctest"

	"fivesix/internal/idtoken"
	"fivesix/internal/services"
	"fivesix/internal/store/storetest"
)

// provider is an OpenID Connect provider on loopback.
type provider struct {
	*httptest.Server
	key      oidctest.PublicKey
	private  any
	requests atomic.Int64

	mu      sync.Mutex
	handler http.Handler
}

func newProvider(t *testing.T) *provider {
	p := &provider{}
	p.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.requests.Add(1)
		p.mu.Lock()
		handler := p.handler
		p.mu.Unlock()
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(p.Close)
	p.rotate()
	return p
}

func (p *provider) answerWith(handler http.HandlerFunc) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.handler = handler
}

// rotate withdraws the provider's key, and publishes a new one.
func (p *provider) rotate() {
	private, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader) // never fails
	p.publish(private, private.Public(), "ES256")
}

func (p *provider) publish(private, public any, algorithm string) {
	p.private, p.key = private, oidctest.PublicKey{PublicKey: public, KeyID: rand.Text(), Algorithm: algorithm}
	server := &oidctest.Server{PublicKeys: []oidctest.PublicKey{p.key}}
	server.SetIssuer(p.URL)
	p.answerWith(server.ServeHTTP)
}

// trusted makes a site take the provider's tokens.
func (p *provider) trusted(c *services.Config) {
	c.Provider = idtoken.New(idtoken.Settings{Issuer: p.URL, Audiences: []string{"ios", "android"}}, c.Clock)
}

type claims map[string]any

func (p *provider) claimsOf(subject string, changes ...claims) []byte {
	all := claims{"iss": p.URL, "aud": "ios", "sub": subject, "exp": noon.Add(time.Hour).Unix()}
	for _, change := range changes {
		maps.Copy(all, change)
	}
	text, _ := json.Marshal(all) // these always can be
	return text
}

func (p *provider) token(subject string, changes ...claims) string {
	return oidctest.SignIDToken(p.private, p.key.KeyID, p.key.Algorithm, string(p.claimsOf(subject, changes...)))
}

func (s *site) signInWith(idToken string, headers ...string) reply {
	s.Helper()
	if len(idToken) > 20 {
		s.private.Store(idToken, true)
	}
	return s.call("POST /sign-in", object("id_token", idToken), headers...)
}

func TestAGuestWhoSignsInKeepsTheirStreak(t *testing.T) {
	p := newProvider(t)
	onEachStore(t, withKey, func(base *site) {
		s := base.operatedReplica(p.trusted)
		guest, other := s.newPerson("Ada"), s.newPerson("Bob")
		guest.win(guest.begin(s.daily("")), 3)
		ada := fmt.Sprintf(`{"id":%q,"name":"Ada"}`, guest.id())
		s.signInWith(p.token("ada"), guest.bearer()).want(200, ada)

		tablet := person{s, s.signInWith(p.token("ada")+"\n", other.bearer()).want(200, ada).text("token")}
		if stats := tablet.ask("GET /players/me/stats", ""); !strings.Contains(stats.body, `"current_streak":1`) {
			s.Errorf("got %s", stats.body)
		}
		base.actFor("ada", "GET /players/me", "").want(200, ada)
		s.signInWith(p.token("ada"), "Authorization: Bearer stale").want(200, ada)
		s.signInWith(p.token("cy"), "Authorization: Bearer stale").want(200, `{"name":""}`)
		s.signInWith(p.token("di"), guest.bearer()).want(200, `{"name":""}`)
		guest.ask("GET /players/me", "").want(200, ada)
		s.callAsOperator("GET /admin/players", "").wantEach("players", "external_id", "di", "cy", nil, "ada")

		s.signInWith(p.token("bob"), other.bearer()).want(200, `{"name":"Bob"}`)
		s.advanceClock(aDay) // which an unused guest would not outlive
		other.ask("GET /players/me", "").want(200, `{}`)
	})
}

func TestSigningInWithAnIDTokenIsSafeToRepeat(t *testing.T) {
	p := newProvider(t)
	onEachStore(t, withKey, func(base *site) {
		const retry = "Idempotency-Key: a-random-key-0123456789"
		s, other, token := base.operatedReplica(p.trusted), base.operatedReplica(p.trusted), p.token("ada")
		guest := s.newPerson("Ada")
		wantOnePlayer(s, other, func(at *site) reply { return at.signInWith(token, retry, guest.bearer()) })
		wantOnePlayer(s, other, func(at *site) reply { return at.signInWith(p.token("bob")) })
		s.advanceClock(2 * time.Hour)
		s.signInWith(token).refused(422, "invalid_id_token")
		phone := person{s, s.signInWith(token, retry).want(200, object("id", guest.id())).text("token")}
		if devices := phone.ask("GET /players/me/devices", "").each("devices", "id"); len(devices) != 2 {
			s.Errorf("the devices are %v", devices)
		}
		s.signInWith(token, "Idempotency-Key: short").invalid("Idempotency-Key")
	})
}

func TestABadIDTokenIsRefusedWithItsCause(t *testing.T) {
	p, forger := newProvider(t), newProvider(t)
	private, err := rsa.GenerateKey(rand.Reader, 2048)
	storetest.Want(t, err, nil)
	p.publish(private, private.Public(), "RS256")
	s := newSite(t, Config{}, p.trusted)
	encode := base64.RawURLEncoding.EncodeToString
	for token, cause := range map[string]string{
		p.token("ada", claims{"exp": noon.Unix() - 1}):   "expired",
		p.token("ada", claims{"exp": 0}):                 "expired",
		p.token("ada", claims{"nbf": noon.Unix() + 600}): "not come",
		p.token("ada", claims{"aud": "web"}):             "audience",
		p.token("ada", claims{"aud": []string{}}):        "audience",
		p.token("ada", claims{"typ": "Bearer"}):          "access token",
		p.token("ada", claims{"iss": forger.URL}):        "issuer",
		p.token(""):                               "subject",
		p.token("a\x00"):                          "subject",
		p.token(strings.Repeat("a", 256)):         "subject",
		forger.token("ada", claims{"iss": p.URL}): "signed",
		forger.token("ada"):                       "signed",
		encode([]byte(`{"alg":"none"}`)) + "." + encode(p.claimsOf("ada")) + ".":                 "signed",
		oidctest.SignIDToken(private.N.Bytes(), p.key.KeyID, "HS256", string(p.claimsOf("ada"))): "signed",
		"": "signed",
	} {
		if refusal := s.signInWith(token).refused(422, "invalid_id_token"); !strings.Contains(refusal.text("detail"), cause) {
			t.Errorf("got %s, want %q", refusal.body, cause)
		}
	}
	if forger.requests.Load() > 0 {
		t.Error("a token chose where its keys were fetched from")
	}
	s.signInWith(p.token("ada", claims{"aud": []string{"web", "android"}, "azp": "android"})).want(200, `{}`)
	s.call("POST /sign-in", `{"id_token":"a","pairing_code":"b"}`).invalid("id_token")
	newSite(t, Config{}).signInWith(p.token("ada")).refused(422, "invalid_id_token")
}

func TestKeysRotateAndForgeriesSpareTheProvider(t *testing.T) {
	p, forger := newProvider(t), newProvider(t)
	s := newSite(t, Config{}, p.trusted)
	old := p.token("ada")
	s.signInWith(old).want(200, `{}`)
	p.rotate()
	s.signInWith(p.token("ada")).want(200, `{}`)
	for range 50 {
		s.signInWith(old).refused(422, "invalid_id_token")
		s.signInWith(forger.token("ada", claims{"iss": p.URL})).refused(422, "invalid_id_token")
		s.signInWith(p.token("ada")).want(200, `{}`)
	}
	if requests := p.requests.Load(); requests > 8 {
		t.Errorf("the provider got %d requests", requests)
	}
	p.rotate()
	s.advanceClock(5 * time.Second)
	s.signInWith(p.token("ada")).want(200, `{}`)
}

func TestAWithdrawnKeyIsForgottenAtTheNextRefresh(t *testing.T) {
	p := newProvider(t)
	s := newSite(t, Config{}, p.trusted)
	old := p.token("ada")
	s.signInWith(old).want(200, `{}`)
	p.rotate()
	s.signInWith(old).want(200, `{}`)
	once, cancel := context.WithCancel(t.Context())
	cancel()
	s.config.Provider.KeepKeysFresh(once, slog.New(slog.DiscardHandler))
	s.signInWith(old).refused(422, "invalid_id_token")
}

func TestAProviderThatIsDownStopsOnlyWhatItMust(t *testing.T) {
	p := newProvider(t)
	fail := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }
	p.answerWith(fail)
	s := newSite(t, Config{}, p.trusted)
	for range 20 {
		s.signInWith(p.token("ada")).refused(503, "unavailable").wantHeader("Retry-After", "5")
	}
	if requests := p.requests.Load(); requests > 4 {
		t.Errorf("the provider got %d requests", requests)
	}
	s.wantLogged("502 Bad Gateway")
	p.rotate()
	s.advanceClock(time.Minute)
	known := p.token("ada")
	ada := person{s, s.signInWith(known).want(200, `{}`).text("token")}

	p.rotate()
	hanging, hangUp := make(chan struct{}), make(chan struct{})
	beginHanging := sync.OnceFunc(func() { close(hanging) })
	p.answerWith(func(http.ResponseWriter, *http.Request) { beginHanging(); <-hangUp; panic(http.ErrAbortHandler) })
	var waiting sync.WaitGroup
	waiting.Go(func() { s.signInWith(p.token("ada")).refused(503, "unavailable") })
	<-hanging
	s.signInWith(known).want(200, `{}`)
	ada.win(ada.practise(""), 1)
	close(hangUp)
	waiting.Wait()
}

func TestAnotherIssuerCannotTakeOverAPlayer(t *testing.T) {
	first, second := newProvider(t), newProvider(t)
	onEachStore(t, withKey, func(s *site) {
		before, after := s.operatedReplica(first.trusted), s.operatedReplica(second.trusted)
		ada := object("id", s.deviceOf("ada").id())
		before.signInWith(first.token("ada")).want(200, ada)
		after.signInWith(second.token("ada")).refused(422, "invalid_id_token")
		after.signInWith(second.token("bob")).want(200, `{}`)
		after.actFor("ada", "GET /players/me", "").want(200, ada)
	})
}

func TestAnIDTokenShedsNoBan(t *testing.T) {
	p := newProvider(t)
	s := newSite(t, withKey, p.trusted)
	const retry = "Idempotency-Key: a-random-key-0123456789"
	token, guest := p.token("rude"), s.newPerson("Guest")
	rude := person{s, s.signInWith(token, retry).text("token")}
	s.moderate(rude.id(), `{"banned":true}`)
	s.moderate(guest.id(), `{"banned":true}`)
	s.signInWith(token, retry).refused(403, "banned")
	s.signInWith(p.token("new"), guest.bearer()).refused(403, "banned")
	rude.ask("DELETE /players/me", "").want(204, `{}`)
	s.signInWith(token).refused(403, "banned")
}
