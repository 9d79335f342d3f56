package sqlstore

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// readOnlyConnTTL is how long a connection to a read-only primary is used. Such a server
// may be short of disk, and is then still right to read from. But it may also have been
// fenced for a failover, so the other hosts must soon be asked again.
const readOnlyConnTTL = time.Second

// primary keeps all of a store's pools on one server, and never on a standby, whose
// reads may trail writes that were answered.
type primary struct {
	hosts    []*pgx.ConnConfig
	settings sessionSettings
	latest   atomic.Pointer[server] // where the newest connection went
}

// server is one run of PostgreSQL. Its address would not identify it, as a proxy or a
// name may lead elsewhere after a failover.
type server struct {
	host    int   // an index into primary.hosts
	started int64 // in Unix microseconds
}

func newPrimary(config *pgx.ConnConfig, settings sessionSettings) *primary {
	p := &primary{hosts: splitHosts(config), settings: settings}
	for _, host := range p.hosts {
		host.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsPrimary // whatever the URL asks for
		if len(p.hosts) > 1 {
			// A host that is silent must leave a call the time to try the others.
			host.ConnectTimeout = min(host.ConnectTimeout, settings.timeout/time.Duration(len(p.hosts)))
		}
		if settings.pooled {
			host.DefaultQueryExecMode = pgx.QueryExecModeExec // which prepares no statement
		}
	}
	p.latest.Store(&server{})
	return p
}

// splitHosts makes a configuration for each host. The driver's list of fallbacks may
// name a host twice, with and without TLS.
func splitHosts(config *pgx.ConnConfig) (hosts []*pgx.ConnConfig) {
	first := &pgconn.FallbackConfig{Host: config.Host, Port: config.Port, TLSConfig: config.TLSConfig}
	for _, way := range append([]*pgconn.FallbackConfig{first}, config.Fallbacks...) {
		known := slices.IndexFunc(hosts, func(host *pgx.ConnConfig) bool { return host.Host == way.Host && host.Port == way.Port })
		if known >= 0 {
			hosts[known].Fallbacks = append(hosts[known].Fallbacks, way)
			continue
		}
		host := config.Copy()
		host.Host, host.Port, host.TLSConfig, host.Fallbacks = way.Host, way.Port, way.TLSConfig, nil
		hosts = append(hosts, host)
	}
	return hosts
}

type postgresPool struct{ *sql.DB }

// connector is a pool's driver.Connector.
type connector struct {
	*primary
	use poolSettings
}

func (p *primary) pool(use poolSettings) postgresPool {
	db := sql.OpenDB(connector{p, use})
	db.SetMaxOpenConns(use.connections)
	db.SetMaxIdleConns(use.connections)
	db.SetConnMaxLifetime(time.Hour)
	return postgresPool{db}
}

func (p postgresPool) with(ctx context.Context, use func(conn) error) error {
	borrowed, err := p.Conn(ctx)
	if err != nil {
		return err
	}
	defer borrowed.Close()
	return borrowed.Raw(func(driver any) error { return use(sessionOf(driver.(*stdlib.Conn).Conn())) })
}

// Connect prefers a primary that takes writes to one that does not. It begins with the
// host that it used last, so an old primary that comes back is not returned to.
func (p connector) Connect(ctx context.Context) (driver.Conn, error) {
	var best *stdlib.Conn
	var errs []error
	first := p.latest.Load().host
	for i := range p.hosts {
		conn, err := p.connectTo(ctx, (first+i)%len(p.hosts))
		switch {
		case err != nil:
			errs = append(errs, err)
		case best == nil:
			best = conn
		case sessionOf(conn.Conn()).readOnly:
			_ = conn.Close()
		default:
			_ = best.Close()
			best = conn
		}
		if best != nil && !sessionOf(best.Conn()).readOnly {
			break
		}
	}
	if best == nil {
		return nil, fmt.Errorf("no primary server was reached: %w", errors.Join(errs...))
	}
	p.latest.Store(new(sessionOf(best.Conn()).server))
	return best, nil
}

func (p connector) connectTo(ctx context.Context, host int) (*stdlib.Conn, error) {
	opened, err := stdlib.GetConnector(*p.hosts[host], stdlib.OptionResetSession(p.checkReuse)).Connect(ctx)
	if err != nil {
		return nil, err
	}
	conn := opened.(*stdlib.Conn)
	ctx, cancel := context.WithTimeout(ctx, p.hosts[host].ConnectTimeout)
	defer cancel()
	if err := beginSession(ctx, conn.Conn(), host, p.settings, p.use); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

// checkReuse drops a connection that a failover may have left behind. It sends nothing.
func (p *primary) checkReuse(_ context.Context, conn *pgx.Conn) error {
	s := sessionOf(conn)
	if s.server.started != p.latest.Load().started || s.isReadOnly() && time.Since(s.opened) > readOnlyConnTTL {
		return driver.ErrBadConn
	}
	return nil
}

// Driver implements driver.Connector.
func (connector) Driver() driver.Driver { return stdlib.GetDefaultDriver() }
