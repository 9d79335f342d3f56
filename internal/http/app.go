package http

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"sync"

	"github.com/labstack/echo/v4"
)

const contentPolicy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

//go:embed noapp.html
var noAppPage []byte

// acceptsGzip matches an Accept-Encoding that has gzip at a quality above 0.
var acceptsGzip = regexp.MustCompile(`\bgzip\s*(,|$|;\s*q=[0.]*[1-9])`)

// app serves the built front end.
type app struct {
	files   fs.FS
	gzipped sync.Map // by name, made at the first request and not at start-up
}

func (a *app) read(name string) (content []byte, found bool) {
	if a.files == nil {
		return nil, false
	}
	content, err := fs.ReadFile(a.files, name)
	return content, err == nil
}

func (a *app) page(c echo.Context) error {
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, contentPolicy)
	header.Set(echo.HeaderReferrerPolicy, "no-referrer") // the page's address may hold a game's id
	header.Set(echo.HeaderCacheControl, "no-cache")
	if page, built := a.read("index.html"); built {
		return c.HTMLBlob(http.StatusOK, page)
	}
	return c.HTMLBlob(http.StatusOK, noAppPage)
}

// asset serves a file whose name holds its hash, and so never changes.
func (a *app) asset(c echo.Context) error {
	name := "assets/" + c.Param("file")
	content, found := a.read(name)
	if !found {
		return echo.ErrNotFound
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	header.Set(echo.HeaderXContentTypeOptions, "nosniff")
	header.Add(echo.HeaderVary, echo.HeaderAcceptEncoding)
	if acceptsGzip.MatchString(c.Request().Header.Get(echo.HeaderAcceptEncoding)) {
		header.Set(echo.HeaderContentEncoding, "gzip")
		content = a.gzip(name, content)
	}
	return c.Blob(http.StatusOK, mime.TypeByExtension(path.Ext(name)), content)
}

func (a *app) gzip(name string, content []byte) []byte {
	if known, ok := a.gzipped.Load(name); ok {
		return known.([]byte)
	}
	// Nothing here can fail: the level is valid, and the output is memory.
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = writer.Write(content)
	_ = writer.Close()
	a.gzipped.Store(name, packed.Bytes())
	return packed.Bytes()
}
