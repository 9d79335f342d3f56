package ratelimit

import (
	"errors"
	"fmt"
	"net/netip"
	"testing"
	"time"
)

var school, home = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

// newDefaultLimiter returns a limiter, and the time that it reads.
func newDefaultLimiter() (*Limiter, *time.Time) {
	now := time.Date(2030, 6, 15, 12, 0, 0, 0, time.UTC)
	return New(100, func() time.Time { return now }), &now
}

// admitted spends until it is refused.
func admitted(spend func() error) (count int) {
	for spend() == nil {
		count++
	}
	return count
}

func want(t *testing.T, what string, got, want int) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %d, want %d", what, got, want)
	}
}

func TestEachPlayerHasAQuota(t *testing.T) {
	l, now := newDefaultLimiter()
	for _, caller := range []*Quota{l.Anonymous(school), l.Grant(school, "ann"), l.Grant(school, "ben")} {
		want(t, "requests at once", admitted(caller.SpendRequest), 200)
		want(t, "creations at once", admitted(caller.SpendCreation), 20)
	}
	*now = now.Add(time.Second)
	want(t, "requests a second", admitted(l.Lookup(school, "ann").SpendRequest), 100)
	want(t, "creations a second", admitted(l.Lookup(school, "ann").SpendCreation), 10)
}

func TestOnlyAGrantedTokenHasAQuota(t *testing.T) {
	l, _ := newDefaultLimiter()
	l.Grant(school, "ended")
	l.Revoke(school, "ended")
	for _, token := range []string{"made up", "ended", ""} {
		if l.Lookup(school, token) != l.Anonymous(school) {
			t.Errorf("the token %q has a quota", token)
		}
	}
	want(t, "tokens remembered", l.players.Len(), 0)
}

func TestManyPlayersStayUnderTheCeiling(t *testing.T) {
	l, now := newDefaultLimiter()
	byAll := func() (requests, creations int) {
		for number := range 1000 {
			player := l.Grant(school, fmt.Sprint(number))
			requests += admitted(player.SpendRequest)
			creations += admitted(player.SpendCreation)
		}
		return requests, creations + admitted(l.Anonymous(school).SpendSignUp)
	}
	requests, creations := byAll()
	want(t, "requests at once", requests, 2000)
	want(t, "creations at once", creations, 3000)
	*now = now.Add(time.Second)
	requests, creations = byAll()
	want(t, "requests a second", requests, 1000)
	want(t, "creations a second", creations, 10)
	want(t, "another address's new players", admitted(l.Anonymous(home).SpendSignUp), 3000)
}

func TestARefusedPlayerTakesNothingFromTheOthers(t *testing.T) {
	l, _ := newDefaultLimiter()
	for range 10_000 {
		_ = l.Grant(school, "greedy").SpendRequest()
	}
	want(t, "another player's requests", admitted(l.Grant(school, "ann").SpendRequest), 200)
}

func TestARefusalSaysHowLongToWait(t *testing.T) {
	now := time.Now()
	caller := New(2, func() time.Time { return now }).Anonymous(home)
	admitted(caller.SpendCreation)
	if err := caller.SpendCreation(); !errors.Is(err, Exceeded{Seconds: 5}) {
		t.Errorf("got %#v", err)
	}
}

func TestOnlyQuietClientsAreForgotten(t *testing.T) {
	l, _ := newDefaultLimiter()
	admitted(l.Anonymous(school).SpendRequest)
	other := netip.MustParseAddr("198.18.0.0")
	for range maxClients + 100 {
		other = other.Next()
		l.Grant(other, "token")
		if l.Anonymous(other).SpendRequest() != nil || l.Anonymous(school).SpendRequest() == nil {
			t.Fatal("a new client was refused, or the busy one was forgotten")
		}
	}
	for _, held := range []int{l.players.Len(), l.anonymous.Len(), l.perAddress.Len()} {
		want(t, "clients in a table", held, maxClients)
	}
}

func signedInRequest(l *Limiter) error {
	const token = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	err := l.Lookup(school, token).SpendRequest()
	l.Grant(school, token)
	return err
}

func TestASignedInRequestAllocatesNothing(t *testing.T) {
	l, _ := newDefaultLimiter()
	allocations := testing.AllocsPerRun(100, func() {
		if err := signedInRequest(l); err != nil {
			t.Error(err)
		}
	})
	want(t, "allocations", int(allocations), 0)
}

func BenchmarkSignedInRequest(b *testing.B) {
	l := New(1e9, time.Now)
	for b.Loop() {
		if err := signedInRequest(l); err != nil {
			b.Fatal(err)
		}
	}
}
