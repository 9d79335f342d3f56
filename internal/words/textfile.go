package words

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileBytes = 256 << 20

// readText reads a file as editors save it, and returns UTF-8 with \n at the
// ends of lines. It guesses no encoding, as a wrong guess would spoil words.
func readText(folder fs.FS, name string) (string, error) {
	file, err := folder.Open(inAnyCase(folder, name))
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, errors.Unwrap(err))
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	} else if info.Size() > maxFileBytes {
		return "", fmt.Errorf("%s: the file is over %d MiB", name, maxFileBytes>>20)
	}

	var decoded strings.Builder
	decoded.Grow(int(info.Size()))
	if _, err := io.Copy(&decoded, transform.NewReader(io.LimitReader(file, maxFileBytes), unicode.BOMOverride(transform.Nop))); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	text := withPlainLineEnds(decoded.String())

	// A range over a string gives RuneError for a byte that is not UTF-8.
	at := strings.IndexFunc(text, func(r rune) bool { return r == 0 || r == utf8.RuneError })
	if at < 0 {
		return text, nil
	}
	cause := "this is not UTF-8, but perhaps a legacy encoding such as Windows-1252"
	if text[at] == 0 {
		cause = "this has NUL bytes, as UTF-16 with no byte order mark and binary files do"
	}
	return "", fmt.Errorf("%s: line %d: %s; save the file as UTF-8 (in Excel, as \"CSV UTF-8\")", name, 1+strings.Count(text[:at], "\n"), cause)
}

var withPlainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace

// inAnyCase finds Allowed.txt for allowed.txt, as Windows and macOS would.
func inAnyCase(folder fs.FS, name string) string {
	neighbours, _ := fs.Glob(folder, path.Dir(name)+"/*")
	for _, neighbour := range neighbours {
		if strings.EqualFold(neighbour, name) && !slices.Contains(neighbours, name) {
			return neighbour
		}
	}
	return name
}
