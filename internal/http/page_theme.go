package http

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"

	"fivesix/internal/theme"
)

// themeFilePolicy keeps an SVG that is opened on its own from running script or loading anything.
const themeFilePolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'none'; sandbox"

// bindTheme serves the operator's files. Their folder is named after their content, so a browser may keep them for ever.
func bindTheme(r *router, look theme.Theme) {
	if len(look.Files) == 0 {
		return
	}
	for _, warning := range look.Warnings {
		r.log.Warn("--theme: " + warning)
	}
	r.GET("/theme/:version/:file", func(c echo.Context) error {
		name := c.Param("file")
		if c.Param("version") != look.Version || !look.Has(name) {
			return echo.ErrNotFound
		}
		c.Response().Header().Set(echo.HeaderCacheControl, cacheForEver)
		c.Response().Header().Set(echo.HeaderContentSecurityPolicy, themeFilePolicy)
		return r.sendBytes(c, name, look.Files[name].Data)
	})
}

// themePath is relative to the page, and is empty if the theme lacks that file.
func themePath(look theme.Theme, name string) string {
	if !look.Has(name) {
		return ""
	}
	return "theme/" + look.Version + "/" + name
}

// logoOf is the picture for the header. Once a theme has a logo or an icon, none of the built-in pictures is shown.
func logoOf(look theme.Theme) string {
	return cmp.Or(themePath(look, theme.Logo), themePath(look, theme.Icon))
}

func precachePaths(look theme.Theme) []string {
	paths := []string{}
	for _, name := range []string{theme.Stylesheet, theme.Logo, theme.Icon} {
		if look.Has(name) {
			paths = append(paths, themePath(look, name))
		}
	}
	return paths
}

func sizeOf(file theme.File) string { return fmt.Sprintf("%dx%d", file.Width, file.Height) }

var builtIcons = regexp.MustCompile(`\s*<link rel="(icon|apple-touch-icon)"[^>]*>`)

// linkTheme puts the theme's links at the end of a page's head, where its stylesheet follows the built one.
func linkTheme(html string, look theme.Theme) string {
	var links strings.Builder
	link := func(attributes, name string) {
		if look.Has(name) {
			fmt.Fprintf(&links, "<link %s href=\"./%s\" />\n", attributes, themePath(look, name))
		}
	}
	link(`rel="stylesheet"`, theme.Stylesheet)
	link(`rel="apple-touch-icon"`, theme.Icon)
	link(`rel="icon" type="image/png" sizes="`+sizeOf(look.Files[theme.Icon])+`"`, theme.Icon)
	// A logo may be a wide wordmark, so a tab shows it only if there is no icon.
	if !look.Has(theme.Icon) {
		link(`rel="icon" type="image/svg+xml" sizes="any"`, theme.Logo)
	}
	if logoOf(look) != "" {
		html = builtIcons.ReplaceAllString(html, "")
	}
	return strings.Replace(html, "</head>", links.String()+"</head>", 1)
}

func themeManifest(fields map[string]any, look theme.Theme) {
	if look.LightPage != "" {
		fields["theme_color"], fields["background_color"] = look.LightPage, look.LightPage
	}
	type icon map[string]string
	if look.Has(theme.Icon) {
		fields["icons"] = []icon{{"src": themePath(look, theme.Icon), "sizes": sizeOf(look.Files[theme.Icon]), "type": "image/png"}}
	} else if look.Has(theme.Logo) {
		fields["icons"] = []icon{{"src": themePath(look, theme.Logo), "sizes": "any", "type": "image/svg+xml"}}
	}
}

// picture is what a link's card shows.
type picture struct {
	URL, Text     string
	Width, Height int
}

// pictureOf takes the words that describe the built-in picture. A site that has
// only a logo gets no picture, because chat apps do not draw SVG.
func pictureOf(site Site, builtText string) picture {
	for _, name := range []string{theme.Preview, theme.Icon} {
		if file, found := site.Theme.Files[name]; found {
			return picture{URL: site.URL + "/" + themePath(site.Theme, name), Text: site.Name, Width: file.Width, Height: file.Height}
		}
	}
	if site.Theme.Has(theme.Logo) {
		return picture{}
	}
	return picture{URL: site.URL + "/images/preview.png", Text: builtText, Width: 1200, Height: 630}
}
