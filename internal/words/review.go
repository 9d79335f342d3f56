package words

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// This file warns about entries that are playable, but may be mistakes.

// review adds to the report what can be told only of the whole language.
func (s *source) review(l *Language, serverAllows func(length int) bool) {
	// Words of a disallowed length stay loaded, for games begun while it was allowed.
	for _, list := range []*list{&s.answers, &s.allowed} {
		for _, entry := range list.entries {
			if length := int(entry.length); len(l.Answers(length)) > 0 && !l.AllowsLength(length, serverAllows) {
				s.report.skip(list.name, lengthNotAllowed, entry.quote())
			} else if len(l.Answers(length)) == 0 && list == &s.allowed {
				s.report.skip(list.name, hasNoAnswers, entry.quote())
			}
		}
	}
	if s.settings.SkipCapitalised == nil {
		s.answers.warnCapitals()
	}
	if len(s.settings.declaredLetters()) == 0 {
		usual := standardAlphabetFor(s.code, charactersOf(&s.answers, &s.allowed))
		for _, list := range []*list{&s.answers, &s.allowed} {
			list.warnConfusables(usual)
			if s.settings.FoldAccents == nil {
				list.warnAccents(l)
			}
		}
	}
	if keys := len(slices.Concat(l.Keys...)); keys > maxPhoneKeys {
		s.report.warn(s.name, fmt.Sprintf(`its %d keys will crowd a phone's screen; "fold_accents" or "folds" in language.json can merge some`, keys))
	}
	s.warnUndeclaredDigraphs()
	s.warnUnreadFiles()
	s.addTips(l)
}

func (s *source) addTips(l *Language) {
	if wanted := s.settings.DailyLengths; len(wanted) > 0 && !slices.Contains(wanted, l.DailyLengths[0]) {
		s.report.Tips = append(s.report.Tips, `No answer has a length in "daily_lengths", so that setting is ignored.`)
	}
	if s.settings.SkipCapitalised == nil && s.answers.inTitleCase() {
		s.report.Tips = append(s.report.Tips, fmt.Sprintf("Every answer begins with a capital, so names and titles are played like any other word. "+
			"If the first, %s, is a title, delete it.", s.answers.entries[0].quote()))
	}
	if s.base == nil && s.allowed.name == "" {
		s.report.Tips = append(s.report.Tips, `Only the list's own words can be guessed. To accept any English word, put {"extends": "en"} in `+
			s.path(settingsFile)+` (or another of `+strings.Join(s.builtIn.Codes(), ", ")+`), or add an allowed.txt.`)
	}
	if isOn(s.settings.SkipCapitalised) {
		capitalised := slices.DeleteFunc(slices.Clone(s.answers.entries), func(e entry) bool { return !e.capitalised })
		s.report.Tips = append(s.report.Tips, fmt.Sprintf("Entries with a capital (%d of them) may be guessed, but are never drawn.", len(capitalised)))
	}
	if isOn(s.settings.FoldAccents) {
		folded := slices.DeleteFunc(capitals(charactersOf(&s.answers), nil), func(r rune) bool { return accentedLetters()[r] == nil || rune(l.Alphabet[r]) == r })
		if slices.Sort(folded); len(folded) > 0 {
			s.report.Tips = append(s.report.Tips, fmt.Sprintf(`%s count as plain letters. To give one a key of its own, set "alphabet" and include it.`, string(slices.Compact(folded))))
		}
	}
	if path.Ext(s.answers.name) == ".dic" || path.Ext(s.allowed.name) == ".dic" {
		s.report.Tips = append(s.report.Tips, "A .dic file gives its stems alone, without the plurals and other forms that its flags stand for.")
	}
}

// usualDigraphs are those that a language's alphabet counts as letters.
var usualDigraphs = map[string]string{
	"hr": "DŽ LJ NJ", "bs": "DŽ LJ NJ", "cs": "CH", "sk": "CH DZ DŽ", "hu": "CS DZ DZS GY LY NY SZ TY ZS",
	"cy": "CH DD FF NG LL PH RH TH", "sq": "DH GJ LL NJ RR SH TH XH ZH", "mt": "GĦ IE",
}

// warnUndeclaredDigraphs reports those that the list's code or letters imply, or that stand among its alphabet's single letters.
func (s *source) warnUndeclaredDigraphs() {
	if s.settings.Letters != nil {
		return
	}
	digraphs := strings.Fields(usualDigraphs[baseOf(s.code)])
	// A teacher names a folder for the class, so Croatian is also known by having Ć beside these.
	if written := string(capitals(charactersOf(&s.answers), nil)); strings.Contains(written, "Ć") && strings.ContainsAny(written, "ČĐŠŽ") {
		digraphs = strings.Fields(usualDigraphs["hr"])
	}
	named := slices.Concat(s.settings.Alphabet, slices.Concat(s.settings.KeyboardRows...))
	if several := slices.DeleteFunc(slices.Clone(named), func(part string) bool { return len([]rune(part)) == 1 }); len(several)*2 < len(named) && s.base == nil {
		digraphs = append(digraphs, slices.DeleteFunc(several, func(part string) bool { return len([]rune(part)) > maxDigraphLen })...)
	}
	slices.Sort(digraphs)
	digraphs = slices.Compact(digraphs)
	text := fmt.Sprintf(`each character gets a tile; to give one tile to %s, set "letters": ["%s"] in language.json, or else set it to []`,
		strings.Join(digraphs, ", "), strings.Join(digraphs, `", "`))
	for _, entry := range s.answers.entries {
		if slices.ContainsFunc(digraphs, func(digraph string) bool {
			return strings.Contains(strings.ToUpper(entry.text), strings.ToUpper(digraph))
		}) {
			s.report.warn(s.answers.name, text, entry.quote())
		}
	}
}

// warnFirstEntry reports a first line of one word that may be a heading.
func (l *list) warnFirstEntry(firstLine int, standsApart bool) {
	if len(l.entries) < 2 || int(l.entries[0].line) != firstLine || int(l.entries[1].line) == firstLine {
		return
	}
	if first := l.entries[0]; standsApart || isHeading(first.text) {
		l.report.warn(l.name, "the first line is taken for a word, but looks like a heading; if it is one, delete it", first.quote())
	}
}

// warnLastEntry reports a sheet's last row if it may be the sum of those above it.
func (l *list) warnLastEntry() {
	if len(l.entries) < 2 {
		return
	}
	if last := l.entries[len(l.entries)-1]; slices.Contains([]string{"total", "totals", "summe", "gesamt", "totale"}, strings.ToLower(last.text)) {
		l.report.warn(l.name, "the last row is taken for a word, but looks like a total; if it is one, delete it", last.quote())
	}
}

// warnCapitals reports the entries with a capital in a list that also has some
// without. One that is there in small letters too is an ordinary word.
func (l *list) warnCapitals() {
	if !slices.ContainsFunc(l.entries, func(e entry) bool { return !e.capitalised }) {
		return
	}
	onlyCapitalised := map[string]bool{}
	for _, entry := range l.entries {
		if entry.capitalised {
			onlyCapitalised[strings.ToLower(entry.text)] = true
		}
	}
	for _, entry := range l.entries {
		if !entry.capitalised {
			delete(onlyCapitalised, entry.text)
		}
	}
	for _, entry := range l.entries {
		if entry.capitalised && onlyCapitalised[strings.ToLower(entry.text)] {
			l.report.warn(l.name, `answers with a capital may be names or titles; set "skip_capitalised" in language.json to true to leave them out, or to false to keep them`, entry.quote())
		}
	}
}

// inTitleCase reports whether every entry has a capital, and some have small letters too.
func (l *list) inTitleCase() bool {
	return !slices.ContainsFunc(l.entries, func(e entry) bool { return !e.capitalised }) &&
		slices.ContainsFunc(l.entries, func(e entry) bool { return e.text != strings.ToUpper(e.text) })
}

// warnAccents reports accented letters that became keys only because a word has them.
func (l *list) warnAccents(language *Language) {
	keys := strings.Map(func(key rune) rune {
		if _, accented := accentedLetters()[key]; !accented || key == 'İ' && language.Alphabet['i'] == 'İ' {
			return -1
		}
		return key
	}, strings.Join(slices.DeleteFunc(slices.Concat(language.Keys...), language.normaliser.isDigraph), ""))
	text := fmt.Sprintf(`the accented letters %s have keys of their own, so a guess without the accent is another word; `+
		`set "fold_accents" in language.json to true to ignore accents, or to false to keep them`, keys)
	for _, entry := range l.entries {
		if keys != "" && strings.ContainsFunc(entry.text, func(r rune) bool { return strings.ContainsRune(keys, rune(language.Alphabet[r])) }) {
			l.report.warn(l.name, text, entry.quote())
		}
	}
}

// digraphLigatures are single code points that look like two letters.
const digraphLigatures = "ĲĳǄǅǆǇǈǉǊǋǌǱǲǳ"

// warnConfusables reports what a paste leaves in words: a look-alike letter from
// another script, a ligature such as ﬁ or œ, or a raised letter as in Mᵐᵉ.
func (l *list) warnConfusables(usual standardAlphabet) {
	strange := map[rune]bool{}
	for _, r := range charactersOf(l) {
		otherScript := usual.script != nil && !unicode.In(r, usual.script, unicode.Common)
		typographic := (r >= 'ﬀ' || strings.ContainsRune(digraphLigatures, r) || unicode.Is(unicode.Other_Lowercase, r)) && !norm.NFKC.IsNormalString(string(r))
		strange[r] = otherScript || typographic || unicode.ToLower(r) == 'œ'
	}
	for _, entry := range l.entries {
		if strings.ContainsFunc(entry.text, func(r rune) bool { return strange[r] }) {
			l.report.warn(l.name, `a ligature, a raised letter or a letter of another script has become a key; retype these words, `+
				`or set "alphabet" or "expansions" in language.json`, entry.quote())
		}
	}
}

// ignoredFiles matches the files that nobody expects to be read.
var ignoredFiles = regexp.MustCompile(`(?i)^([.~]|readme|licen[cs]e|copying|notice|thumbs\.db$|desktop\.ini$)|(\.aff|\.md|\.bak|~)$`)

// unreadFiles names the files in a language's folder that are not read, such as allowed.xlsx.
func (s *source) unreadFiles() (unread []string) {
	read := []string{s.answers.name, s.allowed.name, s.blocked.name, s.path(settingsFile), s.path(definitionsFile), s.path(unfitFile), s.path(commonFile)}
	files, _ := fs.ReadDir(s.folder, s.name) // its files have just been read
	for _, file := range files {
		name := path.Join(s.name, file.Name())
		if !file.IsDir() && !ignoredFiles.MatchString(file.Name()) && !slices.ContainsFunc(read, func(each string) bool { return strings.EqualFold(each, name) }) {
			unread = append(unread, name)
		}
	}
	return unread
}

func (s *source) warnUnreadFiles() {
	stemOf := func(name string) string { return strings.ToLower(strings.TrimSuffix(name, path.Ext(name))) }
	for _, name := range s.unreadFiles() {
		why := "; a folder has one answers and one allowed file (.txt, .csv, .json or .dic), blocked.txt, unfit.txt, common.txt, definitions.tsv and language.json"
		for _, read := range []string{s.answers.name, s.allowed.name} {
			if stemOf(name) == stemOf(read) {
				why = fmt.Sprintf(", because %s is; keep only one of the two", path.Base(read))
			}
		}
		s.report.warn(name, "this file is not read"+why)
	}
}
