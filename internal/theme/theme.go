// Package theme reads and checks the folder that gives a site its operator's look.
package theme

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The files that a folder may hold.
const (
	Stylesheet = "theme.css"
	Logo       = "logo.svg"
	Icon       = "icon.png"
	Preview    = "preview.png"
)

const knownNames = "theme.css, logo.svg, icon.png and preview.png"

// Theme is a folder as it was at the start. The zero value is the built-in look.
type Theme struct {
	Files map[string]File // by name
	// Version changes whenever a file does.
	Version string
	// LightPage and DarkPage are the page's colours, as CSS, if the stylesheet sets them.
	LightPage, DarkPage string
	// Warnings are what may be a mistake, but may also be meant.
	Warnings []string
}

// File is one of a theme's files. Only a PNG file has a width and a height.
type File struct {
	Data          []byte
	Width, Height int
}

// Has reports whether the folder held this file.
func (t Theme) Has(name string) bool {
	_, found := t.Files[name]
	return found
}

func (t *Theme) warn(format string, values ...any) {
	t.Warnings = append(t.Warnings, fmt.Sprintf(format, values...))
}

type kind struct {
	name     string
	maxBytes int64
	check    func(*Theme, *File) error
}

// kinds ends with the stylesheet, which may refer to the other files.
var kinds = []kind{
	{Logo, 256 << 10, checkLogo},
	{Icon, 1 << 20, checkIcon},
	{Preview, 2 << 20, checkPreview},
	{Stylesheet, 64 << 10, checkStylesheet},
}

// Load reads a folder. An error names the file at fault.
func Load(folder string) (Theme, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return Theme{}, err
	}
	t := Theme{Files: map[string]File{}}
	listed := map[string]bool{}
	for _, entry := range entries {
		listed[entry.Name()] = true
		if err := t.checkName(entry.Name()); err != nil {
			return Theme{}, err
		}
	}

	hash := sha256.New()
	for _, kind := range kinds {
		if !listed[kind.name] {
			continue
		}
		file, err := t.read(folder, kind)
		if err != nil {
			return Theme{}, fmt.Errorf("%s: %w", kind.name, err)
		}
		t.Files[kind.name] = file
		fmt.Fprintf(hash, "%s %d %s", kind.name, len(file.Data), file.Data)
	}
	if len(t.Files) == 0 {
		return Theme{}, fmt.Errorf("%s holds none of %s", folder, knownNames)
	}
	if t.Has(Logo) && !t.Has(Icon) {
		t.warn("there is a %s but no %s, which an iPhone's home screen needs", Logo, Icon)
	}
	t.Version = fmt.Sprintf("%x", hash.Sum(nil)[:8])
	return t, nil
}

var lookAlikeExtensions = []string{".css", ".scss", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".ico"}

// checkName refuses a file that was surely meant as part of the theme, but would not be read.
func (t *Theme) checkName(name string) error {
	// Hidden files are the system's own, such as .DS_Store or the links in a Kubernetes volume.
	if strings.HasPrefix(name, ".") || slices.ContainsFunc(kinds, func(k kind) bool { return k.name == name }) {
		return nil
	}
	lower := strings.ToLower(name)
	// The second extension of theme.css.txt is one that Notepad adds and Windows hides.
	if slices.Contains(lookAlikeExtensions, filepath.Ext(strings.TrimSuffix(lower, ".txt"))) {
		return fmt.Errorf("%q would not be used: a theme's files are named %s", name, knownNames)
	}
	t.warn("%q is not used: a theme's files are named %s", name, knownNames)
	return nil
}

func (t *Theme) read(folder string, kind kind) (File, error) {
	path := filepath.Join(folder, kind.name)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return File{}, err
	case !info.Mode().IsRegular():
		return File{}, errors.New("it is not a file")
	case info.Size() > kind.maxBytes:
		return File{}, fmt.Errorf("it has %d bytes, and the limit is %d KiB", info.Size(), kind.maxBytes>>10)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return File{}, err
	}
	file := File{Data: data}
	err = kind.check(t, &file)
	return file, err
}
