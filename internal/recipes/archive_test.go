//go:build unix

package recipes

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"fivesix/internal/testbin"
)

const root = testbin.Root

var distDir string

func TestMain(m *testing.M) {
	var err error
	if distDir, err = os.MkdirTemp("", "fivesix-recipes-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(distDir)
	m.Run()
}

var buildArchive = sync.OnceValues(func() (string, error) {
	dist := exec.Command("tools/dist.sh", "-o", distDir, "test", runtime.GOOS+"/"+runtime.GOARCH)
	dist.Dir = root
	if output, err := dist.CombinedOutput(); err != nil {
		return "", fmt.Errorf("tools/dist.sh: %w\n%s", err, output)
	}
	return filepath.Join(distDir, fmt.Sprintf("fivesix-test-%s-%s.tar.gz", runtime.GOOS, runtime.GOARCH)), nil
})

// unpack returns a new folder with a release in it.
func unpack(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out building an archive")
	}
	if _, err := os.Stat(filepath.Join(root, "web/dist/index.html")); err != nil {
		t.Fatal("the page is not built: run make app")
	}
	must(t, testbin.DependOn("go.mod", "README.md", "CHANGELOG.md", "NOTICES.md", "api", "cmd", "docs", "internal", "licenses", "tools", "web/dist"))
	archive, err := buildArchive()
	must(t, err)
	folder := t.TempDir()
	if output, err := exec.Command("tar", "-xzf", archive, "-C", folder, "--strip-components", "1").CombinedOutput(); err != nil {
		t.Fatalf("tar: %v\n%s", err, output)
	}
	return folder
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(text)
}

var (
	fencedCode   = regexp.MustCompile("(?s)```.*?```")
	relativeLink = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation  = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestEveryLinkInTheManualLeadsIntoTheArchive(t *testing.T) {
	folder := unpack(t)
	for _, pattern := range []string{"README.md", "CHANGELOG.md", "docs/*.md", "docs/*/*.md"} {
		pages, _ := fs.Glob(os.DirFS(folder), pattern)
		if len(pages) == 0 {
			t.Errorf("the archive has no %s", pattern)
		}
		for _, page := range pages {
			prose := fencedCode.ReplaceAllString(read(t, folder, page), "")
			for _, link := range relativeLink.FindAllStringSubmatch(prose, -1) {
				target, anchor := page, link[2]
				if link[1] != "" {
					target = filepath.Join(filepath.Dir(page), link[1])
				}
				if _, err := fs.Stat(os.DirFS(folder), target); err != nil {
					t.Errorf("%s links to %s, which the archive lacks", page, target)
				} else if anchor != "" && !slices.Contains(anchors(read(t, folder, target)), anchor) {
					t.Errorf("%s links to #%s, which is no heading of %s", page, anchor, target)
				}
			}
		}
	}
}

// anchors are the names that Markdown viewers give to a page's headings.
func anchors(page string) (names []string) {
	for _, match := range heading.FindAllStringSubmatch(fencedCode.ReplaceAllString(page, ""), -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}
