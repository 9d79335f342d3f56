package released

import (
	"crypto/ed25519"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

var base64URL = base64.RawURLEncoding.EncodeToString

// startIssuer runs an OpenID Connect provider on loopback until the test ends.
// It returns the provider's address, and ID tokens that it has signed.
func startIssuer(t *testing.T) placeholders {
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	routes := http.NewServeMux()
	issuer := httptest.NewServer(routes)
	t.Cleanup(issuer.Close)
	publish := func(path, document string) {
		routes.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprint(w, document)
		})
	}
	publish("/.well-known/openid-configuration", fmt.Sprintf(`{"issuer":%q,"jwks_uri":%q}`, issuer.URL, issuer.URL+"/keys"))
	publish("/keys", fmt.Sprintf(`{"keys":[{"kty":"OKP","crv":"Ed25519","use":"sig","x":%q}]}`, base64URL(public)))

	token := func(subject, audience string, issued time.Time) string {
		claims := map[string]any{"iss": issuer.URL, "sub": subject, "aud": audience, "iat": issued.Unix(), "exp": issued.Add(time.Hour).Unix()}
		signed := base64URL([]byte(`{"alg":"EdDSA","typ":"JWT"}`)) + "." + base64URL([]byte(encode(claims)))
		return signed + "." + base64URL(ed25519.Sign(private, []byte(signed)))
	}
	now := time.Now()
	return placeholders{
		"issuer":                        issuer.URL,
		"id_token.ada":                  token("subject-ada", "fivesix-app", now),
		"id_token.bob":                  token("subject-bob", "fivesix-app", now),
		"id_token.expired":              token("subject-ada", "fivesix-app", now.Add(-2*time.Hour)),
		"id_token.for_another_audience": token("subject-ada", "a-strangers-app", now),
	}
}
