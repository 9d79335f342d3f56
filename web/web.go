// Package web holds the built front end, for the server to serve.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var files embed.FS

// Page is what `npm run build` wrote before the program was compiled. If it
// was never run, there is no index.html.
func Page() fs.FS {
	page, _ := fs.Sub(files, "dist") // fails only on a malformed name
	return page
}
