package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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

func TestScowlSelectsLevelsAndSpellings(t *testing.T) {
	src := sources{scowlDir: folderWith(t, map[string]string{
		"english-words.10":  "about\n",
		"american-words.35": "color\n",
		"british-words.35":  "fibre\n",
		"english-words.80":  "hight\n",
		"english-upper.10":  "Paris\n",
	})}
	words, err := src.scowl("words", 35, "english", "american")
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, words, "about", "color")
}

func TestWordnetSkipsItsLicence(t *testing.T) {
	src := sources{wordnetDir: folderWith(t, map[string]string{"index.noun": "  1 This software\ncrane n 5\n"})}
	words, err := src.wordnetHeadwords("index.noun")
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, words, "crane")
}

func TestMissingSourcesSayWhatToInstall(t *testing.T) {
	src := sources{scowlDir: t.TempDir(), wordnetDir: t.TempDir()}
	_, err := src.scowl("words", 35, "english")
	wantError(t, err, "install Debian's scowl")
	_, err = src.wordnet()
	wantError(t, err, "install Debian's wordnet-base")
}

func TestCachedPackageIsCheckedAndRead(t *testing.T) {
	var archive bytes.Buffer
	zipper := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipper)
	content := fstest.MapFS{"package/index.json": {Data: []byte(`["crane"]`)}}
	if err := errors.Join(files.AddFS(content), files.Close(), zipper.Close()); err != nil {
		t.Fatal(err)
	}
	cache := folderWith(t, map[string]string{"scope-words-1.0.0.tgz": archive.String()})
	pkg := npmPackage{"@scope/words", "1.0.0", fmt.Sprintf("%x", sha256.Sum256(archive.Bytes()))}

	words, err := pkg.words(cache, "index.json")
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, setOf(words...), "crane")

	_, err = pkg.words(cache, "other.json")
	wantError(t, err, "no file named package/other.json")

	pkg.sha256 = "another"
	_, err = pkg.words(cache, "index.json")
	wantError(t, err, "SHA-256")
}

func TestParseCussTakesTheTopRating(t *testing.T) {
	script := "export const cuss = {\n  adult: 0,\n  abuse: 1,\n  moron: 2,\n  'two words': 2,\n  cabrón: 2\n}"
	wantWords(t, setOf(parseCuss([]byte(script))...), "cabrón", "moron")
}
