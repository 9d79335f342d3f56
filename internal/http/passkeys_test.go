package http

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/descope/virtualwebauthn"

	"fivesix/internal/store/storetest"
)

const onExample = "Origin: https://example.com"

// keychain is an authenticator with one passkey, in a browser at some page.
type keychain struct {
	page          virtualwebauthn.RelyingParty
	authenticator virtualwebauthn.Authenticator
	credential    virtualwebauthn.Credential
}

func newKeychain() *keychain {
	return &keychain{
		page:       virtualwebauthn.RelyingParty{ID: "example.com", Origin: "https://example.com"},
		credential: newCredential(),
	}
}

// newCredential passes over the one key in 128 that virtualwebauthn encodes wrongly: it drops a coordinate's leading zero.
func newCredential() virtualwebauthn.Credential {
	const wholeCOSEKeyBytes = 77
	for {
		if credential := virtualwebauthn.NewCredential(virtualwebauthn.KeyTypeEC2); len(credential.Key.AttestationData()) == wholeCOSEKeyBytes {
			return credential
		}
	}
}

// create returns the body that saves the passkey.
func (k *keychain) create(p person) string {
	p.Helper()
	options, err := virtualwebauthn.ParseAttestationOptions(p.ask("POST /players/me/passkeys/options", "", onExample).want(200, `{}`).body)
	storetest.Want(p, err, nil)
	k.authenticator.Options.UserHandle = []byte(options.UserID)
	return `{"passkey":` + virtualwebauthn.CreateAttestationResponse(k.page, k.authenticator, k.credential, *options) + `}`
}

// sign returns the body that signs in, a second later.
func (k *keychain) sign(s *site) string {
	s.Helper()
	s.advanceClock(time.Second)
	options, err := virtualwebauthn.ParseAssertionOptions(s.call("POST /sign-in/passkey-options", "", onExample).want(200, `{}`).body)
	storetest.Want(s, err, nil)
	return `{"passkey":` + virtualwebauthn.CreateAssertionResponse(k.page, k.authenticator, k.credential, *options) + `}`
}

func (p person) savePasskey() (_ *keychain, id string) {
	p.Helper()
	keys := newKeychain()
	return keys, p.ask("POST /players/me/passkeys", keys.create(p), onExample, iPhone).want(201, `{"label":"Safari on iPhone"}`).text("id")
}

func (r reply) refusedPasskey(cause string) {
	r.Helper()
	if r.want(422, `{"code":"invalid_passkey","field":"passkey"}`); !strings.Contains(r.body, cause) {
		r.Errorf("the cause is not %q in %s", cause, r.body)
	}
}

func TestAPasskeySignsInAcrossReplicas(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, other, keys := s.newPerson("Ada"), s.replica(), newKeychain()
		created := keys.create(ada)
		id := ada.at(other).ask("POST /players/me/passkeys", created, onExample).want(201, `{"label":null}`).text("id")
		ada.ask("POST /players/me/passkeys", created, onExample).want(201, object("id", id))
		for _, list := range []string{"passkeys", "devices", "export"} {
			ada.ask("GET /players/me/"+list, "").wantEach("passkeys", "id", id)
		}
		if options := ada.ask("POST /players/me/passkeys/options", "", onExample).body; !strings.Contains(options, "excludeCredentials") {
			s.Errorf("the options are %s", options)
		}

		for range 2 {
			signed := keys.sign(s)
			other.call("POST /sign-in/check", signed, onExample).want(200, `{"name":"Ada"}`)
			other.call("POST /sign-in", signed, onExample).want(200, `{"name":"Ada"}`)
		}
	})
}

func TestASignatureSignsInOnce(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		keys, _ := s.newPerson("Ada").savePasskey()
		sites, signed := []*site{s, s.replica()}, keys.sign(s)
		if got := concurrently(6, func(i int) reply { return sites[i%2].call("POST /sign-in", signed, onExample, randomKey()) }); !maps.Equal(got, map[int]int{200: 1, 422: 5}) {
			s.Errorf("the statuses are %v", got)
		}
		signed, key := keys.sign(s), randomKey()
		token := s.call("POST /sign-in", signed, onExample, key).text("token")
		s.call("POST /sign-in", signed, onExample, key).want(200, object("token", token))
	})
}

func TestWhatEndsAPasskey(t *testing.T) {
	s := newSite(t, Config{})
	for _, request := range []string{"DELETE /players/me/passkeys/ID", "POST /players/me/token", "DELETE /players/me"} {
		ada := s.newPerson("Ada")
		keys, id := ada.savePasskey()
		s.newPerson("Bob").ask("DELETE /players/me/passkeys/"+id, "").refused(404, "passkey_not_found")
		ada.ask(strings.Replace(request, "ID", id, 1), "")
		s.call("POST /sign-in", keys.sign(s), onExample).refusedPasskey("removed")
	}
}

func TestPasskeysThatAreRefused(t *testing.T) {
	s := newSite(t, Config{})
	ada := s.newPerson("Ada")
	keys, _ := ada.savePasskey()
	s.newPerson("Bob").ask("POST /players/me/passkeys", newKeychain().create(ada), onExample).refusedPasskey("not issued")
	ada.ask("POST /players/me/passkeys", `{"passkey":"text"}`, onExample).refusedPasskey("Parse")
	ada.ask("POST /players/me/passkeys", `{}`, onExample).invalid("passkey")
	ada.ask("POST /players/me/passkeys/options", "").invalid("Origin") // the site's address is 127.0.0.1

	late := keys.sign(s)
	s.advanceClock(11 * time.Minute)
	s.call("POST /sign-in", late, onExample).refusedPasskey("expired")

	wrongKey := *keys
	wrongKey.credential.Key = newKeychain().credential.Key
	s.call("POST /sign-in", wrongKey.sign(s), onExample).refusedPasskey("signature")

	keys.page.Origin = "https://example.com:8443"
	s.call("POST /sign-in", keys.sign(s), onExample).refusedPasskey("origin")
	s.call("POST /sign-in", keys.sign(s), "Origin: "+keys.page.Origin).refusedPasskey("another site")
}
