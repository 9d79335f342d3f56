package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestDictionariesOfEachFormat(t *testing.T) {
	dir := folderWith(t, map[string]string{
		"words.10": "about\nParis\n", "words.35": "color", "words.95": "hight\n",
		"list.json":    `["crane", "Paris"]`,
		"lexicon.json": `{"Maus": {"plural": ["Mäuse"], "regular": false}}`,
		"dictd.index":  "capra\txpb\ts\n",
		"a.dic":        "1\ncat/S\n", "a.aff": "SFX S 0 s .\n",
	})
	for file, want := range map[string]string{
		"words.[1-3]?": "about color", "list.json": "crane", "lexicon.json": "Maus Mäuse", "dictd.index": "capra", "a.dic": "cat cats",
	} {
		dictionary, err := library{}.dictionary(source{File: filepath.Join(dir, file)}, func(string) int { return 7 })
		if err != nil {
			t.Fatal(err)
		}
		wantWords(t, setOf(slices.Concat(slices.Collect(maps.Values(dictionary))...)...), want)
	}
}

func TestLongWordsOfARareSourceMustBeFrequent(t *testing.T) {
	dir := folderWith(t, map[string]string{"a.dic": "2\ncrane/S\nkidel/S\n", "a.aff": "SFX S 0 s .\n"})
	in := english(t, "")
	in.Guesses, in.frequent = []source{{File: filepath.Join(dir, "a.dic"), RareUpTo: 5}}, []string{"crane"}
	if err := in.readDictionaries(library{}); err != nil {
		t.Fatal(err)
	}
	wantWords(t, in.guesses, "crane cranes kidel")
}

func TestMissingSourcesSayWhatToDo(t *testing.T) {
	_, err := library{}.read(source{File: filepath.Join(t.TempDir(), "words.*"), Debian: "scowl"})
	wantError(t, err, "install Debian's scowl")
	_, err = library{}.read(source{File: "cuss/index.js"})
	wantError(t, err, "none of the recipe's packages")
}

func TestCachedPackageIsCheckedAndRead(t *testing.T) {
	var archive bytes.Buffer
	zipper := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipper)
	content := fstest.MapFS{"package/index.json": {Data: []byte(`["crane", "slate"]`)}}
	if err := errors.Join(files.AddFS(content), files.Close(), zipper.Close()); err != nil {
		t.Fatal(err)
	}
	cache := folderWith(t, map[string]string{"scope-words-1.0.0.tgz": archive.String()})
	sources := library{map[string]string{"@scope/words@1.0.0": fmt.Sprintf("%x", sha256.Sum256(archive.Bytes()))}, cache}
	index := []source{{File: "@scope/words/index.json", First: 1}}

	words, err := sources.lists(index)
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, setOf(words...), "crane")

	_, err = sources.read(source{File: "@scope/words/other.json"})
	wantError(t, err, "no file named package/other.json")

	sources.packages["@scope/words@1.0.0"] = "another"
	_, err = sources.lists(index)
	wantError(t, err, "SHA-256")
}

func TestCussGivesOnlyItsTopRating(t *testing.T) {
	script := "export const cuss = {\n  adult: 0,\n  abuse: 1,\n  moron: 2,\n  'two words': 2,\n  cabrón: 2\n}"
	words, err := parseList("index.js", []byte(script))
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, setOf(words...), "cabrón moron")
}
