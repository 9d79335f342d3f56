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
	"fivesix/internal/moderation"
	"fivesix/internal/play"
	"fivesix/internal/players"
	"fivesix/internal/puzzles"
	"fivesix/internal/races"
	"fivesix/internal/schedule"
	"fivesix/internal/statistics"
	"fivesix/internal/store"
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
	Catalog    catalog.Catalog
	Clock      calendar.Clock
	Health     store.Health
	Expiry     *expiry.Service
	Players    *players.Service
	Moderation *moderation.Service
	Statistics *statistics.Service
	Races      *races.Service
	Play       *play.Service
	Puzzles    *puzzles.Service
	Groups     *groups.Service
	Schedule   *schedule.Service
	Hints      *hints.Service
}

// New builds the services, each from those before it.
func New(c Config) Set {
	s := Set{Catalog: c.Catalog, Clock: c.Clock, Health: c.Store}
	s.Expiry = expiry.New(c.Store, c.Lifetimes, c.Clock)
	s.Players = players.New(c.Store, s.Expiry, c.Provider, c.Clock)
	s.Moderation = moderation.New(c.Store, c.Clock)
	s.Statistics = statistics.New(c.Store, c.Catalog, c.Clock)
	s.Races = races.New(c.Store, c.Catalog, s.Expiry, c.Clock, c.Races)
	s.Play = play.New(c.Store, s.Races, c.Catalog, s.Expiry, c.Clock)
	s.Puzzles = puzzles.New(c.Store, s.Play, c.Catalog, s.Expiry, c.Clock)
	s.Groups = groups.New(c.Store, c.Catalog, s.Expiry, c.Clock)
	s.Schedule = schedule.New(c.Store, s.Puzzles, c.Catalog, c.Clock)
	s.Hints = hints.New(s.Play, c.Catalog.Languages)
	return s
}
