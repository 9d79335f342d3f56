package http

import (
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
)

//go:embed notfound.html
var notFoundSource string

var notFoundTemplate = template.Must(template.New("not found").Parse(notFoundSource))

var notFoundTexts = map[string]struct{ Title, Advice, Play string }{
	"en": {"Page not found", "The address may be mistyped or incomplete.", "Play"},
	"es": {"Página no encontrada", "Puede que la dirección esté mal escrita o incompleta.", "Jugar a"},
	"fr": {"Page introuvable", "L’adresse est peut-être erronée ou incomplète.", "Jouer à"},
}

// isBrowsing is stricter than isNavigation, as it has no route to go by. Java's HTTP client asks for
// HTML by default, but only a browser asks for XHTML too.
func isBrowsing(request *http.Request) bool {
	isRead := request.Method == http.MethodGet || request.Method == http.MethodHead
	return isRead && strings.Contains(request.Header.Get(echo.HeaderAccept), "application/xhtml+xml")
}

func sendNotFoundPage(c echo.Context) error {
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, "default-src 'none'; style-src 'unsafe-inline'")
	header.Set(echo.HeaderCacheControl, "no-store")
	return c.Render(http.StatusNotFound, notFoundTemplate.Name(), nil)
}

// notFoundPage is the router's renderer, which is how an error's reply comes to know the site.
type notFoundPage struct{ site Site }

// Render implements echo.Renderer.
func (p notFoundPage) Render(w io.Writer, _ string, _ any, c echo.Context) error {
	language := readersLanguage(c.Request())
	return notFoundTemplate.Execute(w, map[string]any{"Language": language, "Text": notFoundTexts[language], "Name": p.site.Name, "Home": p.home(c)})
}

// home is the game's address. Without a public one it is relative, to keep a proxy's path prefix.
func (p notFoundPage) home(c echo.Context) string {
	if p.site.URL != "" {
		return strings.TrimSuffix(p.site.URL, "/") + "/"
	}
	depth := strings.Count(strings.TrimPrefix(c.Request().URL.EscapedPath(), "/"), "/")
	if hadFinalSlash(c) {
		depth++
	}
	return cmp.Or(strings.Repeat("../", depth), "./")
}

// readersLanguage ignores the weights in Accept-Language, because browsers list the best first.
func readersLanguage(request *http.Request) string {
	for choice := range strings.SplitSeq(request.Header.Get("Accept-Language"), ",") {
		tag, _, _ := strings.Cut(strings.TrimSpace(choice), ";")
		base, _, _ := strings.Cut(strings.ToLower(tag), "-")
		if _, found := notFoundTexts[base]; found {
			return base
		}
	}
	return "en"
}
