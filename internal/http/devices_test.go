package http

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func (p person) pairingCode() string {
	p.Helper()
	return p.ask("POST /players/me/pairing-codes", "").want(201, `{}`).text("code")
}

func (s *site) signIn(code string, headers ...string) reply {
	s.Helper()
	return s.call("POST /sign-in", object("pairing_code", code), headers...)
}

// pair returns the same player on a new device, a second later.
func (p person) pair() person {
	p.Helper()
	p.advanceClock(time.Second)
	return person{p.site, p.signIn(p.pairingCode()).want(200, `{}`).text("token")}
}

// device is the path of the player's own device.
func (p person) device() string {
	p.Helper()
	list := p.ask("GET /players/me/devices", "")
	return fmt.Sprint("/players/me/devices/", list.each("devices", "id")[slices.Index(list.each("devices", "current"), any(true))])
}

func (r reply) refusedCode() {
	r.Helper()
	r.want(422, `{"code":"invalid_pairing_code","field":"pairing_code"}`)
}

func TestPairingADevice(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		phone, other := s.newPerson("Ada"), s.replica()
		game := phone.practise(crane)
		code := phone.ask("POST /players/me/pairing-codes", "").want(201, `{"expires_at":"2030-06-15T12:10:00Z"}`).text("code")
		late := phone.pairingCode()
		other.advanceClock(10*time.Minute - time.Millisecond)
		signedIn := other.signIn(strings.ToLower(code), "Authorization: Bearer stale").want(200, phone.ask("GET /players/me", "").body)
		laptop := person{s, signedIn.text("token")}
		laptop.miss(game, 1)
		phone.miss(game, 1).want(200, `{"attempts_left":4}`)
		laptop.ask("GET /players/me/devices", "").
			wantEach("devices", "current", false, true).wantEach("devices", "created_at", "2030-06-15T12:00:00Z", "2030-06-15T12:10:00Z")

		other.advanceClock(time.Millisecond)
		for _, bad := range []string{code, late, "0000-0000", "", "é", strings.Repeat("A", 1000)} {
			other.signIn(bad, "Authorization: Bearer stale").refusedCode()
		}
		s.call("POST /sign-in", "").invalid("pairing_code")
		s.call("POST /sign-in", `{"pairing_code":12345678}`).invalid("pairing_code")
	})
}

func TestACodeSignsInOneDevice(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, sites := s.newPerson("Ada"), []*site{s, s.replica()}
		code := ada.pairingCode()
		if got := concurrently(8, func(i int) reply { return sites[i%2].signIn(code) }); !maps.Equal(got, map[int]int{200: 1, 422: 7}) {
			s.Errorf("the statuses are %v", got)
		}
		ada.ask("GET /players/me/devices", "").wantEach("devices", "current", true, false)
	})
}

func TestARetriedSignInGivesTheSameToken(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, sites := s.newPerson("Ada"), []*site{s, s.replica()}
		code, key := ada.pairingCode(), "Idempotency-Key: "+uuid.NewString()
		s.signIn(code, "Idempotency-Key: short").invalid("Idempotency-Key")
		tokens := make([]string, 8)
		concurrently(len(tokens), func(i int) reply {
			signedIn := sites[i%2].signIn(code, key).want(200, `{"name":"Ada"}`)
			tokens[i], _ = signedIn.json()["token"].(string)
			return signedIn
		})
		if len(slices.Compact(tokens)) != 1 {
			s.Fatal("the retries gave several tokens")
		}
		s.advanceClock(30 * time.Minute)
		s.sweep()
		s.signIn(strings.ToLower(code), key).want(200, object("token", tokens[0]))
		s.signIn(code, "Idempotency-Key: "+uuid.NewString()).refusedCode()
		ada.ask("GET /players/me/devices", "").wantEach("devices", "current", true, false)

		ada.ask("DELETE "+person{s, tokens[0]}.device(), "").want(204, `{}`)
		s.signIn(code, key).refusedCode()
	})
}

func TestSigningADeviceOut(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		first, bob, other := s.newPerson("Ada"), s.newPerson("Bob"), s.replica()
		second, third := first.pair(), first.pair()
		kept := third.pairingCode()
		for _, leaver := range []person{first, second} {
			device, code := leaver.device(), leaver.pairingCode()
			bob.ask("DELETE "+device, "").refused(404, "device_not_found")
			third.ask("DELETE "+device, "").want(204, `{}`)
			other.call("GET /players/me", "", leaver.bearer()).refused(401, "unauthorized")
			other.signIn(code).refusedCode()
			third.ask("DELETE "+device, "").refused(404, "device_not_found")
		}
		third.ask("DELETE /players/me/devices/x", "").refused(404, "device_not_found")
		fourth := person{s, s.signIn(kept).text("token")}
		third.ask("DELETE "+third.device(), "").want(204, `{}`)
		third.ask("GET /players/me", "").refused(401, "unauthorized")
		fourth.ask("GET /players/me/devices", "").wantEach("devices", "current", true)
	})
}

func TestReplacingATokenEndsEveryTokenAndCode(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		first := s.newPerson("Ada")
		second, key := first.pair(), "Idempotency-Key: "+uuid.NewString()
		codes := []string{first.pairingCode(), second.pairingCode()}
		renewed := person{s, second.ask("POST /players/me/token", "", key).text("token")}
		for i, old := range []person{first, second} {
			old.ask("GET /players/me", "").refused(401, "unauthorized")
			s.signIn(codes[i]).refusedCode()
		}
		renewed.ask("GET /players/me/devices", "").wantEach("devices", "current", true)

		// A late retry is no second replacement.
		third := renewed.pair()
		second.ask("POST /players/me/token", "", key).want(200, object("token", renewed.token))
		code := third.pairingCode()
		third.ask("DELETE /players/me", "").want(204, `{}`)
		renewed.ask("GET /players/me", "").refused(401, "unauthorized")
		s.signIn(code).refusedCode()
	})
}

func TestTheOldestDeviceAndCodeGiveWay(t *testing.T) {
	s := newSite(t, Config{})
	devices := []person{s.newPerson("Ada")}
	for range 99 {
		devices = append(devices, devices[0].pair())
	}
	devices[0].ask("GET /players/me", "").want(200, `{}`)
	newest := devices[1].pair()
	devices[0].ask("GET /players/me", "").refused(401, "unauthorized")
	if ids := devices[1].ask("GET /players/me/devices", "").each("devices", "id"); len(ids) != 100 {
		t.Errorf("there are %d devices", len(ids))
	}

	var codes []string
	for range 6 {
		codes = append(codes, newest.pairingCode())
		s.advanceClock(time.Second)
	}
	s.signIn(codes[0]).refusedCode()
	s.signIn(codes[1]).want(200, `{}`)
}

func TestATokenWithNoRecordedTimeIsStillDated(t *testing.T) {
	s := newSite(t, Config{})
	released := store.Player{ID: uuid.New(), ExpiresAt: store.Never, Device: store.Device{TokenHash: sha256.Sum256([]byte("released"))}}
	storetest.Want(t, s.config.Store.CreatePlayer(t.Context(), released), nil)
	person{s, "released"}.ask("GET /players/me/devices", "").wantEach("devices", "created_at", "2030-06-15T12:00:00Z")
}
