package http

import (
	"bytes"
	"io/fs"
	"path"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// fileCache reads and compresses each of the page's files once, when it is first asked for.
// It holds only files that exist, so it is no larger than the page and its theme.
type fileCache struct {
	mu                sync.Mutex
	plain, compressed map[string][]byte
}

func newFileCache() *fileCache {
	return &fileCache{plain: map[string][]byte{}, compressed: map[string][]byte{}}
}

func (f *fileCache) read(files fs.FS, name string) ([]byte, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if data, known := f.plain[name]; known {
		return data, nil
	}
	if _, err := findFile(files, name); err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(files, name)
	if err == nil {
		f.plain[name] = data
	}
	return data, err
}

func (f *fileCache) gzipped(name string, data []byte) []byte {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.compressed[name] == nil {
		var buffer bytes.Buffer
		writer := gzip.NewWriter(&buffer)
		_, _ = writer.Write(data) // writing to memory never fails
		_ = writer.Close()
		f.compressed[name] = buffer.Bytes()
	}
	return f.compressed[name]
}

func isText(name string) bool {
	extension := path.Ext(name)
	return extension == ".js" || extension == ".json" || extension == ".css" || extension == ".svg"
}
