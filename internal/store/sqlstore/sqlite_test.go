package sqlstore

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func TestBackupReplacesNothing(t *testing.T) {
	d := newDatabase(t, "sqlite")
	copyPath := filepath.Join(t.TempDir(), "copy.db")
	storetest.Want(t, BackUpSQLite(t.Context(), d.address, copyPath), os.ErrNotExist)
	game := storetest.NewGame(time.Hour)
	storetest.Want(t, d.open().CreateGame(t.Context(), game), nil)
	storetest.Want(t, BackUpSQLite(t.Context(), d.address, copyPath), nil)
	if err := BackUpSQLite(t.Context(), d.address, copyPath); err == nil {
		t.Error("a second backup replaced the first")
	}
	storetest.WantStored(t, database{t, "sqlite", copyPath}.open(), game)
}

func TestABackupOfAClosedDatabaseLeavesNothingBesideIt(t *testing.T) {
	d := newDatabase(t, "sqlite")
	storetest.Want(t, errors.Join(d.open().Close(), BackUpSQLite(t.Context(), d.address, filepath.Join(t.TempDir(), "copy.db"))), nil)
	for _, ending := range []string{"-wal", "-shm"} {
		_, err := os.Stat(d.address + ending)
		storetest.Want(t, err, os.ErrNotExist)
	}
}

func TestASideFileThatCannotBeWrittenIsNamed(t *testing.T) {
	d := newDatabase(t, "sqlite")
	storetest.Want(t, os.Mkdir(d.address+"-shm", 0o700), nil) // which stops root too
	d.wantRefused("-shm cannot be written")
}

func TestClosingLeavesOneWholeFile(t *testing.T) {
	d := newDatabase(t, "sqlite")
	s, game := d.open(), storetest.NewGame(time.Hour)
	storetest.Want(t, s.CreateGame(t.Context(), game), nil)
	storetest.WantStored(t, s, game)
	storetest.Want(t, s.Close(), nil)
	_, err := os.Stat(d.address + "-wal")
	storetest.Want(t, err, os.ErrNotExist)
}

func TestOnlyItsOwnerCanReadADatabase(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	d := newDatabase(t, "sqlite")
	storetest.Want(t, d.open().CreateGame(t.Context(), storetest.NewGame(time.Hour)), nil)
	for _, path := range []string{d.address, d.address + "-wal"} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%s is %v, %v", path, info, err)
		}
	}
}

func TestAReplacedFileTakesNoMoreMoves(t *testing.T) {
	d := newDatabase(t, "sqlite")
	s := d.open()
	storetest.Want(t, os.Rename(d.address, d.address+".old"), nil)
	storetest.Want(t, s.CreateGame(t.Context(), storetest.NewGame(time.Hour)), store.ErrUnavailable)
}

func TestAFileHasOneServer(t *testing.T) {
	d := newDatabase(t, "sqlite")
	first, link := d.open(), filepath.Join(t.TempDir(), "link.db")
	storetest.Want(t, os.Symlink(d.address, link), nil)
	for _, path := range []string{d.address, link} {
		_, err := database{t, "sqlite", path}.tryOpen()
		storetest.Want(t, err, ErrInUse)
	}
	storetest.Want(t, errors.Join(first.Ping(t.Context()), first.Close()), nil)
	d.open()
}

func TestAFileThatCannotBeMadeIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "absent", "games.db")
	_, err := database{t, "sqlite", path}.tryOpen()
	if !errors.Is(err, ErrNotWritable) || !errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
}

func TestADeletedPlayerIsInNoFile(t *testing.T) {
	d := newDatabase(t, "sqlite")
	ctx, s := t.Context(), d.open()
	players, traces := make([]store.Player, 60), make([][]string, 60)
	var playing errgroup.Group
	playing.SetLimit(16)
	for i := range players {
		playing.Go(func() error {
			player, group := storetest.NewUser("id-"+rand.Text(), time.Hour), storetest.NewGroup("en")
			player.Name, group.Name = "name-"+rand.Text(), "group-"+rand.Text()
			renamed := "renamed-" + rand.Text()
			players[i], traces[i] = player, []string{player.Name, player.ExternalID, group.Name, renamed}
			game := storetest.Played(player, uuid.Nil, "", 0)
			err := errors.Join(s.CreatePlayer(ctx, player), s.CreateGame(ctx, game), s.UpdatePlayer(ctx, player.ID, store.PlayerChange{Name: &renamed}),
				s.CreateGroup(ctx, group, store.Membership{Group: group.ID, Player: player.ID}, storetest.HighGroupLimits))
			guess := strings.Map(func(digit rune) rune { return digit - '0' + 'Q' }, fmt.Sprintf("%05d", i))
			for range 5 {
				game = storetest.Guess(game, guess)
				err = errors.Join(err, s.UpdateGame(ctx, game))
			}
			traces[i] = append(traces[i], ";"+guess)
			return err
		})
	}
	storetest.Want(t, playing.Wait(), nil)

	for i := 0; i < len(players); i += 2 {
		storetest.Want(t, s.DeletePlayer(ctx, players[i].ID), nil)
	}
	file, fileErr := os.ReadFile(d.address)
	log, logErr := os.ReadFile(d.address + "-wal")
	storetest.Want(t, errors.Join(fileErr, logErr), nil)
	for i := range players {
		for _, trace := range traces[i][1:] {
			if found := bytes.Contains(file, []byte(trace)) || bytes.Contains(log, []byte(trace)); found != (i%2 == 1) {
				t.Errorf("player %d: %s is in the files: %t", i, trace, found)
			}
		}
	}
}

// Rows that grow and shrink at random make SQLite move them between pages, and leave copies.
func TestNoCopyOfADeletedRowIsLeftInAPage(t *testing.T) {
	d := newDatabase(t, "sqlite")
	ctx, s, random := t.Context(), d.open(), mathrand.New(mathrand.NewPCG(5, 6))
	d.exec(`CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT) WITHOUT ROWID`)
	storetest.Want(t, s.transact(ctx, func(t *tx) error {
		for range 8000 {
			id := random.IntN(3000)
			t.enqueue(`INSERT OR REPLACE INTO notes VALUES ($1, $2)`, id, strings.Repeat([]string{"kept ", "gone "}[id%2], 1+random.IntN(30)))
		}
		t.enqueue(`DELETE FROM notes WHERE id % 2 = 1`)
		return nil
	}), nil)
	storetest.Want(t, s.DeletePlayer(ctx, uuid.New()), nil)
	_, err := s.execOne(ctx, `UPDATE notes SET text = upper(text)`) // which writes each page to the log again
	storetest.Want(t, err, nil)
	for _, path := range []string{d.address, d.address + "-wal"} {
		if content, err := os.ReadFile(path); err != nil || bytes.Contains(content, []byte("gone")) {
			t.Errorf("%s has %d copies, %v", path, bytes.Count(content, []byte("gone")), err)
		}
	}
	d.wantValue(`PRAGMA integrity_check`, "ok")
}

func TestOnlyABTreePageIsWiped(t *testing.T) {
	for name, test := range map[string]struct {
		start    []byte
		from, to int
	}{
		"a leaf":                {[]byte{13, 0, 0, 0, 2, 15, 0, 0, 15, 0, 15, 80}, 12, 15 << 8},
		"an interior page":      {[]byte{2, 0, 0, 0, 1, 15, 0, 0, 0, 0, 0, 9, 15, 0}, 14, 15 << 8},
		"the file's header":     {[]byte("SQLite format 3"), 0, 0},
		"an overflow page":      {[]byte{0, 0, 0, 0, 1, 15, 0, 0, 15, 0}, 0, 0},
		"a map of pages":        {[]byte{5, 0, 0, 0, 3, 5, 0, 0, 0, 3, 5, 0, 0, 0, 3, 5, 0, 0, 0, 3}, 0, 0},
		"cells beyond the page": {[]byte{13, 0, 0, 0, 1, 17, 0, 0, 17, 0}, 0, 0},
	} {
		page := make([]byte, 4096)
		copy(page, test.start)
		if from, to := unusedIn(page); from != test.from || to != test.to {
			t.Errorf("%s is unused from %d to %d", name, from, to)
		}
	}
}

func TestTheSweepScrubsTheLogAfterALongRead(t *testing.T) {
	d := newDatabase(t, "sqlite")
	ctx, s, player := t.Context(), d.open(), storetest.NewPlayer("Rumpelstiltskin", time.Hour)
	storetest.Want(t, s.CreatePlayer(ctx, player), nil)
	isInLog := func() bool {
		log, err := os.ReadFile(d.address + "-wal")
		storetest.Want(t, err, nil)
		return bytes.Contains(log, []byte(player.Name))
	}
	endRead := d.hold(`SELECT count(*) FROM players`)
	storetest.Want(t, s.DeletePlayer(ctx, player.ID), nil)
	duringRead := isInLog()
	endRead()
	_, err := s.DeleteExpired(ctx, storetest.Start, 1)
	if err != nil || !duringRead || isInLog() {
		t.Errorf("the name was in the log during the read: %t, and after the sweep: %t, %v", duringRead, isInLog(), err)
	}
}

func TestTheLogStartsOver(t *testing.T) {
	d := newDatabase(t, "sqlite")
	s := d.open()
	const megabyte, writes = 1 << 20, 2 * checkpointPages * 4096 >> 20
	d.exec(`CREATE TABLE ballast (content BLOB)`)
	for range writes {
		_, err := s.execOne(t.Context(), `INSERT INTO ballast VALUES (zeroblob($1))`, megabyte)
		storetest.Want(t, err, nil)
		s.wal.checkpointing.Lock()   // which waits for any checkpoint that the commit began
		s.wal.checkpointing.Unlock() //nolint:staticcheck // it guards nothing here
	}
	if info, err := os.Stat(d.address + "-wal"); err != nil || info.Size() > writes*2/3*megabyte {
		t.Errorf("the log is %v, %v", info, err)
	}
}

func TestAFullDatabaseInMemoryForgetsTheIdlestPlayersWhole(t *testing.T) {
	const maxBytes, gamesEach = 1 << 20, 10
	ctx := t.Context()
	s, err := OpenInMemory(ctx, maxBytes)
	storetest.Want(t, err, nil)
	defer s.Close()
	players, games := make([]store.Player, 300), []store.Game{storetest.NewGame(1000 * time.Hour)}
	for i := range players {
		players[i] = storetest.NewPlayer("Ann", time.Duration(1+i)*time.Hour)
		storetest.Want(t, s.CreatePlayer(ctx, players[i]), nil)
		for range gamesEach {
			games = append(games, storetest.Played(players[i], uuid.Nil, "crane", 0))
		}
	}
	code := storetest.NewCode(players[len(players)-1], time.Minute)
	storetest.Want(t, errors.Join(s.CreateGames(ctx, games), s.CreatePairingCode(ctx, code, 1)), nil)

	for deleted := 1; deleted > 0; {
		deleted, err = s.DeleteExpired(ctx, storetest.Start, 7)
		storetest.Want(t, err, nil)
	}
	if size, err := queryOne(ctx, s.slowRead, scanColumn[int], selectSize); err != nil || size > maxBytes {
		t.Errorf("it has %d bytes, %v", size, err)
	}
	storetest.WantGone(t, s, games[0])
	var kept []bool
	for _, player := range players {
		_, err := s.PlayerByToken(ctx, player.TokenHash)
		if outcomes, _ := s.Outcomes(ctx, player.ID, "en"); err == nil && len(outcomes) != gamesEach {
			t.Errorf("a player is left with %d games", len(outcomes))
		}
		kept = append(kept, err == nil)
	}
	if _, err := s.PairingCode(ctx, code.Hash); err != nil || kept[0] || len(slices.Compact(kept)) != 2 {
		t.Errorf("the players that are kept are %v, and the code gave %v", kept, err)
	}
}

func TestACacheKeepsNothingThatAWriteOvertook(t *testing.T) {
	id := uuid.New()
	for name, test := range map[string]struct {
		meanwhile func(*cache[string])
		kept      bool
	}{
		"no write":          {func(*cache[string]) {}, true},
		"a write to it":     {func(c *cache[string]) { c.invalidate(id) }, false},
		"a write to many":   {(*cache[string]).invalidateAll, false},
		"a write to others": {func(c *cache[string]) { c.invalidate(uuid.UUID{15: id[15] + 1}) }, true},
	} {
		c := newCache[string](1)
		remember := c.beginRead()
		test.meanwhile(c)
		remember(id, "as it was read")
		if _, kept := c.get(id); kept != test.kept {
			t.Errorf("after %s, the record is kept: %t", name, kept)
		}
	}
}
