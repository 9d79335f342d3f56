package http

import "testing"

const (
	firstKey  = "Idempotency-Key: a-random-key-0123456789"
	secondKey = "Idempotency-Key: another-random-key-9876"
)

func TestARepeatedSignInRevivesNoToken(t *testing.T) {
	p := newProvider(t)
	onEachStore(t, withKey, func(base *site) {
		s := base.operatedReplica(p.trusted)
		for _, ending := range []string{"POST /players/me/token", "DELETE /players/me"} {
			idToken := p.token(ending)
			phone := person{s, s.signInWith(idToken, firstKey).text("token")}
			phone.ask(ending, "")
			s.signInWith(idToken, firstKey).refused(422, "idempotency_key_reused")
			phone.ask("GET /players/me", "").refused(401, "unauthorized")
			s.signInWith(idToken, secondKey).want(200, `{}`)
		}

		laptop := person{s, s.actFor("ada", "POST /sign-in", "", firstKey).text("token")}
		laptop.ask("POST /players/me/token", "").want(200, `{}`)
		s.actFor("ada", "POST /sign-in", "", firstKey).refused(422, "idempotency_key_reused")
		laptop.ask("GET /players/me", "").refused(401, "unauthorized")
	})
}

func TestALateRetryOfAReplacementEndsNoNewerToken(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		older := person{s, s.actFor("ada", "POST /players/me/token", "", firstKey).text("token")}
		newer := person{s, s.actFor("ada", "POST /players/me/token", "", secondKey).text("token")}
		s.actFor("ada", "POST /players/me/token", "", firstKey).refused(422, "idempotency_key_reused")
		older.ask("GET /players/me", "").refused(401, "unauthorized")

		// The same goes for a replacement that the player asks for.
		second := person{s, newer.ask("POST /players/me/token", "", firstKey).want(200, `{}`).text("token")}
		third := person{s, second.ask("POST /players/me/token", "", secondKey).text("token")}
		newer.ask("POST /players/me/token", "", firstKey).refused(401, "unauthorized")
		third.ask("GET /players/me", "").want(200, `{}`)
	})
}
