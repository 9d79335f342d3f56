package idtoken

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

type hungTransport struct{}

func (hungTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	<-request.Context().Done()
	return nil, request.Context().Err()
}

func TestFetchingKeysFromAHungProviderTimesOut(t *testing.T) {
	http.DefaultClient.Transport = hungTransport{}
	t.Cleanup(func() { http.DefaultClient.Transport = nil })
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		err := newJWKSCache("https://issuer.test", time.Now).refresh()
		if took := time.Since(began); !errors.Is(err, context.DeadlineExceeded) || took != 4*time.Second {
			t.Errorf("after %s, got %v", took, err)
		}
	})
}
