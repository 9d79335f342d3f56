package words

import (
	"embed"
	"io/fs"
	"sync"
)

//go:embed lists
var embedded embed.FS

// credits names the work that each built-in language's definitions come from.
var credits = map[string]string{"en": "WordNet"}

// BuiltIn is the languages that are built into the program. Their long lists
// of guesses and definitions are read at first use, which keeps the start quick
// and spares the memory for languages that nobody plays.
var BuiltIn = sync.OnceValues(func() (catalog LanguageSet, _ error) {
	lists, _ := fs.Sub(embedded, "lists") // fails only on a malformed name
	codes, err := subfolders(lists)
	if err != nil {
		return nil, err
	}
	for _, code := range codes {
		source, err := readSource(lists, code, nil)
		if err != nil {
			return nil, err
		}
		language, err := source.language()
		if err != nil {
			return nil, err
		}
		language.guesses = sync.OnceValue(func() guesses {
			source.allowed = must(source.readList(allowedFile))
			defer func() { source.answers, source.allowed, source.blocked = list{}, list{}, list{} }() // to free their text
			return must(source.guesses(language))
		})
		language.definitions = sync.OnceValue(func() definitions { return must(source.readDefinitions(language, new(Report))) })
		language.usage = sync.OnceValue(func() usage { return must(source.readUsage(language)) })
		language.credit = credits[code]
		catalog = append(catalog, language)
	}
	return catalog, nil
})

// must is for the built-in files, all of which the tests read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
