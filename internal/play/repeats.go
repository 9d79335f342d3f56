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

// Draw is a catalog.Options.Draw.
type Draw = func(candidates ...[]engine.Word) engine.Word

// DrawWithoutRepeats avoids the words of a player's games of one kind and language.
func DrawWithoutRepeats(ctx context.Context, history store.History, player uuid.UUID, kind store.Kind, language string) (Draw, error) {
	games, err := history.PlayerGames(ctx, player, store.FirstPage, rememberedGames)
	return drawAfter(games, func(game *store.Game) bool { return game.Kind == kind && strings.EqualFold(game.Language, language) }), err
}

// practiceDraw takes a pupil through a player's list. Only a finished game uses a word up there, so none is passed over.
func (s *Service) practiceDraw(ctx context.Context, player uuid.UUID, language *words.Language) (Draw, error) {
	if !language.Private {
		return DrawWithoutRepeats(ctx, s.store, player, store.Practice, language.Code)
	}
	games, err := s.store.OwnListGames(ctx, player, language.Code)
	return drawAfter(games, (*store.Game).Finished), err
}

// drawAfter takes the latest game first.
func drawAfter(games []store.Game, counts func(*store.Game) bool) Draw {
	var had []engine.Word
	for i := range slices.Backward(games) {
		if counts(&games[i]) {
			had = append(had, games[i].State.Secrets()...)
		}
	}
	return func(candidates ...[]engine.Word) engine.Word {
		return words.Draw(unusedInPass(slices.Concat(candidates...), had))
	}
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
