package http

import (
	"embed"
	"io/fs"
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"
)

// bindPage serves the built front end, which is index.html and a folder of assets.
func bindPage(r *router, files fs.FS) {
	if files == nil {
		files = embed.FS{}
	}
	compress, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false)) // fails only on a bad option
	h := pageHandlers{router: r, files: files, server: compress(http.FileServerFS(files))}
	r.GET("/", h.index)
	r.GET("/assets/:file", h.asset)
}

type pageHandlers struct {
	router *router
	files  fs.FS
	server http.Handler
}

const contentPolicy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// noPage stands in for the front end in a program that was built without it.
//
//go:embed nopage.html
var noPage []byte

func (h pageHandlers) index(c echo.Context) error {
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, contentPolicy)
	header.Set(echo.HeaderReferrerPolicy, "no-referrer") // the page's address may hold a game's id
	header.Set(echo.HeaderCacheControl, "no-cache")
	page, err := fs.ReadFile(h.files, "index.html")
	if err != nil {
		page = noPage
	}
	return c.HTMLBlob(http.StatusOK, page)
}

// asset serves a file whose name holds a hash of its content, so that it can be
// cached for ever.
func (h pageHandlers) asset(c echo.Context) error {
	file, err := findFile(h.files, "assets/"+c.Param("file"))
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	header.Set(echo.HeaderXContentTypeOptions, "nosniff")
	return h.router.sendFile(c, h.server, file)
}
