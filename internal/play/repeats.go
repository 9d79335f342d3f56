package play

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// rememberedGames is how many of a player's latest games are searched for words to
// avoid. It bounds the cost of a new game, however long the history is.
const rememberedGames = 500

// DrawWithoutRepeats makes a catalog.Options.Draw that avoids the words of a player's games of one kind and language.
func DrawWithoutRepeats(
	ctx context.Context, history store.History, player uuid.UUID, kind store.Kind, language string,
) (func(candidates ...[]engine.Word) engine.Word, error) {
	games, err := history.PlayerGames(ctx, player, store.FirstPage, rememberedGames)
	if err != nil {
		return nil, err
	}
	var had []engine.Word
	for i := range slices.Backward(games) {
		if game := &games[i]; game.Kind == kind && strings.EqualFold(game.Language, language) {
			had = append(had, game.State.Secret())
		}
	}
	return func(candidates ...[]engine.Word) engine.Word {
		return words.Draw(unusedInPass(slices.Concat(candidates...), had))
	}, nil
}

// unusedInPass returns the candidates not yet used in the current pass through them, given the earlier
// secrets, oldest first. A new pass never starts with the word that ended the last.
func unusedInPass(candidates, had []engine.Word) []engine.Word {
	lastPass := make(map[engine.Word]int, len(candidates)) // the pass in which each was last used
	for _, word := range candidates {
		lastPass[word] = 0
	}
	pass, used := 1, 0
	var latest engine.Word
	for _, word := range had {
		if last, isCandidate := lastPass[word]; isCandidate && last < pass {
			lastPass[word], latest = pass, word
			if used++; used == len(candidates) {
				pass, used = pass+1, 0
			}
		}
	}
	if len(candidates) == 1 {
		return candidates
	}
	return slices.DeleteFunc(candidates, func(word engine.Word) bool { return lastPass[word] == pass || word == latest })
}
