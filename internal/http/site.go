package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/internal/offer"
)

func bindSite(r *router, offer offer.Offer) {
	reply := siteReply{Name: offer.SiteName(), URL: nullIfZero(r.publicURL), FirstDaily: offer.Dailies.First().String()}
	r.GET("/site", func(c echo.Context) error { return sendJSON(c, http.StatusOK, reply) })
}

type siteReply struct {
	Name       string  `json:"name"`
	URL        *string `json:"url"`
	FirstDaily string  `json:"first_daily"`
}

// setLocation names what a request has made, at the site's public address if it has one.
func (r *router) setLocation(c echo.Context, path string) {
	c.Response().Header().Set(echo.HeaderLocation, r.publicURL+path)
}
