package http

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"strings"

	"fivesix/internal/theme"
)

// Site is the operator's branding for the page, its manifest and link previews. Every field is optional.
type Site struct {
	Name           string // the server takes it from the catalog
	Description    string // by default, the one in the built manifest
	URL            string // the page's public address; by default, the one that each request asked for
	Theme          theme.Theme
	FrameAncestors []string // the origins that may embed the game
	Ephemeral      bool     // the store is lost at a restart, which the page then says
	NoPlayerLists  bool     // the server takes it from the catalog
}

const (
	manifestFile = "manifest.webmanifest"
	workerFile   = "sw.js"
)

// headTemplate replaces what a built page has between its two site comments.
var headTemplate = template.Must(template.New("head").Parse(headSource))

//go:embed page_head.html
var headSource string

// document is a built HTML file, made ready for one site.
type document struct {
	site          Site
	before, after string // what stands around the site's tags
}

func loadDocument(files fs.FS, name string, site Site) (document, error) {
	html, err := fs.ReadFile(files, name)
	if err != nil {
		return document{}, err
	}
	before, rest, _ := strings.Cut(string(html), "<!-- site -->")
	_, after, found := strings.Cut(rest, "<!-- /site -->")
	if !found {
		return document{}, fmt.Errorf("%s has no place for the site's tags", name)
	}
	return document{site: site, before: before, after: linkTheme(after, site.Theme)}, nil
}

// render leaves out the card if there is no link.
func (d document) render(link *preview) ([]byte, error) {
	var html bytes.Buffer
	html.WriteString(d.before)
	err := headTemplate.Execute(&html, map[string]any{"Site": d.site, "Logo": logoOf(d.site.Theme), "Preview": link})
	html.WriteString(d.after)
	return html.Bytes(), err
}

// sitePage is the game's page, with the manifest and the service worker that install it.
type sitePage struct {
	document
	manifest, worker []byte
}

// loadPage fails if the front end was not built.
func loadPage(files fs.FS, site Site) (page sitePage, _ error) {
	built, err := fs.ReadFile(files, manifestFile)
	if err != nil {
		return sitePage{}, err
	}
	var fields map[string]any
	if err := json.Unmarshal(built, &fields); err != nil {
		return sitePage{}, err
	}
	description, _ := fields["description"].(string)
	site.Description = cmp.Or(site.Description, description)
	site.URL = strings.TrimSuffix(site.URL, "/")
	fields["name"], fields["description"] = site.Name, site.Description
	themeManifest(fields, site.Theme)
	if page.manifest, err = json.Marshal(fields); err != nil {
		return sitePage{}, err
	}

	if page.document, err = loadDocument(files, "index.html", site); err != nil {
		return sitePage{}, err
	}
	page.worker, err = loadWorker(files, site)
	return page, err
}

// loadWorker tells the service worker which theme files to precache. The revision hashes every setting
// that appears in the cached page, so that changing one invalidates it.
func loadWorker(files fs.FS, site Site) ([]byte, error) {
	script, err := fs.ReadFile(files, workerFile)
	if err != nil {
		return nil, err
	}
	revision := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %t %t", site.Name, site.URL, site.FrameAncestors, site.Theme.Version, site.Ephemeral, site.NoPlayerLists))
	settings, err := json.Marshal(map[string]any{"revision": fmt.Sprintf("%x", revision[:8]), "files": precachePaths(site.Theme)})
	return fmt.Appendf(nil, "self.site = %s;\n%s", settings, script), err
}
