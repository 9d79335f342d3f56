package words

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const maxExpansionLen = 3

// settings are a language.json.
type settings struct {
	Name         string            `json:"name"`
	Alphabet     letters           `json:"alphabet"`
	Letters      []string          `json:"letters"`
	KeyboardRows []letters         `json:"keyboard_rows"`
	Folds        map[string]string `json:"folds"`
	Openers      []string          `json:"openers"`
	Extends      string            `json:"extends"`
	Expansions   map[string]string `json:"expansions"`
	DailyLengths []int             `json:"daily_lengths"`

	// Left out, these are off, and the words that they would affect get a warning.
	FoldAccents     *bool `json:"fold_accents"`
	SkipCapitalised *bool `json:"skip_capitalised"`
}

var settingShapes = map[string]string{
	"name":             `a string`,
	"alphabet":         `a string of letters, such as "ABC"`,
	"letters":          `an array of the letters that are written with several characters, such as ["LJ", "NJ"]`,
	"keyboard_rows":    `an array of strings, such as ["ABC", "DEF"]`,
	"folds":            `an object, such as {"é": "E"}`,
	"openers":          `an array of words`,
	"extends":          `the code of a built-in language, such as "en"`,
	"expansions":       `an object, such as {"œ": "OE"}`,
	"daily_lengths":    `an array of lengths from 2 to 15, such as [5, 6]`,
	"fold_accents":     `true or false, with no quotes`,
	"skip_capitalised": `true or false, with no quotes`,
}

// letters may be written "ABC", "A B C" or ["A", "B", "C"].
type letters []string

func (l letters) characters() []rune { return []rune(strings.Join(l, "")) }

// keys takes each character for a key, except in a digraph that stands by itself.
func (l letters) keys(digraphs []string, cases casing) (keys []string) {
	for _, part := range l {
		if part = strings.Map(cases.capital, part); slices.Contains(digraphs, part) {
			keys = append(keys, part)
		} else {
			keys = append(keys, strings.Split(part, "")...)
		}
	}
	return keys
}

func (l *letters) UnmarshalJSON(data []byte) error {
	parts := []string{""}
	if json.Unmarshal(data, &parts[0]) != nil {
		if err := json.Unmarshal(data, &parts); err != nil {
			return errors.New("not letters")
		}
	}
	*l = strings.Fields(strings.NewReplacer(",", " ", "◌", "").Replace(strings.Join(parts, " ")))
	return nil
}

func isOn(setting *bool) bool { return setting != nil && *setting }

// declaredLetters are the letters that the settings spell out, if any.
func (s settings) declaredLetters() []rune {
	return slices.Concat(s.Alphabet, slices.Concat(s.KeyboardRows...)).characters()
}

// expansions are those of the settings, for both cases of each character.
func (s settings) expansions() map[string]string {
	expansions := map[string]string{}
	for typed, letters := range s.Expansions {
		for _, form := range casing(nil).forms([]rune(typed)[0]) {
			if _, own := s.Expansions[string(form)]; !own {
				expansions[string(form)] = letters
			}
		}
		expansions[typed] = letters
	}
	return expansions
}

func (s settings) normaliser() normaliser {
	t := normaliser{dropAccents: isOn(s.FoldAccents), digraphs: s.digraphs(), keepsSyllables: slices.ContainsFunc(s.declaredLetters(), isSyllable)}
	var pairs []string
	for typed, letters := range s.expansions() {
		pairs = append(pairs, typed, letters)
	}
	if len(pairs) > 0 {
		t.expand = strings.NewReplacer(pairs...)
	}
	return t
}

// readSettings also finds the built-in language that the folder replaces or extends.
// One that replaces keeps the code, and the settings too if it has none.
func (s *source) readSettings(builtIn LanguageSet) (err error) {
	replaced := builtIn.Find(s.name)
	if replaced != nil {
		s.code = replaced.Code
	}
	s.settings, err = parseSettings(s.folder, s.path(settingsFile))
	if errors.Is(err, fs.ErrNotExist) {
		if replaced != nil {
			s.settings = replaced.settings
			s.settings.Openers = nil
		}
		return nil
	} else if err != nil {
		return err
	}
	if err := s.settings.check(); err != nil {
		return fmt.Errorf("%s: %w", s.path(settingsFile), err)
	}
	if s.settings.Extends == "" {
		return nil
	}
	if s.base = builtIn.Find(strings.TrimSpace(s.settings.Extends)); s.base == nil {
		return fmt.Errorf("%s: extends must be one of %s, not %q", s.path(settingsFile), strings.Join(builtIn.Codes(), ", "), s.settings.Extends)
	}
	s.settings = s.settings.mergedWith(s.base.inheritedSettings())
	if s.base == replaced {
		s.settings.Name = cmp.Or(s.settings.Name, replaced.Name)
	}
	return nil
}

func (s settings) check() error {
	if slices.ContainsFunc(s.DailyLengths, func(length int) bool { return length < MinWordLen || length > MaxWordLen }) {
		return errors.New("daily_lengths must be " + settingShapes["daily_lengths"])
	}
	for _, typed := range slices.Sorted(maps.Keys(s.Expansions)) {
		count := utf8.RuneCountInString(s.Expansions[typed])
		if utf8.RuneCountInString(typed) != 1 || checkLetter([]rune(typed)[0]) != nil || count < 2 || count > maxExpansionLen {
			return fmt.Errorf("the expansion from %q to %q must be from one letter to 2 or %d", typed, s.Expansions[typed], maxExpansionLen)
		}
	}
	return s.checkDigraphs()
}

// inheritedSettings spell out the letters, which the language may have taken from its words.
func (l *Language) inheritedSettings() settings {
	inherited := l.settings
	inherited.Alphabet, inherited.KeyboardRows = slices.Concat(l.Keys...), nil
	for _, row := range l.Keys {
		inherited.KeyboardRows = append(inherited.KeyboardRows, row)
	}
	return inherited
}

// mergedWith adds the settings to those of the language that they extend. Every letter of
// that stays, so that its words can be guessed; letters that are new get rows of their own.
func (s settings) mergedWith(base settings) settings {
	var added []rune
	for _, r := range s.declaredLetters() {
		if capital := casing(nil).capital(r); !slices.Contains(base.Alphabet.characters(), capital) && !slices.Contains(added, capital) {
			added = append(added, capital)
		}
	}
	if len(s.KeyboardRows) == 0 {
		s.KeyboardRows = slices.AppendSeq(slices.Clone(base.KeyboardRows), slices.Chunk(letters(characterKeys(added)), keysInRow))
	}
	s.Alphabet, s.Letters = slices.Concat(base.Alphabet, characterKeys(added)), slices.Concat(base.Letters, s.Letters)
	merge := func(inherited, own map[string]string) map[string]string {
		merged := map[string]string{}
		for typed, letters := range inherited {
			if !slices.Contains(added, casing(nil).capital([]rune(typed)[0])) {
				merged[typed] = letters
			}
		}
		maps.Copy(merged, own)
		return merged
	}
	s.FoldAccents = cmp.Or(s.FoldAccents, base.FoldAccents)
	s.Folds, s.Expansions = merge(base.Folds, s.Folds), merge(base.Expansions, s.Expansions)
	return s
}

func parseSettings(folder fs.FS, name string) (settings, error) {
	text, err := readText(folder, name)
	if err != nil {
		return settings{}, err
	}
	return decodeSettings(name, text)
}

func decodeSettings(name, text string) (s settings, _ error) {
	text = compose(text)
	err := json.Unmarshal([]byte(text), &s, json.RejectUnknownMembers(true))
	errorAt := func(offset int64, cause string) error {
		return fmt.Errorf("%s: line %d: %s", name, 1+strings.Count(text[:offset], "\n"), cause)
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		cause := "not valid JSON: " + syntax.Err.Error()
		if strings.ContainsAny(text, "“”") {
			cause += `; use straight quotes ("), not the curly ones of a word processor`
		}
		return s, errorAt(syntax.ByteOffset, cause)
	}
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		field, _, _ := strings.Cut(strings.TrimPrefix(string(wrong.JSONPointer), "/"), "/")
		if shape, known := settingShapes[field]; known {
			return s, errorAt(wrong.ByteOffset, field+" must be "+shape)
		}
		return s, errorAt(wrong.ByteOffset, fmt.Sprintf("%q is unknown; the file is an object with any of %s", field, strings.Join(slices.Sorted(maps.Keys(settingShapes)), ", ")))
	}
	return s, err
}
