package words

import (
	"embed"
	"io/fs"
	"sync"
)

//go:embed lists
var embedded embed.FS

// Shipped is the languages that are built into the program. Their long lists
// of guesses are read at first use, which keeps the start quick and spares the
// memory for languages that nobody plays.
var Shipped = sync.OnceValues(func() (catalog Catalog, _ error) {
	lists, _ := fs.Sub(embedded, "lists") // fails only on a malformed name
	codes, err := subfolders(lists)
	if err != nil {
		return nil, err
	}
	for _, code := range codes {
		source, err := readSource(lists, code)
		if err != nil {
			return nil, err
		}
		language, err := source.language(lists)
		if err != nil {
			return nil, err
		}
		language.guesses = sync.OnceValue(func() (read guesses) {
			err := source.readAllowed(lists)
			if err == nil {
				read, err = source.guesses(language)
			}
			if err != nil {
				panic(err) // the tests read every shipped list
			}
			return read
		})
		language.definitions = sync.OnceValue(func() definitions {
			defined, err := readDefinitions(lists, language)
			if err != nil {
				panic(err) // the tests read every shipped list
			}
			return defined
		})
		catalog = append(catalog, language)
	}
	return catalog, nil
})
