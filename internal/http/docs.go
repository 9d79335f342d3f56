package http

import (
	"io/fs"
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/swaggest/swgui"
	"github.com/swaggest/swgui/v5/static"
	"github.com/swaggest/swgui/v5emb"

	"fivesix/api"
)

const (
	specPath = "/openapi.yaml"
	docsPath = "/docs"
)

var docsPage = echo.WrapHandler(v5emb.NewHandlerWithConfig(swgui.Config{
	Title:       "Fivesix API",
	SwaggerJSON: specPath,
	BasePath:    docsPath,
	SettingsUI:  map[string]string{"tryItOutEnabled": "true", "defaultModelsExpandDepth": "1"},
}))

func spec(c echo.Context) error { return c.Blob(http.StatusOK, "application/yaml", api.Spec) }

// docsFile looks before it serves, so that a missing file gets our own 404.
func docsFile(c echo.Context) error {
	for _, suffix := range []string{".gz", ""} {
		if info, err := fs.Stat(static.FS, c.Param("file")+suffix); err == nil && !info.IsDir() {
			return docsPage(c)
		}
	}
	return echo.ErrNotFound
}
