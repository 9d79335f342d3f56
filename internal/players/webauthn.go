package players

import (
	"cmp"
	"net/url"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"
	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/store"
)

// maxOriginLen has room for the longest host name.
const maxOriginLen = 300

var errNoPasskeysHere = apperr.InvalidField("Origin", "must have a host name and not an IP address, which passkeys cannot use")

// RelyingParty is WebAuthn's term for the site that a passkey belongs to.
type RelyingParty struct {
	origin   string
	webAuthn *webauthn.WebAuthn
}

// NewRelyingParty takes the origin of the calling page. Any page may have passkeys, because
// each works only from the origin that made it.
func NewRelyingParty(siteName, origin string) (RelyingParty, error) {
	page, err := url.Parse(origin)
	if err != nil || page.Hostname() == "" || len(origin) > maxOriginLen {
		return RelyingParty{}, errNoPasskeysHere
	}
	webAuthn, err := webauthn.New(&webauthn.Config{
		RPID: page.Hostname(), RPDisplayName: siteName, RPOrigins: []string{origin},
		// A discoverable credential names its player, so there is no user name to type.
		AuthenticatorSelection: protocol.AuthenticatorSelection{
			ResidentKey: protocol.ResidentKeyRequirementRequired, RequireResidentKey: new(true),
			UserVerification: protocol.VerificationPreferred,
		},
		// Client libraries add extensions of their own, such as credProps. We read none.
		ExtensionsUnsolicitedOutputPolicy: protocol.UnsolicitedOutputPolicyIgnore,
	})
	if err != nil {
		return RelyingParty{}, errNoPasskeysHere
	}
	return RelyingParty{origin, webAuthn}, nil
}

func (p RelyingParty) beginRegistration(user passkeyUser) (*protocol.CredentialCreation, *webauthn.SessionData, error) {
	// Password managers list a passkey by this name, so those of nameless players must differ.
	const suffixLen = 4
	id := user.id.String()
	user.name = cmp.Or(user.name, p.webAuthn.Config.RPDisplayName+" "+id[len(id)-suffixLen:])
	saved := webauthn.Credentials(user.WebAuthnCredentials()).CredentialDescriptors()
	return p.webAuthn.BeginRegistration(user, webauthn.WithExclusions(saved))
}

// passkeyUser implements webauthn.User.
type passkeyUser struct {
	id       uuid.UUID
	name     string
	passkeys []store.Passkey
}

func (u passkeyUser) WebAuthnID() []byte          { return u.id[:] }
func (u passkeyUser) WebAuthnName() string        { return u.name }
func (u passkeyUser) WebAuthnDisplayName() string { return u.name }

func (u passkeyUser) WebAuthnCredentials() []webauthn.Credential {
	credentials := make([]webauthn.Credential, len(u.passkeys))
	for i, each := range u.passkeys {
		credentials[i] = webauthn.Credential{ID: each.CredentialID, PublicKey: each.PublicKey, Flags: webauthn.CredentialFlags{BackupEligible: each.BackupEligible}}
	}
	return credentials
}
