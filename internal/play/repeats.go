package play

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/engine"
	"fivesix/internal/offer"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// rememberedGames is how many of a player's latest games are searched for words to
// avoid. It bounds the cost of a new game, however long the history is.
const rememberedGames = 500

// NewGameWithoutRepeats is NewGame with a drawn secret that the player's practice games
// in that language have not had since they last used up its words.
func (s *Service) NewGameWithoutRepeats(ctx context.Context, player auth.Caller, options offer.Options) (View, error) {
	language, err := s.offer.Language(options.Language)
	if err != nil {
		return View{}, err
	}
	if options.Draw, err = DrawWithoutRepeats(ctx, s.store, player.ID, store.Practice, language.Code); err != nil {
		return View{}, err
	}
	return s.NewGame(ctx, player, options)
}

// DrawWithoutRepeats makes an offer.Options.Draw that avoids the words of a player's games
// of one kind and language.
func DrawWithoutRepeats(
	ctx context.Context, history store.History, player uuid.UUID, kind store.Kind, language string,
) (func(candidates ...[]engine.Word) engine.Word, error) {
	games, err := history.PlayerGames(ctx, player, store.Latest, rememberedGames)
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
		return words.Draw(notYetHad(slices.Concat(candidates...), had))
	}, nil
}

// notYetHad is the candidates that are left in the current pass through them, given the
// earlier secrets, oldest first. A new pass does not start with the last one's final word.
func notYetHad(candidates, had []engine.Word) []engine.Word {
	lastPass := make(map[engine.Word]int, len(candidates)) // in which each was had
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
