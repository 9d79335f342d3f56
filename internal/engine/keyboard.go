package engine

import "slices"

// Key is a letter that has been guessed, with the best mark it has had.
type Key struct {
	Letter Letter
	Mark   Mark
}

// Keyboard is what the rows tell about each of their letters, in the order of
// the letters' numbers.
func Keyboard(rows []Row) []Key {
	if len(rows) == 0 {
		return nil
	}
	keys := make([]Key, 0, len(rows)*rows[0].Guess.Len())
	for _, row := range rows {
		for place := range row.Guess.Len() {
			letter, mark, at := row.Guess[place], row.Feedback[place], 0
			for at < len(keys) && keys[at].Letter < letter {
				at++
			}
			if at == len(keys) || keys[at].Letter != letter {
				keys = slices.Insert(keys, at, Key{Letter: letter})
			}
			keys[at].Mark = max(keys[at].Mark, mark)
		}
	}
	return keys
}
