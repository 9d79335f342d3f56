package http

import (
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

func bindDocs(r *router) {
	r.GET(specPath, spec)
	r.GET(docsPath, docsPage)
	r.GET(docsPath+"/:file", docsFile)
}

var docsPage = echo.WrapHandler(v5emb.NewHandlerWithConfig(swgui.Config{
	Title:       "Fivesix API",
	SwaggerJSON: specPath,
	BasePath:    docsPath,
	SettingsUI:  map[string]string{"tryItOutEnabled": "true", "defaultModelsExpandDepth": "1"},
}))

func spec(c echo.Context) error { return c.Blob(http.StatusOK, "application/yaml", api.Spec) }

var docsFiles = staticFilesIn(static.FS, "*")

func docsFile(c echo.Context) error {
	file, err := docsFiles.find(c.Param("file"))
	if err != nil {
		return err
	}
	return file.send(c)
}
