package theme

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzThemeFile reads one text as a stylesheet and as a logo.
func FuzzThemeFile(f *testing.F) {
	for _, seed := range []string{
		aLogo, aColour, " {", `<!DOCTYPE svg [<!ENTITY ns "x">]><svg xmlns="&ns;"><image href="a.png"/></svg>`,
		`@import "a.css"; @media (width > 1px) { a { background: url(logo.svg) } }`,
		":root {\n--own: #fff; --page: light-dark(var(--own), rgb(0 0 0)) !important; /* a note */ }",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var theme Theme
		err := checkStylesheet(&theme, &File{Data: []byte(text)})
		if err != nil && utf8.ValidString(text) && !strings.Contains(text, "\x00") {
			var line int
			if _, _ = fmt.Sscanf(err.Error(), "line %d:", &line); line < 1 || line > strings.Count(text, "\n")+1 || len(err.Error()) > 1000 {
				t.Errorf("%q gave an error that is long, or names none of its lines: %v", text, err)
			}
		}
		if checkLogo(&theme, &File{Data: []byte(text)}) == nil && !strings.Contains(text, "svg") {
			t.Errorf("%q was taken for a picture", text)
		}
	})
}
