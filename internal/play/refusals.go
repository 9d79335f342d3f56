package play

import (
	"context"
	"errors"
	"strings"

	"fivesix/internal/auth"
	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// languageOf is the language in which to read a game's guesses.
func (s *Service) languageOf(ctx context.Context, game *store.Game) (engine.Language, error) {
	language, err := s.catalog.Find(ctx, game.Language)
	return words.ForGame(language, game.State.Secrets()...), err
}

// TryGuess returns the error that a first guess would get in a game that the caller has yet to begin.
func (s *Service) TryGuess(ctx context.Context, caller auth.Caller, game store.Game, text string) error {
	language, err := s.languageOf(ctx, &game)
	if err != nil {
		return err
	}
	text = strings.TrimSpace(text)
	if _, err = game.State.Guess(text, language); errors.Is(err, engine.ErrUnknownWord) {
		game.Owner = caller.ID
		s.noteRefusal(ctx, caller, &game, text)
	}
	return err
}

// noteRefusal tells whoever chose the words: the author of a player's list, or else the editor. The
// player must hear of the refusal whether or not that works.
func (s *Service) noteRefusal(ctx context.Context, caller auth.Caller, game *store.Game, text string) {
	language, _ := s.catalog.Find(ctx, game.Language)
	if language == nil {
		return
	}
	switch word, err := language.ParseWord(text, game.State.Rules().WordLength); {
	case err != nil:
	case game.IsReported():
		_ = s.store.AddRefusal(ctx, game, word.String())
	case !language.Private:
		s.refusals.CountRefusal(caller.ClientAddr, language.Code, word)
	}
}
