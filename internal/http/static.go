package http

import (
	"bytes"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/ratelimit"
)

const (
	// fileBytesPerRequest converts the rate limit to a byte rate: about 8 MB a second by default.
	fileBytesPerRequest = 80 << 10
	// pageBytesBurst lets a school load the page together. Its files are compressed only
	// once, whereas those of /docs may be unpacked for each request.
	pageBytesBurst = 512 << 20
	docsBytesBurst = 64 << 20
	// fileOverhead is counted for each request, so that small and missing files are bounded too.
	fileOverhead = 8 << 10
	// pageReserve is the part of the burst kept for the assets of pages already sent. A rate-limited page
	// reloads itself, but one whose script is rate-limited stays blank.
	pageReserve = 64 << 20
)

// isFrontendRoute reports whether the route is one that bindPage binds.
func isFrontendRoute(c echo.Context) bool {
	switch c.Path() {
	case "/", "/admin", "/assets/:file", "/images/:file", "/theme/:version/:file", "/" + manifestFile, "/" + workerFile:
		return true
	}
	return false
}

func (r *router) admitFile(c echo.Context) error {
	if isDocument(c) {
		if wait := r.pageThrottle.buckets.Of(r.clientOf(c)).SecondsUntil(time.Now(), pageReserve); wait > 0 {
			return ratelimit.Exceeded{Seconds: wait}
		}
	}
	return r.pageThrottle.wait(c, fileOverhead)
}

// findFile returns the first of the names that is a file. Asking before a file server
// does gives a missing file the same problem reply as any other unknown path.
func findFile(files fs.FS, names ...string) (fs.FileInfo, error) {
	for _, name := range names {
		if info, err := fs.Stat(files, name); err == nil && !info.IsDir() {
			return info, nil
		}
	}
	return nil, echo.ErrNotFound
}

// sendFile sends one of the page's built files.
func (r *router) sendFile(c echo.Context, files fs.FS, name string) error {
	data, err := r.files.read(files, name)
	if err != nil {
		return err
	}
	return r.sendBytes(c, name, data)
}

// sendBytes sends one of the page's files. Its name gives its type, and always stands for the same data.
func (r *router) sendBytes(c echo.Context, name string, data []byte) error {
	request, header := c.Request(), c.Response().Header()
	compressed := isText(name) && acceptsGzip(request.Header) && request.Header[headerRange] == nil
	if compressed {
		data = r.files.gzipped(name, data)
	}
	if err := r.pageThrottle.wait(c, len(data)); err != nil {
		return err
	}
	if compressed {
		header.Set(echo.HeaderContentEncoding, "gzip")
	}
	header.Add(echo.HeaderVary, echo.HeaderAcceptEncoding)
	header.Set(echo.HeaderXContentTypeOptions, "nosniff")
	dropManyRanges(request)
	http.ServeContent(c.Response(), request, name, time.Time{}, bytes.NewReader(data))
	return nil
}

// dropManyRanges has the whole file sent, which HTTP allows and is far cheaper than many parts.
func dropManyRanges(request *http.Request) {
	if strings.Contains(request.Header.Get(headerRange), ",") {
		request.Header.Del(headerRange)
	}
}
