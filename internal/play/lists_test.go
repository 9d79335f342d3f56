package play

import (
	"testing"
	"testing/fstest"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/store/memory"
	"fivesix/internal/words"
)

func TestAGameOutlivesItsWordList(t *testing.T) {
	catalog := func(name, answers string) words.Catalog {
		catalog, _, err := words.Catalog{}.With(fstest.MapFS{name + "/answers.txt": {Data: []byte(answers)}}, func(int) bool { return true })
		if err != nil {
			t.Fatal(err)
		}
		return catalog
	}
	for change, edited := range map[string]words.Catalog{
		"the secret is dropped":   catalog("de", "käfig,ößere"),
		"its letters are gone":    catalog("de", "käfig"),
		"its length is gone":      catalog("de", "größer"),
		"the language is no more": catalog("it", "pasta"),
	} {
		ctx, service := t.Context(), &Service{Store: memory.New(1), Languages: catalog("de", "größe,käfig"), GameTTL: time.Hour, Clock: time.Now}
		game, _ := service.NewGame(ctx, Player{}, Options{Language: new("de"), Secret: new("größe")})
		if _, err := service.Guess(ctx, Player{}, game.ID, "käfig", "k"); err != nil {
			t.Fatal(err)
		}
		service.Languages = edited
		if retried, err := service.Guess(ctx, Player{}, game.ID, "käfig", "k"); err != nil || len(retried.Rows) != 1 {
			t.Errorf("%s: a retry gave %v", change, err)
		}
		if won, err := service.Guess(ctx, Player{}, game.ID, "Gro\u0308ße", ""); err != nil || won.Status != engine.Win {
			t.Errorf("%s: the secret gave %v", change, err)
		}
	}
}
