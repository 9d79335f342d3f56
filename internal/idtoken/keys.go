package idtoken

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/go-jose/go-jose/v4"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"
)

const (
	// fetchTimeout covers both discovery and the JWKS download.
	fetchTimeout = 4 * time.Second
	// However many tokens are forged, the keys are fetched no more often than this.
	fetchBurst    = 4
	fetchInterval = 5 * time.Second
	// refreshEvery bounds how long a key is believed after the provider has withdrawn it.
	refreshEvery = 15 * time.Minute
	maxJWKSBytes = 1 << 20
)

// jwksCache caches the provider's public keys. The library's RemoteKeySet would refetch them for every
// forged token, yet never refresh them on a schedule.
type jwksCache struct {
	issuer  string
	clock   func() time.Time
	latest  atomic.Pointer[oidc.StaticKeySet]
	fetches singleflight.Group
	limit   *rate.Limiter
	failure error // of the last fetch; fetches guards it
}

func newJWKSCache(issuer string, clock func() time.Time) *jwksCache {
	k := &jwksCache{issuer: issuer, clock: clock, limit: rate.NewLimiter(rate.Every(fetchInterval), fetchBurst)}
	k.latest.Store(&oidc.StaticKeySet{})
	return k
}

// known are the last keys that were fetched, which outlast an outage.
func (k *jwksCache) known() *oidc.StaticKeySet { return k.latest.Load() }

// refresh fetches the keys. If it is too soon for that, the last outcome stands.
func (k *jwksCache) refresh() error {
	_, err, _ := k.fetches.Do("", func() (any, error) {
		if k.limit.AllowN(k.clock(), 1) {
			k.failure = k.fetch()
		}
		return nil, k.failure
	})
	return err
}

func (k *jwksCache) fetch() error {
	// Many requests may be waiting for this fetch, so none of them may cancel it.
	ctx, cancel := context.WithTimeout(context.Background(), fetchTimeout)
	defer cancel()
	provider, err := oidc.NewProvider(ctx, k.issuer)
	if err != nil {
		return err
	}
	var discovered struct {
		Address string `json:"jwks_uri"`
	}
	if err := provider.Claims(&discovered); err != nil {
		return err
	}
	published, err := download(ctx, discovered.Address)
	if err != nil {
		return fmt.Errorf("reading its keys: %w", err)
	}
	var set oidc.StaticKeySet
	for _, text := range published {
		// A key of a kind that we cannot use must not spoil the others (RFC 7517, section 5).
		var key jose.JSONWebKey
		if key.UnmarshalJSON(text) == nil && key.IsPublic() && key.Use != "enc" {
			set.PublicKeys = append(set.PublicKeys, key.Key)
		}
	}
	if len(set.PublicKeys) == 0 {
		return errors.New("it publishes no signing key")
	}
	k.latest.Store(&set)
	return nil
}

func download(ctx context.Context, address string) ([]json.RawMessage, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, errors.New(response.Status)
	}
	var set struct{ Keys []json.RawMessage }
	err = json.NewDecoder(io.LimitReader(response.Body, maxJWKSBytes)).Decode(&set)
	return set.Keys, err
}

// KeepKeysFresh fetches the keys now, and from time to time until the context ends.
func (p *Provider) KeepKeysFresh(ctx context.Context, log *slog.Logger) {
	for {
		if err := p.keys.refresh(); err != nil && ctx.Err() == nil {
			log.Warn("cannot read the keys of --oidc-issuer", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(refreshEvery):
		}
	}
}
