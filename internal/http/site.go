package http

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/catalog"
)

func bindSite(r *router, catalog catalog.Catalog) {
	reply := api.Site{Name: catalog.SiteName(), URL: nullIfZero(r.publicURL), FirstDaily: catalog.Dailies.First().String(), PlayerLists: !catalog.NoPlayerLists}
	r.GET("/site", func(c echo.Context) error { return sendJSON(c, http.StatusOK, reply) })
}

// originOf leaves out a URL's path. It is empty if the URL is.
func originOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return (&url.URL{Scheme: parsed.Scheme, Host: parsed.Host}).String()
}

// setLocation names what a request has made, at the site's public address if it has one.
func (r *router) setLocation(c echo.Context, path string) {
	c.Response().Header().Set(echo.HeaderLocation, r.publicURL+path)
}
