package http

import (
	"slices"

	"fivesix/api"
	"fivesix/internal/engine"
)

// guessesReplyOf is another player's guesses, which are nil while they are hidden. There are no tiles if each is one code point.
func guessesReplyOf(guesses []engine.Word) (texts *[]string, tiles [][]string) {
	if guesses == nil {
		return nil, nil
	}
	if slices.ContainsFunc(guesses, func(guess engine.Word) bool { return guess.Tiles() != nil }) {
		tiles = repliesOf(guesses, func(guess engine.Word) []string { return repliesOf(guess[:guess.Len()], engine.Letter.String) })
	}
	return new(repliesOf(guesses, engine.Word.String)), tiles
}

// secretsReplyOf gives the first secret, if they may be shown, and all of them if there are several.
func secretsReplyOf(secrets []engine.Word) (first *string, several []string) {
	if len(secrets) == 0 {
		return nil, nil
	} else if len(secrets) > 1 {
		several = repliesOf(secrets, engine.Word.String)
	}
	return new(secrets[0].String()), several
}

func boardsReplyOf(feedback [][]string) []api.BoardFeedback {
	return repliesOf(feedback, func(rows []string) api.BoardFeedback { return api.BoardFeedback{Feedback: rows} })
}
