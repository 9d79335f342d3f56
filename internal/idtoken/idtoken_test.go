package idtoken

import (
	"crypto"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/go-jose/go-jose/v4"
)

const issuer = "https://login.example.com"

// sample is a token's typ header, and the claims that it has besides iss, sub and exp.
type sample struct{ headerType, claims string }

// subjectOf signs the sample with a key that the provider already knows, so nothing is fetched.
func subjectOf(t *testing.T, token sample) (string, error) {
	t.Helper()
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	provider := New(Settings{Issuer: issuer, Audiences: []string{"ours", "also-ours"}}, time.Now)
	provider.keys.latest.Store(&oidc.StaticKeySet{PublicKeys: []crypto.PublicKey{key.Public()}})

	options := &jose.SignerOptions{}
	if token.headerType != "" {
		options.WithType(jose.ContentType(token.headerType))
	}
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.EdDSA, Key: key}, options)
	must(t, err)
	all := claims{"iss": issuer, "sub": "ada", "exp": time.Now().Add(time.Hour).Unix()}
	must(t, json.Unmarshal([]byte(token.claims), &all))
	payload, err := json.Marshal(all)
	must(t, err)
	signed, err := signer.Sign(payload)
	must(t, err)
	raw, err := signed.CompactSerialize()
	must(t, err)
	user, err := provider.Verify(t.Context(), raw)
	return user.Subject, err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantRefused(t *testing.T, cause string, tokens map[string]sample) {
	t.Helper()
	for name, token := range tokens {
		if subject, err := subjectOf(t, token); !errors.Is(err, ErrInvalid) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %q, %v", name, subject, err)
		}
	}
}

func TestEachProvidersIDTokenIsTaken(t *testing.T) {
	for name, token := range map[string]sample{
		"Apple":                      {"", `{"aud":"ours","c_hash":"x","nonce_supported":true}`},
		"Auth0":                      {"JWT", `{"aud":"ours","sid":"x","nonce":"x"}`},
		"Cognito":                    {"", `{"aud":"ours","token_use":"id","event_id":"x"}`},
		"Entra":                      {"JWT", `{"aud":"ours","tid":"x","roles":["editor"],"ver":"2.0"}`},
		"Firebase":                   {"JWT", `{"aud":"ours","firebase":{"sign_in_provider":"password"}}`},
		"Firebase, with own claims":  {"JWT", `{"aud":"ours","firebase":{},"scope":"admin","events":["quiz"],"typ":1}`},
		"Google on Android":          {"JWT", `{"aud":"ours","azp":"android"}`},
		"Google, with aud as a list": {"JWT", `{"aud":["ours"],"azp":"android"}`},
		"Keycloak":                   {"JWT", `{"aud":"ours","azp":"ours","typ":"ID"}`},
		"Keycloak, with an API":      {"JWT", `{"aud":["ours","api"],"azp":"ours","typ":"ID"}`},
		"for two of our clients":     {"JWT", `{"aud":["ours","also-ours"]}`},
		"explicitly typed":           {"id_token+jwt", `{"aud":"ours"}`},
		"with its scopes":            {"JWT", `{"aud":"ours","at_hash":"x","scope":"openid"}`},
		"with the header's typ":      {"JWT", `{"aud":"ours","typ":"JWT"}`},
	} {
		if subject, err := subjectOf(t, token); subject != "ada" || err != nil {
			t.Errorf("%s: got %q, %v", name, subject, err)
		}
	}
}

func TestAnotherClientsIDTokenIsRefused(t *testing.T) {
	wantRefused(t, "another client", map[string]sample{
		"issued to the other audience": {"JWT", `{"aud":["other","ours"],"azp":"other"}`},
		"issued to a third party":      {"JWT", `{"aud":["ours","also-ours"],"azp":"other"}`},
		"perhaps issued to the other":  {"JWT", `{"aud":["other","ours"]}`},
		"with an azp that is no text":  {"JWT", `{"aud":["other","ours"],"azp":["ours"]}`},
		"ours, but for another":        {"JWT", `{"aud":"other","azp":"ours"}`},
	})
}

func TestOtherKindsOfTokenAreRefused(t *testing.T) {
	const logout = `"events":{"http://schemas.openid.net/event/backchannel-logout":{}}`
	wantRefused(t, "another kind", map[string]sample{
		"RFC 9068":               {"at+jwt", `{"aud":"ours","client_id":"ours"}`},
		"RFC 9068, in full":      {"application/AT+JWT", `{"aud":"ours","client_id":"ours"}`},
		"Auth0 access":           {"JWT", `{"aud":["ours","userinfo"],"azp":"ours","scope":"openid"}`},
		"Cognito access":         {"", `{"aud":"ours","token_use":"access"}`},
		"Entra access":           {"JWT", `{"aud":"ours","azp":"other","scp":"read"}`},
		"Entra access, no user":  {"JWT", `{"aud":"ours","azp":"other","azpacr":"1","roles":["read"]}`},
		"Entra access, v1":       {"JWT", `{"aud":"ours","appid":"other","appidacr":"1"}`},
		"Keycloak access":        {"JWT", `{"aud":"ours","azp":"ours","typ":"Bearer"}`},
		"Keycloak refresh":       {"JWT", `{"aud":"ours","azp":"ours","typ":"Refresh"}`},
		"logout":                 {"logout+jwt", `{"aud":"ours",` + logout + `}`},
		"logout, with no type":   {"JWT", `{"aud":"ours",` + logout + `}`},
		"another security event": {"", `{"aud":"ours","events":{"https://example.com/account-disabled":{}}}`},
	})
}
