package theme

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2/css"
	"golang.org/x/image/colornames"
)

// colours are the palette in web/src/ui/theme.css. Each may also end in -light or -dark.
var colours = []string{"--page", "--surface", "--ink", "--correct", "--on-correct", "--present", "--on-present", "--absent", "--on-absent"}

const typeface = "--display"

var variableNames = strings.Join(colours, ", ") + " (each also with -light or -dark) and " + typeface

func isColour(name string) bool {
	return slices.ContainsFunc(colours, func(c string) bool { return name == c || name == c+"-light" || name == c+"-dark" })
}

func isDocumented(name string) bool { return name == typeface || isColour(name) }

var (
	variableUse  = regexp.MustCompile(`var\(\s*(--[^\s,)]+)`)
	rootSelector = regexp.MustCompile(`(^|,)\s*(:root|html)(\[[^\]]*\])*\s*(,|$)`)
	hexColour    = regexp.MustCompile(`^#([[:xdigit:]]{3,4}|[[:xdigit:]]{6}|[[:xdigit:]]{8})$`)
	lightDark    = regexp.MustCompile(`^light-dark\(\s*((?:[^,()]|\([^()]*\))+?)\s*,\s*(.+?)\s*\)$`)
)

func checkStylesheet(t *Theme, file *File) error {
	source := bytes.TrimPrefix(file.Data, []byte("\ufeff"))
	if !utf8.Valid(source) || bytes.IndexByte(source, 0) >= 0 {
		return errors.New("it is not text in UTF-8")
	}
	statements, err := statementsOf(source)
	if err != nil {
		return err
	}
	for _, s := range statements {
		if err := t.checkStatement(s); err != nil {
			return fmt.Errorf("line %d: %w", s.line, err)
		}
	}
	if bytes.Contains(source, []byte("prefers-color-scheme")) {
		t.warn("%s: prefers-color-scheme ignores the theme that a player picks; use the variables that end in -light and -dark", Stylesheet)
	}
	t.readPageColours(statements)
	return t.findTypos(statements, source)
}

func (t *Theme) checkStatement(s statement) error {
	for _, address := range s.urls() {
		if err := t.checkAddress(address, s.line); err != nil {
			return err
		}
	}
	if s.tokens[0].TokenType == css.AtKeywordToken {
		return nil
	}
	name, value := s.declaration()
	switch {
	case s.within == nil:
		return fmt.Errorf("%.40q must be inside a rule, such as :root { … }", name)
	case len(s.tokens) < 3 || s.tokens[1].TokenType != css.ColonToken:
		return fmt.Errorf("%.40q is not a name, a colon and a value", s.text)
	case !isDocumented(name):
		return nil
	case slices.ContainsFunc(s.tokens[2:], func(token css.Token) bool { return token.TokenType == css.ColonToken }):
		return fmt.Errorf("a semicolon is missing after %s", name)
	}
	if !rootSelector.MatchString(s.within.text) {
		t.warn("%s: line %d: %s is meant to be set in :root { … }; elsewhere it may do nothing, or override high contrast", Stylesheet, s.line, name)
	}
	// A function, such as rgb() or var(), is taken on trust.
	if isColour(name) && !strings.Contains(value, "(") && !isPlainColour(value) {
		return fmt.Errorf("%s is %.40q, which is not a colour such as #1d854b, navy or rgb(29 133 75)", name, value)
	}
	return nil
}

func isPlainColour(value string) bool {
	word := strings.ToLower(value)
	_, named := colornames.Map[word] // SVG's names, to which CSS has added two
	return named || word == "rebeccapurple" || word == "transparent" || hexColour.MatchString(value)
}

// checkAddress refuses what the page's content security policy would block, or the server would not have.
func (t *Theme) checkAddress(address string, line int) error {
	parts, err := url.Parse(address)
	switch {
	case strings.HasPrefix(address, "#"):
	case err != nil || parts.Scheme != "" || parts.Host != "":
		return fmt.Errorf("the page's content security policy would block %.60q: it allows only paths on the site's own host", address)
	case strings.HasPrefix(address, "/"):
		t.warn("%s: line %d: %.60q is outside the theme, so a proxy must serve it, and it is not kept offline", Stylesheet, line, address)
	case !t.Has(path.Clean(parts.Path)):
		return fmt.Errorf("%.60q is not one of this theme's pictures", address)
	}
	return nil
}

// findTypos looks for variables that neither the page nor the stylesheet itself reads.
func (t *Theme) findTypos(statements []statement, source []byte) error {
	used := map[string]bool{}
	for _, use := range variableUse.FindAllSubmatch(source, -1) {
		used[string(use[1])] = true
	}
	var typos []string
	setsAny := false
	for _, s := range statements {
		name, _ := s.declaration()
		// A word processor turns two hyphens into a dash.
		lacksHyphens := name != "display" && isDocumented("--"+strings.TrimLeft(name, "-–—$"))
		if isDocumented(name) {
			setsAny = true
		} else if lacksHyphens || strings.HasPrefix(name, "--") && !used[name] {
			typos = append(typos, fmt.Sprintf("line %d: %.40q is not one of the variables, which are %s", s.line, name, variableNames))
		}
	}
	if !setsAny && len(typos) > 0 {
		return errors.New(typos[0])
	}
	if !setsAny {
		t.warn("%s sets none of the variables, which are %s", Stylesheet, variableNames)
	}
	for _, typo := range typos {
		t.warn("%s: %s", Stylesheet, typo)
	}
	return nil
}

// readPageColours finds the colours for the manifest and the browser's bars, which cannot use variables.
func (t *Theme) readPageColours(statements []statement) {
	values := map[string]string{}
	for _, s := range statements {
		if s.within != nil && s.within.depth == 1 && rootSelector.MatchString(s.within.text) && !strings.Contains(s.within.text, "[") {
			name, value := s.declaration()
			values[name] = value
		}
	}
	resolve := func(value string) string {
		if use := variableUse.FindStringSubmatch(value); use != nil && strings.HasPrefix(value, "var(") {
			return cmp.Or(values[use[1]], value)
		}
		return value
	}

	both := resolve(values["--page"])
	light, dark := cmp.Or(both, values["--page-light"]), cmp.Or(both, values["--page-dark"])
	if pair := lightDark.FindStringSubmatch(both); pair != nil {
		light, dark = pair[1], pair[2]
	} else if both != "" && (values["--ink"] == "" || values["--surface"] == "") {
		t.warn("%s: --page is one colour for light and dark, so text may be unreadable unless --ink and --surface are too; did you mean --page-light?", Stylesheet)
	}
	t.LightPage, t.DarkPage = resolve(light), resolve(dark)
	if strings.Contains(t.LightPage+t.DarkPage, "var(") {
		t.LightPage, t.DarkPage = "", ""
		t.warn("%s: the page's colour is mixed from variables, so an installed app opens on the built-in colour", Stylesheet)
	}
}
