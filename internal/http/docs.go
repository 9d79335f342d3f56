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
	r.GET(docsPath, echo.WrapHandler(swaggerUI))
	r.GET(docsPath+"/:file", func(c echo.Context) error {
		file, err := findFile(static.FS, c.Param("file"), c.Param("file")+".gz") // most are kept compressed
		if err != nil {
			return err
		}
		return r.sendFile(c, swaggerUI, file)
	})
}

var swaggerUI = v5emb.NewHandlerWithConfig(swgui.Config{
	Title:       "Fivesix API",
	SwaggerJSON: specPath,
	BasePath:    docsPath,
	SettingsUI:  map[string]string{"tryItOutEnabled": "true", "defaultModelsExpandDepth": "1"},
})

func spec(c echo.Context) error { return c.Blob(http.StatusOK, "application/yaml", api.Spec) }
