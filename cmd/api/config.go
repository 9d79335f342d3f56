package main

import (
	"errors"
	"log/slog"

	"github.com/urfave/cli/v3"

	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/connections"
	"fivesix/internal/expiry"
	"fivesix/internal/http"
	"fivesix/internal/idtoken"
)

type config struct {
	addr          string
	store         storeConfig
	metricsAddr   string
	words         string
	languages     []string
	allowVariants bool
	playerLists   bool
	name          string
	dailies       calendar.Series
	oidc          idtoken.Settings
	lifetimes     expiry.Lifetimes
	maxGames      int
	connections   connections.Limits
	logLevel      slog.Level
	http          http.Config
	args          []string // the command's own, after its name
}

func (c *config) flagSpecs() []flagSpec {
	return []flagSpec{
		{"addr", "127.0.0.1:8080", "the `address` to listen on", parseInto(&c.addr, parseAddr)},
		{"store", "", "the `store` that keeps everything: sqlite:PATH, a postgres:// URL, or memory to keep nothing; if none is given, " + defaultFile + " in this folder", parseInto(&c.store, parseStore)},
		{"words", "", "a `folder` of extra word lists, with a subfolder for each language", parseInto(&c.words, parsePath)},
		{"languages", "", "the `codes` on offer, separated by commas, with the default first; all if none is given", parseInto(&c.languages, listOf(parseName))},
		{"allow-variants", switchOff, "lets callers ask for other than five letters and six attempts", parseInto(&c.allowVariants, parseBool)},
		{"player-lists", switchOn, "lets players make word lists; --player-lists=false turns them off", parseInto(&c.playerLists, parseBool)},
		{"name", catalog.DefaultName, "the site's `name`, in the page, link previews and shares", parseInto(&c.name, parseSiteName)},
		{"public-url", "", "the site's `address`, which may have a path that a proxy strips", parseInto(&c.http.Site.URL, parsePublicURL)},
		{"first-daily", "2025-01-01", "the `date` of daily number 1, before which none can be played", parseInto(&c.dailies, parseFirstDaily)},
		{"theme", "", "a `folder` with any of theme.css, logo.svg, icon.png and preview.png", parseInto(&c.http.Site.Theme, parseTheme)},
		{"frame-ancestors", "", "`origins` that may embed the page, separated by commas", parseInto(&c.http.Site.FrameAncestors, listOf(parseFrameAncestor))},
		{"operator-key", "", "a `secret` of 32 characters or more that opens /admin and acts for players, or two with a comma between", parseInto(&c.http.OperatorKeys, parseOperatorKeys)},
		{"oidc-issuer", "", "the `address` of the OpenID Connect provider whose ID tokens sign players in", parseInto(&c.oidc.Issuer, parseIssuer)},
		{"oidc-audience", "", "your app's client `ids`, separated by commas, for one of which an ID token must have been issued", parseInto(&c.oidc.Audiences, listOf(parseAudience))},
		{"rate-limit", "100", "`requests` a second for each player, and for an address's anonymous callers; a tenth of that for creating; 0 is off", parseInto(&c.http.RateLimit, parseRate)},
		{"max-connections", "8192", "the most `connections` that are open at once; 0 is as many as the process can open", parseInto(&c.connections.Total, parseLimit)},
		{"max-client-connections", "2048", "the most `connections` that one client has open, unless it is a trusted proxy; 0 is off", parseInto(&c.connections.PerClient, parseLimit)},
		{"trusted-proxies", "", "`networks` whose X-Forwarded-For is believed, separated by commas", parseInto(&c.http.TrustedProxies, listOf(parseNetwork))},
		{"cors-origins", "*", "`origins` that may call from a browser, separated by commas", parseInto(&c.http.CORSOrigins, listOf(parseOrigin))},
		{"game-ttl", "24h", "the `time` for which a game with no owner, or an unfinished practice game, is kept", parseInto(&c.lifetimes.Game, parseTTL)},
		{"unused-ttl", "720h", "the `time` for which a player or challenge that was never used is kept, or --game-ttl if that is longer", parseInto(&c.lifetimes.Unused, parseTTL)},
		{"player-ttl", "17520h", "the `time` for which a player who has stopped playing, or an idle challenge, is kept", parseInto(&c.lifetimes.Player, parseTTL)},
		{"max-games", "250000", "the most `games` with no player that are held in memory; any more go to the database", parseInto(&c.maxGames, parseCount)},
		{"metrics-addr", "", "a second `address` to listen on, for Prometheus", parseInto(&c.metricsAddr, parseOptionalAddr)},
		{"log-level", "info", "the least `level` that is logged: debug, info, warn or error", parseInto(&c.logLevel, parseLevel)},
	}
}

func readConfig(cmd *cli.Command) (c config, err error) {
	c.args = cmd.Args().Slice()
	err = parseFlags(cmd, c.flagSpecs())
	if err == nil && (c.oidc.Issuer == "") != (len(c.oidc.Audiences) == 0) {
		err = errors.New("--oidc-issuer and --oidc-audience each need the other")
	}
	return c, err
}

// defaultConfig takes no flag and no variable.
func defaultConfig() (c config, err error) {
	for _, s := range c.flagSpecs() {
		err = errors.Join(err, s.parse(s.defaultValue))
	}
	return c, err
}
