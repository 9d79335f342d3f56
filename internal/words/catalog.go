package words

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// DefaultCode is the language of a game that asks for none.
const DefaultCode = "en"

var validCode = regexp.MustCompile(`^[A-Za-z0-9_-]{1,32}$`)

// Catalog is the languages that a server has, sorted by code.
type Catalog []*Language

// Find looks a language up by its code, in any case. It returns nil for none.
func (c Catalog) Find(code string) *Language {
	for _, language := range c {
		if strings.EqualFold(language.Code, code) {
			return language
		}
	}
	return nil
}

// With is the catalog and one more language for each subfolder, which replaces
// any that has its name as code. There is a warning for each language with
// words that cannot be played, among them those of a length not on offer.
func (c Catalog) With(folder fs.FS, onOffer func(length int) bool) (_ Catalog, warnings []string, _ error) {
	codes, err := subfolders(folder)
	if err != nil {
		return nil, nil, err
	}
	var added Catalog
	for _, code := range codes {
		if !validCode.MatchString(code) {
			return nil, nil, fmt.Errorf("%q: a folder's name is its language's code, and must be 1 to 32 of A-Z, a-z, 0-9, - and _", code)
		} else if twin := added.Find(code); twin != nil {
			return nil, nil, fmt.Errorf("%s and %s are the same code", twin.Code, code)
		}
		language, warning, err := load(folder, code, onOffer)
		if err != nil {
			return nil, nil, err
		}
		if added = append(added, language); warning != "" {
			warnings = append(warnings, warning)
		}
	}
	for _, language := range c {
		if added.Find(language.Code) == nil {
			added = append(added, language)
		}
	}
	slices.SortFunc(added, func(a, b *Language) int { return strings.Compare(a.Code, b.Code) })
	return added, warnings, nil
}

func subfolders(folder fs.FS) ([]string, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, errors.Unwrap(err) // its path, ".", would only puzzle
	}
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if name == answersFile {
			return nil, fmt.Errorf("%s must be in a subfolder named for its language, as in animals/%[1]s", name)
		}
		// Stat follows links. Archivers and version control leave folders of their own.
		info, err := fs.Stat(folder, name)
		if err == nil && info.IsDir() && !strings.HasPrefix(name, ".") && name != "__MACOSX" {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("it has no subfolder; each language needs one, as in animals/%s", answersFile)
	}
	return names, nil
}
