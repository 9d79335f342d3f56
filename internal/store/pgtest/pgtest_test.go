package pgtest

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"testing"
)

func TestLeavesNothingBehind(t *testing.T) {
	local := Private(t)
	t.Setenv(urlVariable, local.admin.String())
	external, err := Start()
	require(t, err)
	if err := external.Crash(); !errors.Is(err, errNotLocal) {
		t.Fatalf("crashing someone else's server: got %v, want a refusal", err)
	}
	address, err := external.NewDatabase()
	require(t, err)
	parsed, err := url.Parse(address)
	require(t, err)
	database := &Cluster{admin: *parsed}
	require(t, database.exec("CREATE TABLE t (n int)"))

	require(t, external.Close())
	if database.exec("SELECT 1") == nil {
		t.Error("the database outlived Close")
	}
	require(t, local.exec("SELECT 1"))

	require(t, local.Close())
	if _, err := os.Stat(local.local.dir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the cluster's folder outlived Close: %v", err)
	}
}
