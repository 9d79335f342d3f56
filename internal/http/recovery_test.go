package http

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
)

func (p person) recoveryCode(headers ...string) string {
	p.Helper()
	return p.ask("POST /players/me/recovery-code", "", headers...).want(201, `{}`).text("code")
}

func (s *site) recoverWith(code string, headers ...string) reply {
	s.Helper()
	return s.call("POST /sign-in", object("recovery_code", code), headers...)
}

func (r reply) refusedRecovery() {
	r.Helper()
	r.want(422, `{"code":"invalid_recovery_code","field":"recovery_code"}`)
}

func randomKey() string { return "Idempotency-Key: " + uuid.NewString() }

func TestARecoveryCodeSignsInAgainAndAgain(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, other := s.newPerson("Ada"), s.replica()
		ada.ask("GET /players/me/devices", "").want(200, `{"recovery_code_created_at":null,"passkeys":[]}`)
		code := ada.recoveryCode()
		if !regexp.MustCompile(`^(\w{4}-){4}\w{4}$`).MatchString(code) {
			s.Errorf("the code is %s", code)
		}
		ada.ask("DELETE "+ada.device(), "").want(204, `{}`)
		other.recoverWith(code).want(200, `{"name":"Ada"}`)
		typed := strings.NewReplacer("-", " – ", "0", "o", "1", "l").Replace(strings.ToLower(code)) + "\n"
		phone := person{s, other.recoverWith(typed, "Authorization: Bearer stale").want(200, `{}`).text("token")}
		phone.ask("GET /players/me/export", "").want(200, `{"recovery_code_created_at":"2030-06-15T12:00:00Z"}`)

		for _, bad := range []string{"", code[1:], code + "0", phone.pairingCode(), strings.Repeat("é", 1000)} {
			s.recoverWith(bad).refusedRecovery()
		}
		s.signIn(code).refusedCode()
		s.call("POST /sign-in", `{"pairing_code":"a","recovery_code":"b"}`).invalid("recovery_code")
		s.call("POST /sign-in", `{"id_token":"a","recovery_code":"b"}`).invalid("id_token")
	})
}

func TestWhatEndsARecoveryCode(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		for _, request := range []string{"POST /players/me/recovery-code", "DELETE /players/me/recovery-code", "POST /players/me/token", "DELETE /players/me"} {
			ada := s.newPerson("Ada")
			code := ada.recoveryCode()
			ada.ask(request, "")
			s.recoverWith(code).refusedRecovery()
		}
	})
}

func TestRecoveryIsSafeToRetry(t *testing.T) {
	s := newSite(t, Config{})
	ada, key := s.newPerson("Ada"), randomKey()
	code := ada.recoveryCode(key)
	if again, others := ada.at(s.replica()).recoveryCode(key), s.newPerson("Bob").recoveryCode(key); again != code || others == code {
		t.Errorf("the codes are %s, %s and %s", code, again, others)
	}
	ada.ask("POST /players/me/recovery-code", "", "Idempotency-Key: 1").invalid("Idempotency-Key")

	phone := person{s, s.recoverWith(code, key).text("token")}
	s.recoverWith(code, key).want(200, object("token", phone.token))
	ada.ask("DELETE "+phone.device(), "").want(204, `{}`)
	s.recoverWith(code, key).refused(422, "idempotency_key_reused")
}

func TestTheOperatorGivesARecoveryCode(t *testing.T) {
	s := newSite(t, withKey)
	ada := s.newPerson("Ada")
	player, own := "/admin/players/"+ada.id(), ada.recoveryCode()
	ada.ask("POST "+player+"/recovery-code", "").refused(401, "unauthorized")
	code := s.callAsOperator("POST "+player+"/recovery-code", "").want(201, `{}`).text("code")
	s.recoverWith(code).want(200, `{"name":"Ada"}`)
	s.recoverWith(own).refusedRecovery()
	s.callAsOperator("POST /admin/players/"+uuid.NewString()+"/recovery-code", "").refused(404, "player_not_found")

	s.callAsOperator("PATCH "+player, `{"banned":true}`)
	s.recoverWith(code).refused(403, "banned")
}

func TestCheckingACodeDoesNotUseIt(t *testing.T) {
	s := newSite(t, Config{})
	ada := s.newPerson("Ada")
	code := ada.pairingCode()
	s.call("POST /sign-in/check", object("pairing_code", code)).want(200, object("id", ada.id()))
	s.call("POST /sign-in/check", object("recovery_code", ada.recoveryCode())).want(200, `{"name":"Ada"}`)
	ada.ask("GET /players/me/devices", "").wantEach("devices", "current", true)
	s.signIn(code).want(200, `{}`)
	s.call("POST /sign-in/check", object("pairing_code", code)).refusedCode()
}

func TestEveryTryAtSigningInIsRateLimited(t *testing.T) {
	s := newSite(t, Config{RateLimit: 2})
	for _, route := range []string{"POST /sign-in", "POST /sign-in/check"} {
		for _, body := range []string{`{"pairing_code":"a"}`, `{"recovery_code":"a"}`, `{"passkey":{}}`} {
			s.advanceClock(time.Minute)
			s.call(route, body, onExample).want(422, `{}`)
			s.call(route, body, onExample).limited()
		}
	}
}
