package sqlstore

import (
	"cmp"
	"errors"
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
