package http

import (
	"bytes"
	_ "embed"
	"html/template"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
)

//go:embed busy.html
var busySource string

var busyTemplate = template.Must(template.New("busy").Parse(busySource))

// isDocument reports whether the route is one that people open in a browser.
func isDocument(c echo.Context) bool {
	return c.Path() == "/" || c.Path() == "/admin" || c.Path() == docsPath
}

// isNavigation goes by Accept, because browsers send Sec-Fetch-Mode only over HTTPS. Some
// API clients ask for HTML too, so the route must also be a document's.
func isNavigation(c echo.Context) bool {
	return isDocument(c) && strings.Contains(c.Request().Header.Get(echo.HeaderAccept), echo.MIMETextHTML)
}

// sendBusyPage refuses a navigation with a page that loads again by itself. The wait varies,
// so that a crowd does not come back at once.
func sendBusyPage(c echo.Context, retryAfter int) error {
	const spreadSeconds = 5
	header := c.Response().Header()
	header.Set("Refresh", strconv.Itoa(retryAfter+rand.IntN(spreadSeconds)))
	header.Set(echo.HeaderCacheControl, "no-store")
	var page bytes.Buffer
	if err := busyTemplate.Execute(&page, readersText(c.Request())); err != nil {
		return err
	}
	return c.HTMLBlob(http.StatusTooManyRequests, page.Bytes())
}
