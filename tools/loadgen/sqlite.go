package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"

	"fivesix/internal/store/sqlstore"
)

// sqliteFile is filled once, and each measurement runs on a copy of it.
type sqliteFile struct {
	command fresh
	folder  string
	bytes   int64
}

func onSQLite(ctx context.Context, command []string, stored filling) (subject, error) {
	// Not in /tmp, which is often in memory, where a sync costs nothing.
	folder, err := os.MkdirTemp(filepath.Dir(command[0]), "loadgen-")
	if err != nil {
		return nil, err
	}
	s := &sqliteFile{command: command, folder: folder}
	if err := s.fill(ctx, stored); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *sqliteFile) original() string { return filepath.Join(s.folder, "original.db") }

func (s *sqliteFile) fill(ctx context.Context, stored filling) error {
	games, err := sqlstore.OpenSQLite(ctx, s.original(), slog.Default())
	if err != nil {
		return err
	}
	// Closing moves the write-ahead log into the file, which is then safe to copy.
	if err := errors.Join(stored.into(ctx, games), games.Close()); err != nil {
		return err
	}
	info, err := os.Stat(s.original())
	if err == nil {
		s.bytes = info.Size()
	}
	return err
}

func (s *sqliteFile) measure(ctx context.Context, l load) (_ result, err error) {
	folder, err := os.MkdirTemp(s.folder, "copy-")
	if err != nil {
		return result{}, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "games.db")
	if err := copyToDisk(s.original(), path); err != nil {
		return result{}, err
	}
	return s.command.with("--store", "sqlite:"+path).measure(ctx, l)
}

func (s *sqliteFile) size() int64  { return s.bytes }
func (s *sqliteFile) close() error { return os.RemoveAll(s.folder) }

// copyToDisk syncs the copy, or else the service's first sync would pay for it.
func copyToDisk(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Sync(), target.Close())
}
