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

// byKey ends a query that finds one row by its first column, and marks it for coalesceByKey.
// PostgreSQL's cost is mostly per statement, so a batch sends such a query once, with all its keys.
const byKey = ` = $1 /* by key */`

// keyedQuery stands for the statements of a batch that have the same query by key.
type keyedQuery struct {
	statement
	originals []*statement
	keys      [][]byte // of each asker
}

// coalesceByKey wraps a runner, and merges identical byKey queries into one that uses = ANY.
func coalesceByKey(run runner) runner {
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
			query.originals, query.keys = append(query.originals, asked), append(query.keys, asked.args[0].([]byte))
		}
		err := run(ctx, sent...)
		rejection, _ := errors.AsType[statementError](err)
		for _, query := range merged {
			for _, asked := range query.originals {
				asked.done, asked.scanErr = query.done, cmp.Or(query.scanErr, asked.scanErr)
			}
			if rejection.statement == &query.statement {
				err = statementError{rejection.error, query.originals[0]}
			}
		}
		return err
	}
}

func newKeyedQuery(start string) *keyedQuery {
	q := &keyedQuery{}
	q.statement = statement{sql: start + ` = ANY ($1)`, args: []any{&q.keys}, scan: q.dispatchRow}
	return q
}

// dispatchRow lets each statement that asked for a row scan it.
func (q *keyedQuery) dispatchRow(current row) error {
	rows := current.(pgx.Rows)
	var key []byte
	if err := rows.Conn().TypeMap().Scan(pgtype.ByteaOID, rows.FieldDescriptions()[0].Format, rows.RawValues()[0], &key); err != nil {
		return err
	}
	for i, asked := range q.originals {
		if bytes.Equal(q.keys[i], key) {
			asked.scanErr = asked.scan(current)
		}
	}
	return nil
}
