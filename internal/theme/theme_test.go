package theme

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const (
	aLogo   = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>`
	aColour = ":root { --correct: teal }\n"
)

type files map[string]string

func pngOf(width, height int) string {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height)))
	return data.String()
}

func folderOf(t *testing.T, contents files) string {
	folder := t.TempDir()
	for name, data := range contents {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func load(t *testing.T, contents files) Theme {
	t.Helper()
	theme, err := Load(folderOf(t, contents))
	if err != nil {
		t.Fatal(err)
	}
	return theme
}

func TestAFolderAsPeopleSaveIt(t *testing.T) {
	theme := load(t, files{
		".DS_Store": "", Icon: pngOf(256, 256), Preview: pngOf(800, 400),
		Logo: `<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" viewBox="0 0 1 1"><use href="#a"/></svg>`,
		Stylesheet: "\ufeff@charset \"utf-8\";\r\n/* url(https://example.com/) */\r\n:root{--brand:#0A3;--correct:var(--brand);--ink-dark:White !important;--display:\"A; B\",serif}\r\n" +
			"@media (width > 40em) { a:hover { display: none; background: URL( './logo.svg' ) } }",
	})
	if len(theme.Warnings) > 0 || len(theme.Files) != 4 || theme.Files[Preview].Width != 800 || theme.Files[Preview].Height != 400 {
		t.Errorf("%d files, a preview %d wide, and the warnings %q", len(theme.Files), theme.Files[Preview].Width, theme.Warnings)
	}
}

func TestABadFileIsNamedWithItsCause(t *testing.T) {
	for _, bad := range []struct{ name, data, cause string }{
		{"Logo.svg", aLogo, "would not be used"},
		{"them.css", aColour, "would not be used"},
		{"theme.css.txt", aColour, "would not be used"},
		{"preview.jpg", "", "would not be used"},
		{Icon, "\xff\xd8\xff\xe0 a JPEG picture", "not a PNG"},
		{Icon, pngOf(256, 256)[:100], "damaged"},
		{Icon, pngOf(256, 200), "256x200 pixels, and must be square"},
		{Icon, pngOf(191, 191), "from 192 to 4096"},
		{Icon, strings.Repeat(" ", 1<<20+1), "the limit is 1024 KiB"},
		{Preview, pngOf(4097, 200), "from 200 to 4096"},
		{Logo, "", "not an SVG"},
		{Logo, pngOf(1, 1), "not an SVG"},
		{Logo, `<svg viewBox="0 0 1 1"/>`, "xmlns"},
		{Logo, strings.Replace(aLogo, "/>", ">", 1), "unexpected EOF"},
		{Stylesheet, "\xff\xfe:\x00r\x00", "UTF-8"},
		{Stylesheet, "<html><body>Not found</body></html>", "not a whole CSS rule"},
		{Stylesheet, "--correct: teal;", "must be inside a rule"},
		{Stylesheet, "\n:root {\n--correct: teal;", "line 2: a { is never closed"},
		{Stylesheet, aColour + "}", "line 2: a } closes nothing"},
		{Stylesheet, strings.Repeat("a{", 17), "nested more than 16"},
		{Stylesheet, ":root { --correct: teal\n --present: gold }", "semicolon is missing after --correct"},
		{Stylesheet, ":root { --correct = teal }", "not a name, a colon and a value"},
		{Stylesheet, ":root { --correct: gren }", "not a colour"},
		{Stylesheet, ":root { --correct-dark: #12345 }", "not a colour"},
		{Stylesheet, ":root {\n\n --corect: teal }", `line 3: "--corect" is not one of the variables`},
		{Stylesheet, ":root { –correct: teal }", "is not one of the variables"},
		{Stylesheet, `@import "https://fonts.example/a.css";`, "would block"},
		{Stylesheet, `a { background: url(//cdn.example/a.png) }`, "would block"},
		{Stylesheet, `a { background: image-set("https://cdn.example/a.png" 1x) }`, "would block"},
		{Stylesheet, `@font-face { src: url("data:font/woff2;base64,AA==") }`, "would block"},
		{Stylesheet, `a { background: url(logo.svg) }`, "not one of this theme's pictures"},
	} {
		_, err := Load(folderOf(t, files{bad.name: bad.data}))
		if err == nil || !strings.Contains(err.Error(), bad.name) || !strings.Contains(err.Error(), bad.cause) {
			t.Errorf("%s with %.60q gives %v, want %s", bad.name, bad.data, err, bad.cause)
		}
	}
}

func TestABadFolder(t *testing.T) {
	dangling, nested := t.TempDir(), t.TempDir()
	if os.Symlink("gone", filepath.Join(dangling, Icon)) != nil || os.Mkdir(filepath.Join(nested, Logo), 0o700) != nil {
		t.Fatal("cannot make the folders")
	}
	for folder, cause := range map[string]string{
		filepath.Join(nested, "gone"): "no such file", t.TempDir(): "holds none of",
		dangling: "icon.png: stat", nested: "logo.svg: it is not a file",
	} {
		if _, err := Load(folder); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}

func TestWhatMayBeMeantIsAWarning(t *testing.T) {
	for warning, contents := range map[string]files{
		`"README.md" is not used`:      {Stylesheet: aColour, "README.md": ""},
		"no icon.png":                  {Logo: aLogo},
		"no viewBox":                   {Icon: pngOf(192, 192), Logo: strings.Replace(aLogo, "viewBox", "id", 1)},
		"links to another file":        {Icon: pngOf(192, 192), Logo: strings.Replace(aLogo, "/>", `><image href="a.png"/></svg>`, 1)},
		"sets none of the variables":   {Stylesheet: "h1 { color: red }"},
		`"--presnt" is not one of`:     {Stylesheet: aColour + ":root { --presnt: gold }"},
		"meant to be set in :root":     {Stylesheet: "body { --correct: teal }"},
		"ignores the theme that":       {Stylesheet: "@media (prefers-color-scheme: dark) {" + aColour + "}"},
		"did you mean --page-light":    {Stylesheet: ":root { --page: white }"},
		"a proxy must serve it":        {Stylesheet: aColour + `@font-face { src: url(/fonts/a.woff2) format("woff2") }`},
		"opens on the built-in colour": {Stylesheet: ":root { --page-light: color-mix(in srgb, var(--ink), white) }"},
	} {
		if got := load(t, contents).Warnings; len(got) != 1 || !strings.Contains(got[0], warning) {
			t.Errorf("the warnings are %q, want %s", got, warning)
		}
	}
}

func TestThePagesColours(t *testing.T) {
	for source, want := range map[string]string{
		aColour:                         "|",
		":root { --page-light: linen }": "linen|",
		"html { --page-dark: #123; --paper: #fed; --page-light: var(--paper) }":    "#fed|#123",
		":root { --page: light-dark(rgb(1, 2, 3), rgb(4, 5, 6)) }":                 "rgb(1, 2, 3)|rgb(4, 5, 6)",
		":root { --page: navy } @media print { :root { --page: white } }":          "navy|navy",
		`:root { --page-light: linen } :root[data-theme="dark"] { --page: black }`: "linen|",
	} {
		if theme := load(t, files{Stylesheet: source}); theme.LightPage+"|"+theme.DarkPage != want {
			t.Errorf("%s gives %q and %q", source, theme.LightPage, theme.DarkPage)
		}
	}
}

func TestTheVersionFollowsTheContentAlone(t *testing.T) {
	first, same, other := load(t, files{Stylesheet: aColour}), load(t, files{Stylesheet: aColour}), load(t, files{Stylesheet: aColour + " "})
	if first.Version != same.Version || first.Version == other.Version {
		t.Errorf("the versions are %s, %s and %s", first.Version, same.Version, other.Version)
	}
}

func TestThePageAndTheDocsHaveTheSameColours(t *testing.T) {
	for path, pattern := range map[string]string{
		"../../web/src/ui/theme.css":          `var\((--[a-z-]+)-light,`,
		"../../docs/hosting/your-own-site.md": "(?m)^\\| `(--[a-z-]+)` \\| the colour",
	} {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var named []string
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
			named = append(named, string(match[1]))
		}
		if strings.Join(named, " ") != strings.Join(colours, " ") {
			t.Errorf("%s has %q", path, named)
		}
	}
}
