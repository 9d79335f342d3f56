package messages

import (
	"reflect"
	"testing"
)

func TestEveryFileHasEachOfTheServersSentences(t *testing.T) {
	for code := range byCode() {
		text := For(code)
		for _, group := range []any{text.Preview, text.NotFound, text.Busy} {
			for field, sentence := range reflect.ValueOf(group).Fields() {
				if sentence.String() == "" {
					t.Errorf("%s has no %s", code, field.Name)
				}
			}
		}
	}
}

func TestTheFirstLanguageWithATextIsChosen(t *testing.T) {
	for want, asked := range map[string][]string{"pt": {"xx", "PT_br", "de"}, "es": {"es-MX"}, "en": {"", "../en", "xx-de"}} {
		if got := For(asked...).Language; got != want {
			t.Errorf("For(%q) is in %s, want %s", asked, got, want)
		}
	}
}
