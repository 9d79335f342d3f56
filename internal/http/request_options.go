package http

import (
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
)

// optionsRequest is the options of a new game or puzzle. Here and in other requests,
// a pointer tells a missing field from an empty one.
type optionsRequest struct {
	Secret      *string  `json:"secret"`
	Secrets     []string `json:"secrets"`
	BoardCount  *int     `json:"board_count"`
	Dictionary  *bool    `json:"dictionary"`
	Difficulty  *string  `json:"difficulty" validate:"omitnil,oneof=normal hard ultra"`
	Language    *string  `json:"language"`
	WordLength  *int     `json:"word_length"`
	MaxAttempts *int     `json:"max_attempts"`
}

func (r optionsRequest) options() catalog.Options {
	options := catalog.Options{
		Secret: r.Secret, Secrets: r.Secrets, BoardCount: r.BoardCount,
		Dictionary: r.Dictionary, Language: r.Language, WordLength: r.WordLength, MaxAttempts: r.MaxAttempts,
	}
	if r.Difficulty != nil {
		difficulty, _ := engine.ParseDifficulty(*r.Difficulty) // the validator has checked it
		options.Difficulty = &difficulty
	}
	return options
}
