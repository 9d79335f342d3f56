package main

import (
	"log/slog"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	fivesix "fivesix/internal/http"
	"fivesix/internal/services"
	"fivesix/internal/store/storetest"
	"fivesix/internal/store/teststore"
	wordlists "fivesix/internal/words"
)

func TestStoredPlaysAndVisitsWinTheSameDaily(t *testing.T) {
	ctx, backend := t.Context(), teststore.New(t)
	storetest.Want(t, filling{signedInDay, 200}.into(ctx, backend), nil)

	languages, err := wordlists.BuiltIn()
	storetest.Want(t, err, nil)
	service := services.New(services.Config{
		Store: backend, Catalog: catalog.Catalog{Languages: languages}, Lifetimes: expiry.Lifetimes{Game: time.Hour, Player: time.Hour}, Clock: time.Now,
	})
	server := httptest.NewServer(fivesix.NewServer(service, slog.New(slog.DiscardHandler), fivesix.Config{}).Handler)
	defer server.Close()
	storetest.Want(t, filling{signedInDay, 50}.overHTTP(ctx, server.Listener.Addr().String()), nil)

	daily, err := service.Puzzles.Daily(ctx, auth.Caller{}, nil, today)
	storetest.Want(t, err, nil)
	results, err := service.Puzzles.Results(ctx, auth.Caller{}, daily.ID)
	storetest.Want(t, err, nil)
	// The one loss is the scout's.
	if wins := results.Distribution; results.Played != 251 || results.Won != 250 || wins[0]+wins[5] != 0 || slices.Contains(wins[1:5], 0) {
		t.Errorf("the results are %+v", results.Tally)
	}
}
