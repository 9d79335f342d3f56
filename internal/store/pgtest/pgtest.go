// Package pgtest gives tests and benchmarks empty databases on a real
// PostgreSQL: a throwaway cluster, or the server at FIVESIX_TEST_POSTGRES.
package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

const urlVariable = "FIVESIX_TEST_POSTGRES"

// ErrUnavailable means that there is no PostgreSQL to use.
var ErrUnavailable = errors.New("no PostgreSQL: install its server (apt install postgresql) or set " + urlVariable + " to a URL")

// Cluster is a running PostgreSQL server.
type Cluster struct {
	admin url.URL
	local *localServer // nil if the server is someone else's

	mu        sync.Mutex
	databases []string
}

// Start uses the server at FIVESIX_TEST_POSTGRES if that is set, and otherwise
// does as StartLocal.
func Start() (*Cluster, error) {
	text := os.Getenv(urlVariable)
	if text == "" {
		return StartLocal()
	}
	admin, err := url.Parse(text)
	if err != nil || (admin.Scheme != "postgres" && admin.Scheme != "postgresql") {
		// The parser's error would show the password.
		return nil, errors.New(urlVariable + " is not a postgres:// URL")
	}
	cluster := &Cluster{admin: *admin}
	if err := cluster.exec("SELECT 1"); err != nil {
		return nil, fmt.Errorf("%s: %w", urlVariable, err)
	}
	return cluster, nil
}

// NewDatabase creates an empty database and returns its URL.
func (c *Cluster) NewDatabase() (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	name := "fivesix_test_" + strings.ToLower(rand.Text())
	if err := c.exec("CREATE DATABASE " + name); err != nil {
		return "", err
	}
	c.databases = append(c.databases, name)

	address, query := c.admin, c.admin.Query()
	query.Del("dbname") // it would win over the path
	address.Path, address.RawQuery = "/"+name, query.Encode()
	return address.String(), nil
}

// Close removes a throwaway cluster, or drops the databases that were created
// on any other.
func (c *Cluster) Close() (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.local != nil {
		return c.local.remove()
	}
	for _, name := range c.databases {
		err = errors.Join(err, c.exec("DROP DATABASE "+name+" WITH (FORCE)"))
	}
	c.databases = nil
	return err
}

func (c *Cluster) exec(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, c.admin.String())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}
