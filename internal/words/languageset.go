package words

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// DefaultCode is the language of a game that asks for none, unless the operator names another.
const DefaultCode = "en"

// ValidCode matches what may be a language's code.
var ValidCode = regexp.MustCompile(`^[A-Za-z0-9_-]{1,32}$`)

// LanguageSet is the languages that a server has, in the order in which it shows them.
type LanguageSet []*Language

// Find looks a language up by its code, in any case. It returns nil for none.
func (c LanguageSet) Find(code string) *Language {
	for _, language := range c {
		if strings.EqualFold(language.Code, code) {
			return language
		}
	}
	return nil
}

// Codes are those of the languages, in order.
func (c LanguageSet) Codes() (codes []string) {
	for _, language := range c {
		codes = append(codes, language.Code)
	}
	return codes
}

// Only is the languages with these codes, in their order.
func (c LanguageSet) Only(codes []string) (chosen LanguageSet, _ error) {
	for _, code := range codes {
		if language := c.Find(code); language == nil {
			return nil, fmt.Errorf("%q is not one of %s", code, strings.Join(c.Codes(), ", "))
		} else if !slices.Contains(chosen, language) {
			chosen = append(chosen, language)
		}
	}
	return chosen, nil
}

// LoadDir returns the set plus a language for each subfolder, which replaces any whose code is the
// subfolder's name. There is a report for each subfolder that loads, even if another does not.
func (c LanguageSet) LoadDir(folder fs.FS, serverAllows func(length int) bool) (_ LanguageSet, reports []Report, _ error) {
	builtIn, err := BuiltIn()
	if err != nil {
		return nil, nil, err
	}
	names, err := subfolders(folder)
	if err != nil {
		return nil, nil, err
	}
	var added LanguageSet
	var failures []error
	for i, name := range names {
		twin := slices.IndexFunc(names[:i], func(other string) bool { return strings.EqualFold(other, name) })
		if !ValidCode.MatchString(name) {
			failures = append(failures, fmt.Errorf("%q: a folder's name is its language's code, and must be 1 to 32 of A-Z, a-z, 0-9, - and _", name))
		} else if twin >= 0 {
			failures = append(failures, fmt.Errorf("%s and %s are the same code", names[twin], name))
		} else if report, err := load(folder, name, builtIn, serverAllows); err != nil {
			failures = append(failures, err)
		} else {
			added, reports = append(added, report.Language), append(reports, report)
		}
	}
	if len(failures) > 0 {
		return nil, reports, errors.Join(failures...)
	}
	for _, language := range c {
		if added.Find(language.Code) == nil {
			added = append(added, language)
		}
	}
	slices.SortFunc(added, func(a, b *Language) int { return strings.Compare(a.Code, b.Code) })
	return added, reports, nil
}

func subfolders(folder fs.FS) ([]string, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, errors.Unwrap(err) // its path, ".", would only puzzle
	}
	var names []string
	stray := ""
	for _, entry := range entries {
		name := entry.Name()
		if strings.EqualFold(strings.TrimSuffix(name, path.Ext(name)), answersFile) && !entry.IsDir() {
			stray = name
		}
		// Stat follows links. Archivers and version control leave folders of their own.
		info, err := fs.Stat(folder, name)
		if err == nil && info.IsDir() && !strings.HasPrefix(name, ".") && name != "__MACOSX" {
			names = append(names, name)
		}
	}
	if stray == answersFile+".txt" || stray != "" && len(names) == 0 {
		return nil, fmt.Errorf("%s must be in a subfolder named for its language, as in animals/%[1]s; give the folder that holds such subfolders", stray)
	} else if len(names) == 0 {
		return nil, fmt.Errorf("it has no subfolder; each language needs one, as in animals/%s.txt", answersFile)
	}
	return names, nil
}
