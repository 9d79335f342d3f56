package http

import (
	"bytes"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

const (
	// fileBytesPerRequest turns the rate limit into a pace of about 8 MB a second by
	// default. Loading the page as often as the rate limit allows stays within that.
	fileBytesPerRequest = 80 << 10
	fileBytesAtOnce     = 64 << 20
)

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

// sendFile has a library's file server answer. Compressing or unpacking a large file
// takes milliseconds, so a client's files are paced by their size.
func (r *router) sendFile(c echo.Context, server http.Handler, size int) error {
	if err := r.filePace.wait(c, size); err != nil {
		return err
	}
	// HTTP lets a server answer with the whole file, which is far cheaper than many parts.
	if request := c.Request(); strings.Contains(request.Header.Get(headerRange), ",") {
		request.Header.Del(headerRange)
	}
	server.ServeHTTP(c.Response(), c.Request())
	return nil
}

// sendBytes sends a file that is held in memory. Its name gives its type.
func (r *router) sendBytes(c echo.Context, name string, data []byte) error {
	c.Response().Header().Set(echo.HeaderXContentTypeOptions, "nosniff")
	server := http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		http.ServeContent(w, request, name, time.Time{}, bytes.NewReader(data))
	})
	return r.sendFile(c, compress(server), len(data))
}
