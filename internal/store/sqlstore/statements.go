package sqlstore

import (
	"context"
	"errors"
	"slices"
)

// statement is one SQL statement of a write.
type statement struct {
	query string
	args  []any
	// ifNone, if it is set, is the write's error when this statement changes no
	// row. None of the write's other statements then takes effect.
	ifNone error

	changed int64 // how many rows; set once it has run
}

// write is one or more statements that are committed together or not at all.
type write struct {
	row        []byte // the key of the row that it locks first, if it has one
	statements []*statement
}

// unmet returns the ifNone of the first statement that had to change a row and
// did not. It is valid once the statements have run.
func (w *write) unmet() error {
	for _, each := range w.statements {
		if each.ifNone != nil && each.changed == 0 {
			return each.ifNone
		}
	}
	return nil
}

// mayNeedUndoing reports whether some of the write's statements could take effect
// and another then find no row. A lone statement that finds no row has changed
// nothing, so its group can be committed all the same.
func (w *write) mayNeedUndoing() bool {
	return len(w.statements) > 1 && slices.ContainsFunc(w.statements, func(each *statement) bool { return each.ifNone != nil })
}

// commitFunc runs a group of writes in one transaction, and notes how many rows
// each statement changed. If one write is to blame, the error is a refusal.
type commitFunc func(ctx context.Context, group []*write) error

// refusal is the error of one write. After a refusal it is certain that nothing
// in that write's group was committed.
type refusal struct {
	error
	write *write
}

func (r refusal) Unwrap() error { return r.error }

// errLocked is a refusal that says nothing about the database's health.
var errLocked = errors.New("the row is locked")

// halfDone returns a refusal for the first write in a group that has run only in
// part. The transaction must then be rolled back.
func halfDone(group []*write) error {
	for _, each := range group {
		if err := each.unmet(); err != nil && each.mayNeedUndoing() {
			return refusal{err, each}
		}
	}
	return nil
}
