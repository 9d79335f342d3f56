package main

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

// healthcheck asks the server at --addr whether it is ready, for containers
// that have no curl.
func healthcheck(ctx context.Context, config config, _ environment) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, localURL(config.addr)+"/readyz", nil)
	if err != nil {
		return err
	}
	reply, err := (&http.Client{Timeout: 4 * time.Second}).Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", request.URL, reply.Status)
	}
	return nil
}
