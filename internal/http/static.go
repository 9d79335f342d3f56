package http

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
)

const (
	smallestCompressed = 1024 // below this, gzip saves less than a packet
	mostRanges         = 8
)

// staticFiles are a folder's files by name. Each is compressed or unpacked once, at
// its first use, as that takes milliseconds.
type staticFiles map[string]func() (staticFile, error)

type staticFile struct {
	name           string
	plain, gzipped []byte
	checksum       uint32
}

// staticFilesIn lists the files that match. It takes NAME.gz as the compressed form of NAME.
func staticFilesIn(files fs.FS, pattern string) staticFiles {
	paths, _ := fs.Glob(files, pattern) // fails only on a malformed pattern
	static := staticFiles{}
	for _, path := range paths {
		static[strings.TrimSuffix(path, ".gz")] = sync.OnceValues(func() (staticFile, error) { return readStaticFile(files, path) })
	}
	return static
}

func readStaticFile(files fs.FS, path string) (file staticFile, err error) {
	content, err := fs.ReadFile(files, path)
	if err != nil {
		return file, err
	}
	name, isGzipped := strings.CutSuffix(path, ".gz")
	file = staticFile{name: name, plain: content, checksum: crc32.ChecksumIEEE(content)}
	if isGzipped {
		file.gzipped = content
		file.plain, err = decompress(content)
	} else if len(content) >= smallestCompressed {
		file.gzipped, err = compress(content)
	}
	return file, err
}

func compress(plain []byte) ([]byte, error) {
	var gzipped bytes.Buffer
	writer := gzip.NewWriter(&gzipped)
	_, _ = writer.Write(plain) // Close reports any error
	err := writer.Close()
	return gzipped.Bytes(), err
}

func decompress(gzipped []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(gzipped))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

func (s staticFiles) find(name string) (staticFile, error) {
	read, exists := s[name]
	if !exists {
		return staticFile{}, echo.ErrNotFound
	}
	return read()
}

func (f staticFile) send(c echo.Context) error {
	request, header := c.Request(), c.Response().Header()
	// HTTP lets a server answer with the whole file, which is far cheaper than thousands of parts.
	if strings.Count(request.Header.Get(headerRange), ",") >= mostRanges {
		request.Header.Del(headerRange)
	}
	content, form := f.plain, "plain"
	if f.gzipped != nil && request.Header[headerRange] == nil && acceptsGzip(request.Header.Get(echo.HeaderAcceptEncoding)) {
		content, form = f.gzipped, "gzip"
		header.Set(echo.HeaderContentEncoding, "gzip")
	}
	header.Add(echo.HeaderVary, echo.HeaderAcceptEncoding)
	header.Set(headerETag, fmt.Sprintf(`"%08x-%s"`, f.checksum, form))
	http.ServeContent(c.Response(), request, f.name, time.Time{}, bytes.NewReader(content))
	return nil
}

var zeroWeight = regexp.MustCompile(`^\s*;\s*q=0\.?0*\s*(,|$)`)

func acceptsGzip(codings string) bool {
	_, after, isListed := strings.Cut(strings.ToLower(codings), "gzip")
	return isListed && !zeroWeight.MatchString(after)
}
