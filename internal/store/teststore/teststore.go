// Package teststore gives tests the store that --store memory gives a server.
package teststore

import (
	"testing"

	"fivesix/internal/store/memory"
	"fivesix/internal/store/sqlstore"
)

// New makes an empty store, which is closed when the test ends.
func New(t testing.TB) *memory.Store {
	t.Helper()
	database, err := sqlstore.OpenInMemory(t.Context(), 1<<30)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = database.Close() })
	return memory.New(database, 1<<20)
}
