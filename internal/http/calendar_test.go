package http

import "testing"

func TestTheCalendarShowsTheCallersGames(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		s.setClock("2030-06-12T12:00:00Z")
		ada.win(ada.begin(s.daily("date=2030-06-12")), 3)
		s.setClock("2030-06-15T11:00:00Z") // when three dates are open
		ada.resign(ada.begin(s.daily("date=2030-06-11")))
		ada.miss(ada.begin(s.daily("date=2030-06-15")), 2)
		ada.win(ada.begin(s.daily("date=2030-06-14&language=es")), 1)

		const week = "GET /puzzles/dailies?from=2030-06-11&to=2030-06-18"
		ada.ask(week, "").
			wantEach("dailies", "date", "2030-06-11", "2030-06-12", "2030-06-13", "2030-06-14", "2030-06-15", "2030-06-16").
			wantEach("dailies", "number", 1988., 1989., 1990., 1991., 1992., 1993.).
			wantEach("dailies", "status", "game_over", "win", nil, nil, "incomplete", nil).
			wantEach("dailies", "attempts", 0., 3., 0., 0., 2., 0.).
			wantEach("dailies", "counts_for_streak", false, true, false, true, true, true)
		ada.ask(week+"&language=ES", "").wantEach("dailies", "status", nil, nil, nil, "win", nil, nil)
		s.call(week, "").wantEach("dailies", "status", nil, nil, nil, nil, nil, nil).
			wantEach("dailies", "counts_for_streak", false, false, false, true, true, true)

		if dates := ada.ask("GET /puzzles/dailies?from=2029-05-20&to=2030-06-23", "").each("dailies", "date"); len(dates) != 368 || dates[0] != "2029-06-14" {
			s.Errorf("400 days gave %d dates from %v", len(dates), dates[0])
		}
		ada.ask("GET /puzzles/dailies?from=0001-01-01&to=0001-01-01", "").want(200, `{"dailies":[]}`)
		if draws, err := s.config.Store.Draws(s.Context(), "en"); len(draws) != 3 {
			s.Errorf("three dates were played, and %d words drawn: %v", len(draws), err)
		}
	})
}

func TestTheCalendarNamesABadParameter(t *testing.T) {
	s := newSite(t, Config{})
	for query, field := range map[string]string{
		"to=2030-06-15": "from", "from=2030-06-15": "to", "from=2030-02-30&to=2030-06-15": "from", "from=2030-06-15&to=2030-06-14": "to",
		"from=2029-05-20&to=2030-06-24": "to", "from=2030-06-15&to=2030-06-15&language=xx": "language", "date=2030-06-15": "date",
	} {
		s.call("GET /puzzles/dailies?"+query, "").invalid(field)
	}
}
