//go:build unix

package recipes

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc/oidctest"
)

// A reader may follow either half alone, or one after the other.
func TestTheMobileApp(t *testing.T) {
	const page, secondHalf = "docs/clients/mobile-app.md", "## With only an ID token"
	for name, from := range map[string]string{"both halves": "", "the second half": secondHalf} {
		t.Run(name, func(t *testing.T) {
			r := newReader(t)
			issuer, idToken := startProvider(t)
			r.swaps = append(r.swaps, "https://login.example.com", issuer)
			r.env = append(r.env, "ID_TOKEN="+idToken)
			_, text, _ := strings.Cut(r.swapped(page), from)
			if !strings.Contains(text, "--oidc-issuer "+issuer) {
				t.Fatal("the page names another issuer, which the test must not call")
			}
			r.follow(text)
		})
	}
}

func TestTheChatBot(t *testing.T) {
	r := newReader(t)
	r.follow(r.swapped("docs/clients/chat-bot.md"))
}

func TestTheNewspaper(t *testing.T) {
	t.Setenv("PATH", os.Getenv("PATH")+":/usr/sbin") // Debian keeps nginx off an ordinary user's PATH
	r := newReader(t)
	if _, err := exec.LookPath("nginx"); err != nil {
		t.Fatal("no nginx: install it (apt install nginx-light)")
	}
	r.swapPort(":8000")
	must(t, os.WriteFile(filepath.Join(r.folder, "docs/nginx.conf"), []byte(r.swapped("docs/nginx.conf")), 0o600))
	r.follow(r.swapped("docs/hosting/newspaper.md"))
}

// startProvider runs an OpenID Connect provider on loopback, and signs a user in to it.
func startProvider(t *testing.T) (issuer, idToken string) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	provider := &oidctest.Server{PublicKeys: []oidctest.PublicKey{{PublicKey: key.Public(), KeyID: "first", Algorithm: "ES256"}}}
	server := httptest.NewUnstartedServer(provider)
	issuer = "http://" + server.Listener.Addr().String()
	provider.SetIssuer(issuer)
	server.Start()
	t.Cleanup(server.Close)
	claims := fmt.Sprintf(`{"iss":%q,"aud":"my-app","sub":"bob","exp":%d}`, issuer, time.Now().Add(time.Hour).Unix())
	return issuer, oidctest.SignIDToken(key, "first", "ES256", claims)
}
