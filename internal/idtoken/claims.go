package idtoken

import (
	"slices"
	"strings"
)

// claims are those of a token whose signature is good.
type claims map[string]any

func (c claims) has(name string) bool { return c[name] != nil }

func (c claims) text(name string) string {
	text, _ := c[name].(string)
	return text
}

// accessClaims say what a client may do at an API, or how it proved itself to Entra.
var accessClaims = []string{"scope", "scp", "azpacr", "appidacr"}

// isIDToken tells an ID token from the others that a provider signs with the same key.
// No standard marks an ID token as one, so this goes by the marks that providers use.
func isIDToken(headerType string, c claims) bool {
	mediaType := strings.TrimPrefix(strings.ToLower(headerType), "application/")
	switch {
	case strings.HasSuffix(mediaType, "+jwt"): // such as RFC 9068's at+jwt, or logout+jwt
		return mediaType == "id_token+jwt"
	case c.has("firebase"): // its issuer signs nothing else, and lets an app add claims of any name
		return true
	case c.has("token_use"): // Cognito
		return namesIDToken(c.text("token_use"))
	case c.has("typ") && c.text("typ") != "JWT": // Keycloak
		return namesIDToken(c.text("typ"))
	case c.has("events"): // a logout token, or another security event (RFC 8417)
		return false
	case c.has("at_hash") || c.has("c_hash"): // these are an ID token's, even if it lists its scopes
		return true
	}
	return !slices.ContainsFunc(accessClaims, c.has)
}

func namesIDToken(kind string) bool {
	return strings.EqualFold(kind, "id") || strings.EqualFold(kind, "id_token")
}

// accepts reports whether a token was issued for one of our clients (OpenID Connect Core, 3.1.3.7).
func (s Settings) accepts(audiences []string, authorizedParty string) bool {
	ours := func(client string) bool { return slices.Contains(s.Audiences, client) }
	foreign := func(client string) bool { return !ours(client) }
	switch {
	case !slices.ContainsFunc(audiences, ours):
		return false
	case len(audiences) > 1 && authorizedParty != "":
		return ours(authorizedParty)
	}
	// A sole audience is enough whatever azp is: Google names an Android app there, and its backend in aud.
	return !slices.ContainsFunc(audiences, foreign)
}

// isAnonymous reports whether Firebase gave the token to someone with no account. A user who links one
// gains identities, but their session's sign_in_provider may stay as it was.
func (c claims) isAnonymous() bool {
	firebase, _ := c["firebase"].(map[string]any)
	identities, _ := firebase["identities"].(map[string]any)
	return firebase["sign_in_provider"] == "anonymous" && len(identities) == 0
}
