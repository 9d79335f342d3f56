package pgtest

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Standby returns an asynchronous streaming standby of a cluster from Private.
func (c *Cluster) Standby(t testing.TB) *Cluster {
	t.Helper()
	server, err := newLocalServer()
	require(t, err)
	standby := &Cluster{local: server, admin: c.admin}
	standby.admin.Host = loopback(server.port)
	t.Cleanup(func() { require(t, standby.Close()) })
	require(t, server.run("pg_basebackup", "-D", "data", "-d", c.admin.String(), "--write-recovery-conf", "--checkpoint=fast", "--no-sync"))
	require(t, server.start())
	return standby
}

// Promote makes a standby a primary.
func (c *Cluster) Promote() error {
	if c.local == nil {
		return errNotLocal
	}
	return c.local.run("pg_ctl", "promote", "-D", "data")
}

// Demote restarts a primary as a standby that follows no one, so that it keeps the
// data that it has and falls ever further behind.
func (c *Cluster) Demote() error {
	if err := c.Crash(); err != nil {
		return err
	}
	return errors.Join(os.WriteFile(filepath.Join(c.local.dir, "data", "standby.signal"), nil, 0o644), c.Restart())
}

// Host is the cluster's address, as host:port.
func (c *Cluster) Host() string { return c.admin.Host }

// OnHosts returns a database's URL with other hosts in it.
func OnHosts(t testing.TB, database string, hosts ...string) string {
	t.Helper()
	address, err := url.Parse(database)
	require(t, err)
	address.Host = strings.Join(hosts, ",")
	return address.String()
}
