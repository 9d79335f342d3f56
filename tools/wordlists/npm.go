package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const fetchTimeout = 2 * time.Minute

// An npmPackage is pinned by its version and by the checksum of its archive.
type npmPackage struct{ name, version, sha256 string }

// archivePath is where npm pack saves the package.
func (p npmPackage) archivePath(cache string) string {
	name := strings.NewReplacer("@", "", "/", "-").Replace(p.name)
	return filepath.Join(cache, name+"-"+p.version+".tgz")
}

func (p npmPackage) fetch(cache string) error {
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), fetchTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, "npm", "pack", "--ignore-scripts", p.name+"@"+p.version)
	cmd.Dir = cache
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("npm pack %s@%s: %w\n%s", p.name, p.version, err, output)
	}
	return nil
}

// file returns one file of the package, fetching the package if it is not cached.
func (p npmPackage) file(cache, name string) ([]byte, error) {
	path := p.archivePath(cache)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := p.fetch(cache); err != nil {
			return nil, err
		}
	}
	archive, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256(archive)); sum != p.sha256 {
		return nil, fmt.Errorf("%s has SHA-256 %s, want %s: delete it to fetch it again", path, sum, p.sha256)
	}
	content, err := extract(archive, "package/"+name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return content, nil
}

func extract(archive []byte, name string) ([]byte, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, err
	}
	files := tar.NewReader(unzipped)
	for {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("no file named %s", name)
		}
		if err != nil {
			return nil, err
		}
		if header.Name == name {
			return io.ReadAll(files)
		}
	}
}
