package http

import (
	"cmp"
	"embed"
	"io/fs"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
)

// How long a browser may keep a file without asking again.
const (
	cacheNever   = "no-cache"
	cacheForADay = "public, max-age=86400"
	cacheForEver = "public, max-age=31536000, immutable" // for a file whose name holds a hash of its content
)

// bindPage serves the built front end.
func bindPage(r *router, files fs.FS, site Site, previews previewer) {
	if files == nil {
		files = embed.FS{}
	}
	h := pageHandlers{router: r, files: files, previews: previews}
	r.Renderer = notFoundPage{site}
	r.Pre(noteFinalSlash)
	r.GET("/assets/:file", h.file(cacheForEver))

	var err error
	if h.page, err = loadPage(files, site); err != nil {
		r.GET("/", func(c echo.Context) error { return sendPage(c, noPage, neverFramed) })
		return
	}
	r.GET("/", h.index)
	r.GET("/"+manifestFile, h.manifest)
	r.GET("/images/:file", h.file(cacheForADay))
	r.GET("/"+workerFile, h.worker)
	bindTheme(r, site.Theme)
	bindAdminPage(r, files, h.page.site)
}

const finalSlashKey = "final slash"

// noteFinalSlash runs before the step that takes a final slash off every path. A relative URL depends on that slash.
func noteFinalSlash(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if strings.HasSuffix(c.Request().URL.Path, "/") {
			c.Set(finalSlashKey, true)
		}
		return next(c)
	}
}

func hadFinalSlash(c echo.Context) bool { return c.Get(finalSlashKey) != nil }

type pageHandlers struct {
	router   *router
	files    fs.FS
	page     sitePage
	previews previewer
}

// contentPolicy lets a page load only its own site's files, and be framed only by these origins.
func contentPolicy(frameAncestors []string) string {
	return "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors " + cmp.Or(strings.Join(frameAncestors, " "), "'none'")
}

var neverFramed = contentPolicy(nil)

// noPage stands in for the front end in a program that was built without it.
//
//go:embed nopage.html
var noPage []byte

func (h pageHandlers) index(c echo.Context) error {
	site := h.page.site
	if site.URL == "" {
		site.URL = requestOrigin(c)
	}
	link := h.previews.of(site, c.QueryParams())
	link.Picture = pictureOf(site, link.PictureText)
	html, err := h.page.render(&link)
	if err != nil {
		return err
	}
	return sendPage(c, html, contentPolicy(site.FrameAncestors))
}

// requestOrigin is the scheme and host that the client used. Forging them affects only that client's
// own response, so forwarded headers need no trust check.
func requestOrigin(c echo.Context) string {
	if c.Scheme() == "https" {
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}

func sendPage(c echo.Context, html []byte, policy string) error {
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, policy)
	header.Set(echo.HeaderReferrerPolicy, "no-referrer") // the page's address may hold a game's id
	header.Set(echo.HeaderCacheControl, cacheNever)
	return c.HTMLBlob(http.StatusOK, html)
}

func (h pageHandlers) manifest(c echo.Context) error {
	c.Response().Header().Set(echo.HeaderCacheControl, cacheNever)
	return c.Blob(http.StatusOK, "application/manifest+json", h.page.manifest)
}

// worker is never cached, because a browser learns of a new release, name or theme by a change in it.
func (h pageHandlers) worker(c echo.Context) error {
	c.Response().Header().Set(echo.HeaderCacheControl, cacheNever)
	return h.router.sendBytes(c, workerFile, h.page.worker)
}

// file serves the file at the request's path, as the build left it.
func (h pageHandlers) file(cacheControl string) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Response().Header().Set(echo.HeaderCacheControl, cacheControl)
		return h.router.sendFile(c, h.files, c.Request().URL.Path[1:])
	}
}
