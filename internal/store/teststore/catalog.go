package teststore

import (
	"time"

	"fivesix/internal/catalog"
	"fivesix/internal/lists"
	"fivesix/internal/names"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// Catalog offers the languages, for a test that builds one service by itself.
func Catalog(backend store.Backend, languages words.LanguageSet) catalog.Catalog {
	policy := names.NewPolicy()
	return catalog.Catalog{Languages: languages, Names: policy, Library: lists.NewLibrary(backend, languages, policy, false, time.Now)}
}
