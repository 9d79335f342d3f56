package sqlstore

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// byKey ends a query that finds one row by its first column. PostgreSQL spends far more on a
// statement than on a row, so each batch asks such a query once, for all the keys in it.
const byKey = ` = $1 /* by key */`

// keyedQuery stands for the statements of a batch that have the same query by key.
type keyedQuery struct {
	statement
	askers []*statement
	keys   [][]byte // of each asker
}

// mergingKeys is a runner that merges the queries by key, and gives all to another.
func mergingKeys(run runner) runner {
	return func(ctx context.Context, statements ...*statement) error {
		var sent []*statement
		merged := map[string]*keyedQuery{}
		for _, asked := range statements {
			start, isKeyed := strings.CutSuffix(asked.sql, byKey)
			if !isKeyed {
				sent = append(sent, asked)
				continue
			}
			query := merged[start]
			if query == nil {
				query = newKeyedQuery(start)
				merged[start], sent = query, append(sent, &query.statement)
			}
			query.askers, query.keys = append(query.askers, asked), append(query.keys, asked.args[0].([]byte))
		}
		err := run(ctx, sent...)
		rejection, _ := errors.AsType[rejected](err)
		for _, query := range merged {
			for _, asked := range query.askers {
				asked.done, asked.scanErr = query.done, cmp.Or(query.scanErr, asked.scanErr)
			}
			if rejection.statement == &query.statement {
				err = rejected{rejection.error, query.askers[0]}
			}
		}
		return err
	}
}

func newKeyedQuery(start string) *keyedQuery {
	q := &keyedQuery{}
	q.statement = statement{sql: start + ` = ANY ($1)`, args: []any{&q.keys}, scan: q.handOut}
	return q
}

// handOut lets each statement that asked for a row scan it.
func (q *keyedQuery) handOut(current row) error {
	rows := current.(pgx.Rows)
	var key []byte
	if err := rows.Conn().TypeMap().Scan(pgtype.ByteaOID, rows.FieldDescriptions()[0].Format, rows.RawValues()[0], &key); err != nil {
		return err
	}
	for i, asked := range q.askers {
		if bytes.Equal(q.keys[i], key) {
			asked.scanErr = asked.scan(current)
		}
	}
	return nil
}
