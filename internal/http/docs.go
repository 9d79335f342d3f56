package http

import (
	"bytes"
	"net/http"
	"net/url"
	"strconv"
	"sync"

	"github.com/labstack/echo/v4"
	"github.com/swaggest/swgui"
	"github.com/swaggest/swgui/v5/static"
	"github.com/swaggest/swgui/v5emb"

	"fivesix/api"
	"fivesix/internal/catalog"
)

const (
	specPath = "/openapi.yaml"
	docsPath = "/docs"
)

func bindDocs(r *router) {
	spec := specOf(r.siteName, r.publicURL)
	r.GET(specPath, func(c echo.Context) error { return c.Blob(http.StatusOK, "application/yaml", spec) })
	asJSON := sync.OnceValues(func() ([]byte, error) { return yamlToJSON(spec) })
	r.GET("/openapi.json", func(c echo.Context) error {
		text, err := asJSON()
		if err != nil {
			return err
		}
		return c.Blob(http.StatusOK, echo.MIMEApplicationJSON, text)
	})

	swaggerUI := newSwaggerUI(r.siteName, r.publicURL)
	r.GET(docsPath, echo.WrapHandler(swaggerUI))
	r.GET(docsPath+"/:file", func(c echo.Context) error {
		file, err := findFile(static.FS, c.Param("file"), c.Param("file")+".gz") // most are kept compressed
		if err != nil {
			return err
		}
		if err := r.docsThrottle.wait(c, int(file.Size())); err != nil {
			return err
		}
		dropManyRanges(c.Request())
		swaggerUI.ServeHTTP(c.Response(), c.Request())
		return nil
	})
}

func newSwaggerUI(name, publicURL string) http.Handler {
	prefix := ""
	if address, err := url.Parse(publicURL); err == nil {
		prefix = address.EscapedPath()
	}
	handler := v5emb.NewHandlerWithConfig(swgui.Config{
		Title:            name + " API",
		SwaggerJSON:      prefix + specPath,
		BasePath:         prefix + docsPath,
		InternalBasePath: docsPath,
		SettingsUI:       map[string]string{"tryItOutEnabled": "true", "defaultModelsExpandDepth": "1"},
	})
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		// A token or the operator's key may be typed into this page.
		w.Header().Set(echo.HeaderContentSecurityPolicy, "frame-ancestors 'none'")
		handler.ServeHTTP(w, request)
	})
}

// specOf gives the spec the site's name and address. It changes only those two lines,
// so the rest stays as it was written. YAML reads every escape that Go's quoting writes.
func specOf(name, publicURL string) []byte {
	spec := api.Spec
	if name != catalog.DefaultName {
		spec = bytes.Replace(spec, []byte("\n  title: "+catalog.DefaultName+"\n"), []byte("\n  title: "+strconv.Quote(name)+"\n"), 1)
	}
	if publicURL != "" {
		spec = bytes.Replace(spec, []byte("\n  - url: /\n"), []byte("\n  - url: "+strconv.Quote(publicURL)+"\n"), 1)
	}
	return spec
}
