package lists

import (
	"context"
	"errors"
	"strings"
	"time"

	"fivesix/internal/store"
	"fivesix/internal/words"
)

// A player's list is in memory only while it is being played.
const (
	maxCachedLists = 512
	maxIdleTime    = 5 * time.Minute
)

// playerList is a list as it was when the store was last asked.
type playerList struct {
	builtList
	checkedAt time.Time
}

// PlayerList implements catalog.Library.
func (l *Library) PlayerList(ctx context.Context, code string) (*words.Language, error) {
	if code = strings.ToLower(code); l.noPlayerLists || !isPlayerListCode(code) {
		return nil, nil
	}
	if list, found := l.cached.Get(code); found && l.isFresh(list) {
		return list.language, nil
	}
	loaded, err, _ := l.loads.Do(code, func() (any, error) { return l.loadPlayerList(context.WithoutCancel(ctx), code) })
	return loaded.(*words.Language), err
}

// isPlayerListCode also keeps from the store what no database could take as text.
func isPlayerListCode(code string) bool {
	return store.IsPlayerList(code) && words.ValidCode.MatchString(code)
}

func (l *Library) isFresh(list *playerList) bool {
	return l.clock.Now().Sub(list.checkedAt).Abs() < pollInterval && list.builtUpon == l.current.Load().bases.Find(list.record.Extends)
}

func (l *Library) loadPlayerList(ctx context.Context, code string) (*words.Language, error) {
	list := &playerList{checkedAt: l.clock.Now()}
	record, err := l.store.List(ctx, code, list.checkedAt)
	if errors.Is(err, store.ErrNotFound) {
		l.cached.Remove(code)
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if earlier, found := l.cached.Peek(code); found {
		list.builtList = earlier.builtList
	}
	if list.builtList, err = l.build(ctx, l.current.Load(), record, list.builtList); err != nil {
		return nil, err
	}
	l.cached.Add(code, list)
	return list.language, nil
}

// changed makes this replica's own change to a list take effect at once.
func (l *Library) changed(ctx context.Context, code string) error {
	if !store.IsPlayerList(code) {
		return l.Refresh(ctx)
	}
	// Waiting for a load that is under way keeps it from caching the old list afterwards.
	_, _, _ = l.loads.Do(code, func() (any, error) { return l.loadPlayerList(context.WithoutCancel(ctx), code) })
	l.cached.Remove(code)
	return nil
}

func (l *Library) forgetIdleLists() {
	for {
		code, oldest, found := l.cached.GetOldest()
		if !found || l.clock.Now().Sub(oldest.checkedAt) < maxIdleTime {
			return
		}
		l.cached.Remove(code)
	}
}
