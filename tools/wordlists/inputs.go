package main

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"fivesix/internal/words"
)

// inputs are all that a language's lists are made from, as its speller writes them.
type inputs struct {
	recipe
	corrections
	speller            speller
	answers            []string
	dictionary         families // of any length, but a long form may be missing unless its headword is rude or unfit
	guesses            set      // the dictionary's forms, less those that are too rare for their length
	frequent, familiar []string
	names, offensive   set
}

// corrections hold the files of the same names, which README.md explains.
type corrections struct{ accept, proper, refuse, block, unfit, mild, stems, innocent set }

// readCorrections reads a language's folder, where any file may be missing.
func readCorrections(s speller, dir string) (corrections, error) {
	var problems []error
	read := func(name string) set {
		words, err := s.readWords(filepath.Join(dir, name+".txt"))
		if !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, err)
		}
		return setOf(words...)
	}
	fixes := corrections{
		accept: read("accept"), proper: read("proper"), refuse: read("refuse"), block: read("block"),
		unfit: read("unfit"), mild: read("mild"), stems: read("stems"), innocent: read("innocent"),
	}
	return fixes, errors.Join(problems...)
}

func readInputs(s speller, dirs folders) (in inputs, err error) {
	in.speller = s
	dir := filepath.Join(dirs.recipes, s.Code)
	if in.recipe, err = readRecipe(filepath.Join(dir, "recipe.yaml")); err != nil {
		return in, err
	}
	if in.corrections, err = readCorrections(s, dir); err != nil {
		return in, err
	}
	if in.answers, err = s.readWords(filepath.Join(dirs.words, s.Code, "answers.txt")); err != nil {
		return in, err
	}

	sources := library{in.Packages, dirs.cache}
	read := func(lists []source) (words []string) {
		if err == nil {
			words, err = sources.lists(lists)
		}
		return s.spellAll(words)
	}
	in.frequent, in.familiar = read(in.Frequent), read(in.Familiar)
	in.names, in.offensive = setOf(read(in.Names)...), setOf(read(in.Rude)...)
	if err != nil {
		return in, err
	}
	err = in.readDictionaries(sources)
	return in, err
}

func (in *inputs) readDictionaries(sources library) error {
	listed := union(in.offensive, in.block, in.unfit, in.mild)
	longest := func(headword string) int {
		if listed[in.speller.spell(headword)] {
			return words.MaxWordLen
		}
		return in.Longest + 1 // a tile may be written with two characters
	}
	in.dictionary, in.guesses = families{}, set{}
	frequent := setOf(in.frequent...)
	for _, s := range in.Guesses {
		dictionary, err := sources.dictionary(s, longest)
		if err != nil {
			return err
		}
		for written, forms := range dictionary {
			headword, forms := in.speller.spell(written), in.speller.spellAll(forms)
			if headword == "" {
				continue
			}
			in.dictionary[headword] = append(in.dictionary[headword], forms...)
			if s.RareUpTo > 0 && !slices.ContainsFunc(forms, frequent.has) {
				forms = slices.DeleteFunc(forms, func(form string) bool { return in.speller.CountLetters(form) > s.RareUpTo })
			}
			in.guesses.add(forms...)
		}
	}
	return nil
}
