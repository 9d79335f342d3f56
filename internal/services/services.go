// Package services builds every feature's service on one store. The server and
// the tests both start here, so that they run the same wiring.
package services

import (
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	"fivesix/internal/groups"
	"fivesix/internal/hints"
	"fivesix/internal/idtoken"
	"fivesix/internal/lists"
	"fivesix/internal/moderation"
	"fivesix/internal/names"
	"fivesix/internal/play"
	"fivesix/internal/players"
	"fivesix/internal/puzzles"
	"fivesix/internal/races"
	"fivesix/internal/schedule"
	"fivesix/internal/statistics"
	"fivesix/internal/store"
	"fivesix/internal/wordreports"
)

// Config is what the services are built from.
type Config struct {
	Store     store.Backend
	Catalog   catalog.Catalog
	Lifetimes expiry.Lifetimes
	Provider  *idtoken.Provider // nil if there is none
	Clock     calendar.Clock
	Races     races.Config
}

// Set has one service for each feature.
type Set struct {
	Catalog     catalog.Catalog
	Clock       calendar.Clock
	Health      store.Health
	Expiry      *expiry.Service
	Players     *players.Service
	Moderation  *moderation.Service
	Statistics  *statistics.Service
	Races       *races.Service
	Play        *play.Service
	Puzzles     *puzzles.Service
	Groups      *groups.Service
	Schedule    *schedule.Service
	Hints       *hints.Service
	Library     *lists.Library
	Lists       *lists.Service
	WordReports *wordreports.Service
}

// New builds the services, each from those before it. The stored lists and edits are read at Library.Refresh.
func New(c Config) Set {
	c.Catalog.Names = names.NewPolicy()
	library := lists.NewLibrary(c.Store, c.Catalog.Languages, c.Catalog.Names, c.Catalog.NoPlayerLists, c.Clock)
	c.Catalog.Library = library
	s := Set{Catalog: c.Catalog, Clock: c.Clock, Health: c.Store, Library: library}
	s.Expiry = expiry.New(c.Store, c.Lifetimes, c.Clock)
	s.Players = players.New(c.Store, s.Expiry, c.Catalog.Names, c.Provider, c.Clock)
	s.Moderation = moderation.New(c.Store, c.Catalog.Names, c.Clock)
	s.Statistics = statistics.New(c.Store, c.Catalog, library.VoidDays, c.Clock)
	s.Races = races.New(c.Store, c.Catalog, s.Expiry, c.Clock, c.Races)
	s.Lists = lists.New(c.Store, library, c.Catalog, s.Expiry, c.Clock)
	s.WordReports = wordreports.New(c.Store, c.Catalog, c.Clock)
	s.Play = play.New(c.Store, s.Races, s.WordReports, c.Catalog, s.Expiry, c.Clock)
	s.Puzzles = puzzles.New(c.Store, s.Play, c.Catalog, s.Expiry, c.Clock)
	s.Groups = groups.New(c.Store, c.Catalog, s.Expiry, c.Clock)
	s.Schedule = schedule.New(c.Store, s.Puzzles, library, c.Catalog, c.Clock)
	s.Hints = hints.New(s.Play)
	return s
}
