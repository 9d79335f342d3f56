package http

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"html/template"
	"io/fs"
	"strings"
)

// Site is what the page, its manifest and link previews say of the site. Any of it may be left empty.
type Site struct {
	Name        string // by default, the one in the built manifest
	Description string // likewise
	URL         string // the page's public address; by default, the one that each request asked for
}

const manifestFile = "manifest.webmanifest"

// headTemplate replaces what index.html has between its two site comments.
var headTemplate = template.Must(template.New("head").Parse(headSource))

//go:embed page_head.html
var headSource string

// sitePage is the built page and its manifest, made ready for one site.
type sitePage struct {
	site          Site
	before, after string // the rest of index.html
	manifest      []byte
}

// loadPage fails if the front end was not built.
func loadPage(files fs.FS, site Site) (sitePage, error) {
	html, err := fs.ReadFile(files, "index.html")
	if err != nil {
		return sitePage{}, err
	}
	before, rest, _ := strings.Cut(string(html), "<!-- site -->")
	_, after, found := strings.Cut(rest, "<!-- /site -->")
	if !found {
		return sitePage{}, errors.New("index.html has no place for the site's tags")
	}

	built, err := fs.ReadFile(files, manifestFile)
	if err != nil {
		return sitePage{}, err
	}
	var fields map[string]any
	if err := json.Unmarshal(built, &fields); err != nil {
		return sitePage{}, err
	}
	name, _ := fields["name"].(string)
	description, _ := fields["description"].(string)
	site.Name = cmp.Or(site.Name, name)
	site.Description = cmp.Or(site.Description, description)
	site.URL = strings.TrimSuffix(site.URL, "/")
	fields["name"], fields["description"] = site.Name, site.Description
	manifest, err := json.Marshal(fields)
	return sitePage{site: site, before: before, after: after, manifest: manifest}, err
}

func (p sitePage) render(site Site, link preview) ([]byte, error) {
	var html bytes.Buffer
	html.WriteString(p.before)
	err := headTemplate.Execute(&html, map[string]any{"Site": site, "Preview": link})
	html.WriteString(p.after)
	return html.Bytes(), err
}
