package http

import (
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"fivesix/web/messages"
)

//go:embed notfound.html
var notFoundSource string

var notFoundTemplate = template.Must(template.New("not found").Parse(notFoundSource))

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
	text := readersText(c.Request())
	play := strings.ReplaceAll(text.NotFound.Play, "{site}", p.site.Name)
	return notFoundTemplate.Execute(w, map[string]any{"Language": text.Language, "Text": text.NotFound, "Name": p.site.Name, "Play": play, "Home": p.home(c)})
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

// readersText ignores the weights in Accept-Language, because browsers list the best first.
func readersText(request *http.Request) messages.Text {
	var languages []string
	for choice := range strings.SplitSeq(request.Header.Get("Accept-Language"), ",") {
		tag, _, _ := strings.Cut(strings.TrimSpace(choice), ";")
		languages = append(languages, tag)
	}
	return messages.For(languages...)
}
