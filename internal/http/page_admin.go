package http

import (
	"io/fs"
	"net/http"

	"github.com/labstack/echo/v4"
)

// bindAdminPage serves the editor's page. The page holds nothing private, and asks for the key itself.
func bindAdminPage(r *router, files fs.FS, site Site) {
	page, err := loadDocument(files, "admin.html", site)
	if err != nil || !r.hasOperator {
		return
	}
	r.GET("/admin", func(c echo.Context) error {
		// The page's URLs are relative, and would break under /admin/. The redirect is relative too, to keep a
		// proxy's path prefix.
		if hadFinalSlash(c) {
			return c.Redirect(http.StatusFound, "../admin")
		}
		html, err := page.render(nil)
		if err != nil {
			return err
		}
		return sendPage(c, html, neverFramed)
	})
}
