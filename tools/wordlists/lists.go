package main

import (
	"errors"
	"fmt"
)

// lists are what is written for a language.
type lists struct {
	allowed, blocked, unfit, rudeInNames set
	common                               []string
}

func (in inputs) build() (out lists) {
	ordinary := union(in.guesses, in.accept).without(in.refuse).where(in.playable)
	out.allowed = union(ordinary, in.proper, setOf(in.speller.places()...)).where(in.playable)
	out.blocked, out.unfit, out.rudeInNames = in.unwanted(out.allowed)
	out.common = in.commonWords(ordinary.without(in.proper))
	return out
}

func (in inputs) playable(word string) bool {
	length := in.speller.CountLetters(word)
	return in.Shortest <= length && length <= in.Longest
}

// checkAnswers names each answer that could not be played, or must not be drawn.
func (in inputs) checkAnswers(out lists) error {
	answers, repeated := set{}, set{}
	for _, word := range in.answers {
		if answers[word] {
			repeated.add(word)
		}
		answers.add(word)
	}
	complain := func(words set, fault string) error {
		if len(words) == 0 {
			return nil
		}
		return fmt.Errorf("these answers %s: %s", fault, words)
	}
	return errors.Join(
		complain(repeated, "have the same tiles as another"),
		complain(answers.where(func(word string) bool { return !in.playable(word) }), "are too short or too long"),
		complain(answers.where(in.playable).without(out.allowed), "are not accepted (remove them, or add them to accept.txt)"),
		complain(answers.where(out.blocked.has), "are blocked (remove them, or add them to innocent.txt)"),
		complain(answers.where(out.unfit.has), "are unfit (remove them, or add them to innocent.txt)"),
	)
}

const sampleSize = 3000

// percentAccepted is the share of the commonest playable words that may be guessed, as a blocked one may.
// A word that is set aside counts neither for nor against.
func (in inputs) percentAccepted(out lists, setAside set) float64 {
	sample := set{}
	for _, word := range in.frequent {
		if len(sample) < sampleSize && in.playable(word) && !setAside[word] {
			sample.add(word)
		}
	}
	return 100 * float64(len(sample.where(union(out.allowed, out.blocked).has))) / float64(len(sample))
}
