package words

import (
	"fmt"
	"slices"
	"strings"
)

// A phone has room for 12 keys in a row. Fewer are easier to hit, until the rows grow too many.
const (
	keysInRow     = 11
	mostKeysInRow = 12
	easyRows      = 5
)

// KeyboardRows are the Keys, a string for each row.
func (l *Language) KeyboardRows() []string {
	rows := make([]string, len(l.Keys))
	for i, keys := range l.Keys {
		rows[i] = strings.Join(keys, "")
	}
	return rows
}

func characterKeys(characters []rune) []string { return strings.Split(string(characters), "") }

// keyboard checks the rows in the settings, or else deals the letters into even rows.
func (s settings) keyboard(characters []rune, cases casing) (rows [][]string, _ error) {
	digraphs, missing := s.digraphs(), characterKeys(characters)
	if len(s.KeyboardRows) == 0 {
		if len(missing) == len([]rune(strings.Join(hangulKeys, ""))) && slices.Contains(missing, "ㅏ") {
			return [][]string{strings.Split(hangulKeys[0], ""), strings.Split(hangulKeys[1], ""), strings.Split(hangulKeys[2], "")}, nil
		}
		return evenRows(withDigraphs(missing, digraphs)), nil
	}
	missing = append(missing, digraphs...)
	for _, row := range s.KeyboardRows {
		keys := row.keys(digraphs, cases)
		for _, key := range keys {
			at := slices.Index(missing, key)
			if at < 0 {
				return nil, fmt.Errorf("keyboard_rows has %s twice, or it is not a letter of the alphabet", key)
			}
			missing = slices.Delete(missing, at, at+1)
		}
		if len(keys) > 0 {
			rows = append(rows, keys)
		}
	}
	// A digraph needs no place in the rows, nor does a character that is only ever part of one.
	isSpare := func(key string) bool {
		return slices.ContainsFunc(digraphs, func(digraph string) bool { return strings.Contains(digraph, key) })
	}
	if lacking := slices.DeleteFunc(slices.Clone(missing), isSpare); len(lacking) > 0 {
		return nil, fmt.Errorf("keyboard_rows lacks %s", strings.Join(lacking, ""))
	}
	unplaced := slices.DeleteFunc(missing, func(key string) bool { return !slices.Contains(digraphs, key) })
	return slices.Insert(rows, 0, slices.Collect(slices.Chunk(unplaced, keysInRow))...), nil
}

// withDigraphs puts each digraph after the letter that it begins with.
func withDigraphs(keys, digraphs []string) []string {
	for _, digraph := range digraphs {
		first := slices.IndexFunc(keys, func(key string) bool { return strings.HasPrefix(digraph, key) })
		keys = slices.Insert(keys, first+1, digraph)
	}
	return keys
}

func evenRows(keys []string) (rows [][]string) {
	width := keysInRow
	if len(keys) > easyRows*keysInRow {
		width = mostKeysInRow
	}
	count := max(1, (len(keys)+width-1)/width)
	for row := range count {
		// Rounding up leaves the last row, which also holds Enter and Backspace, the shortest.
		rows = append(rows, keys[(row*len(keys)+count-1)/count:((row+1)*len(keys)+count-1)/count])
	}
	return rows
}
