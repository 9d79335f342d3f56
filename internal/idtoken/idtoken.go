// Package idtoken checks the ID tokens of one OpenID Connect provider.
package idtoken

import (
	"context"
	"errors"
	"fmt"
	"time"

	"fivesix/internal/apperr"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/go-jose/go-jose/v4"
)

// Neither error holds any of the token.
var (
	ErrInvalid = apperr.Unprocessable("invalid_id_token", "id_token", "the ID token is not valid").WithTitle("Invalid ID token")
	// ErrProviderDown means that the token may be good, but cannot be checked now.
	ErrProviderDown = apperr.Unavailable("the identity provider's keys cannot be fetched, so the ID token cannot be checked")
)

// algorithms are those that sign with a private key. So a token cannot be unsigned,
// or signed with a public key as if that were a shared secret.
// The two libraries name them with different types.
func algorithms[Name ~string]() []Name {
	return []Name{oidc.RS256, oidc.RS384, oidc.RS512, oidc.PS256, oidc.PS384, oidc.PS512, oidc.ES256, oidc.ES384, oidc.ES512, oidc.EdDSA}
}

// Settings are the operator's.
type Settings struct {
	Issuer    string
	Audiences []string // the ids of the app's clients
}

// Provider is safe for concurrent use.
type Provider struct {
	settings Settings
	keys     *jwksCache
	clock    func() time.Time
}

// New makes no request, so a provider that is down cannot stop a start.
func New(settings Settings, clock func() time.Time) *Provider {
	return &Provider{settings: settings, keys: newJWKSCache(settings.Issuer, clock), clock: clock}
}

// Issuer names the provider.
func (p *Provider) Issuer() string { return p.settings.Issuer }

// User is whom a token was given to.
type User struct {
	Subject   string
	Anonymous bool // they have no account, and may get another subject when they sign in to one
}

// Verify checks a token, and returns its user.
func (p *Provider) Verify(ctx context.Context, raw string) (User, error) {
	signature := &signatureCheck{keys: p.keys}
	// The library checks for one audience, and an app on two platforms may have two.
	config := &oidc.Config{SkipClientIDCheck: true, SupportedSigningAlgs: algorithms[string](), Now: p.clock}
	token, err := oidc.NewVerifier(p.settings.Issuer, signature, config).Verify(ctx, raw)
	_, expired := errors.AsType[*oidc.TokenExpiredError](err)
	switch {
	case signature.outage != nil:
		return User{}, fmt.Errorf("%w: %w", ErrProviderDown, signature.outage)
	case !signature.good:
		return User{}, fmt.Errorf("%w: it is not a JWT that this server's provider has signed", ErrInvalid)
	case expired:
		return User{}, fmt.Errorf("%w: it has expired", ErrInvalid)
	case err != nil:
		return User{}, fmt.Errorf("%w: it has another issuer or malformed claims, or its time has not come", ErrInvalid)
	}
	payload, err := p.checkPurpose(raw, token)
	if err != nil {
		return User{}, err
	}
	return User{Subject: token.Subject, Anonymous: payload.isAnonymous()}, nil
}

// checkPurpose refuses a genuine token that was not issued to sign a user in to our app.
func (p *Provider) checkPurpose(raw string, token *oidc.IDToken) (claims, error) {
	var payload claims
	signed, err := jose.ParseSignedCompact(raw, algorithms[jose.SignatureAlgorithm]())
	if err != nil || token.Claims(&payload) != nil {
		return nil, fmt.Errorf("%w: it is malformed", ErrInvalid)
	}
	headerType, _ := signed.Signatures[0].Protected.ExtraHeaders[jose.HeaderType].(string)
	switch {
	case !isIDToken(headerType, payload):
		return nil, fmt.Errorf("%w: it is another kind of token, such as an access token or a logout token", ErrInvalid)
	case !p.settings.accepts(token.Audience, payload.text("azp")):
		return nil, fmt.Errorf("%w: it is for another audience, or was issued to another client", ErrInvalid)
	}
	return payload, nil
}

// signatureCheck is the oidc.KeySet for one token. It notes its outcome, which the
// library would pass on only as text.
type signatureCheck struct {
	keys   *jwksCache
	good   bool
	outage error
}

func (c *signatureCheck) VerifySignature(ctx context.Context, raw string) ([]byte, error) {
	payload, err := c.keys.known().VerifySignature(ctx, raw)
	if err != nil { // the provider may have a new key
		if c.outage = c.keys.refresh(); c.outage != nil {
			return nil, c.outage
		}
		payload, err = c.keys.known().VerifySignature(ctx, raw)
	}
	c.good = err == nil
	return payload, err
}
