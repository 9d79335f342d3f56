package engine

// Source is what a player is told of where a secret came from.
type Source uint8

// Databases hold these numbers, so they can never change.
const (
	UnknownSource Source = iota // a daily, or a record from before sources were kept
	FromAnswers
	FromGuesses // an accepted guess that is no answer
	Unlisted    // outside the word list, as a name may be
)

// String is empty for UnknownSource.
func (s Source) String() string {
	return [...]string{FromAnswers: "answers", FromGuesses: "guesses", Unlisted: "anything"}[s]
}
