package sqlstore

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"slices"
	"testing"
	"time"
)

const beat = `UPDATE heartbeat SET beats = beats + 1`

var errNoRow = errors.New("no row was changed")

// sendGroup commits the writes as one group, and returns the error of each.
func sendGroup(s *Store, writes ...[]*statement) (errs []error) {
	var group []*job[*write]
	for _, statements := range writes {
		group = append(group, &job[*write]{task: &write{statements: statements}, deadline: time.Now().Add(time.Hour), done: make(chan error, 1)})
	}
	s.moves.send(slices.Clone(group))
	for _, each := range group {
		errs = append(errs, cmp.Or(<-each.done, each.task.unmet()))
	}
	return errs
}

func TestAWriteIsWholeAndSparesItsGroup(t *testing.T) {
	for name, test := range map[string]struct {
		middle []*statement
		fails  bool
		beats  int
	}{
		"all statements succeed":      {[]*statement{{query: beat}, {query: beat, ifNone: errNoRow}}, false, 4},
		"a lone statement fails":      {[]*statement{{query: `UPDATE heartbeat SET beats = NULL`}}, true, 2},
		"a later statement fails":     {[]*statement{{query: beat}, {query: `UPDATE heartbeat SET beats = NULL`}}, true, 2},
		"a lone statement has no row": {[]*statement{{query: beat + ` WHERE beats < 0`, ifNone: errNoRow}}, true, 2},
		"the first has no row":        {[]*statement{{query: beat + ` WHERE beats < 0`, ifNone: errNoRow}, {query: beat}}, true, 2},
		"the last has no row":         {[]*statement{{query: beat}, {query: beat + ` WHERE beats < 0`, ifNone: errNoRow}}, true, 2},
		"one may have no row":         {[]*statement{{query: beat + ` WHERE beats < 0`}, {query: beat}}, false, 3},
	} {
		t.Run(name, func(t *testing.T) {
			onBoth(t, func(d database) {
				s := d.open()
				errs := sendGroup(s, []*statement{{query: beat}}, test.middle, []*statement{{query: beat}})
				if errs[0] != nil || (errs[1] != nil) != test.fails || errs[2] != nil {
					d.Errorf("the writes gave %v", errs)
				}
				var beats int
				if err := s.pools[2].QueryRow(`SELECT beats FROM heartbeat`).Scan(&beats); beats != test.beats {
					d.Errorf("%d statements took effect, %v; want %d", beats, err, test.beats)
				}
			})
		})
	}
}

func TestAWriteIsNotRefusedForOneThatIsUndone(t *testing.T) {
	onBoth(t, func(d database) {
		undone := []*statement{{query: beat}, {query: beat + ` WHERE beats < 0`, ifNone: errNoRow}}
		failsAfterABeat := []*statement{{query: `UPDATE heartbeat SET beats = nullif(beats, 1)`}}
		if errs := sendGroup(d.open(), undone, failsAfterABeat); !errors.Is(errs[0], errNoRow) || errs[1] != nil {
			d.Errorf("the writes gave %v", errs)
		}
	})
}

// A caller who is refused goes on to read what the rival wrote, so that must be committed by then.
func TestAWriteIsRefusedOnlyOnceItsRivalIsCommitted(t *testing.T) {
	claim := func() []*statement {
		return []*statement{{query: beat + ` WHERE beats = 0`, ifNone: errNoRow}, {query: beat}}
	}
	errOutage := errors.New("the database is down")
	for name, test := range map[string]struct {
		failingCommit int
		want          []error
	}{
		"the rival is committed":       {0, []error{nil, errNoRow}},
		"the rival's next try is lost": {2, []error{errOutage, nil}},
	} {
		t.Run(name, func(t *testing.T) {
			onBoth(t, func(d database) {
				s := d.open()
				commit, commits := s.moves.commit, 0
				s.moves.commit = func(ctx context.Context, group []*write) error {
					if commits++; commits == test.failingCommit {
						return errOutage
					}
					return commit(ctx, group)
				}
				if errs := sendGroup(s, claim(), claim()); !slices.EqualFunc(errs, test.want, errors.Is) {
					d.Errorf("the writes gave %v, want %v", errs, test.want)
				}
				if commits != 3 {
					d.Errorf("%d commits, want one for both writes and then one for each", commits)
				}
			})
		})
	}
}

// One client can fill a group with refusals, such as simultaneous joins of a full race.
func TestManyRefusalsDoNotEachResendTheGroup(t *testing.T) {
	for name, refused := range map[string]statement{
		"with no row":   {query: beat + ` WHERE beats < 0`, ifNone: errNoRow},
		"with an error": {query: `UPDATE heartbeat SET beats = NULL`},
	} {
		t.Run(name, func(t *testing.T) {
			onBoth(t, func(d database) {
				s := d.open()
				commit, sent := s.moves.commit, 0
				s.moves.commit = func(ctx context.Context, group []*write) error {
					sent += len(group)
					return commit(ctx, group)
				}
				const size, acceptedEvery = 128, 8
				writes := make([][]*statement, size)
				for i := range writes {
					writes[i] = []*statement{{query: beat}}
					if i%acceptedEvery != 0 {
						writes[i] = append(writes[i], new(refused))
					}
				}
				for i, err := range sendGroup(s, writes...) {
					if (err == nil) != (i%acceptedEvery == 0) {
						d.Errorf("write %d gave %v", i, err)
					}
				}
				var beats int
				if err := s.pools[2].QueryRow(`SELECT beats FROM heartbeat`).Scan(&beats); beats != size/acceptedEvery {
					d.Errorf("%d statements took effect, %v; want %d", beats, err, size/acceptedEvery)
				}
				if most := size * bits.Len(size); sent > most {
					d.Errorf("%d writes were sent, want at most %d", sent, most)
				}
			})
		})
	}
}
