package pgtest

import (
	"fmt"
	"os"
	"sync"
	"testing"
)

// shared is the cluster that the tests of one package have in common.
var shared struct {
	once    sync.Once
	cluster *Cluster
	err     error
}

// Main runs a package's tests, and then closes the cluster that Database
// started. Call it from TestMain, which exits with the tests' result on return.
func Main(m *testing.M) {
	m.Run()
	if shared.cluster == nil {
		return
	}
	if err := shared.cluster.Close(); err != nil {
		fmt.Fprintln(os.Stderr, "closing PostgreSQL:", err)
		os.Exit(1)
	}
}

// Database returns the URL of an empty database on the shared cluster. With no
// PostgreSQL it fails the test, and with -short it skips it.
func Database(t testing.TB) string {
	t.Helper()
	skipIfShort(t)
	shared.once.Do(func() { shared.cluster, shared.err = Start() })
	require(t, shared.err)
	url, err := shared.cluster.NewDatabase()
	require(t, err)
	return url
}

// Private returns a cluster that the test may crash. It needs the installed
// binaries, and fails or skips as Database does.
func Private(t testing.TB) *Cluster {
	t.Helper()
	skipIfShort(t)
	cluster, err := StartLocal()
	require(t, err)
	t.Cleanup(func() { require(t, cluster.Close()) })
	return cluster
}

func skipIfShort(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out PostgreSQL")
	}
}

func require(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
