package main

import (
	"strings"
	"testing"
)

func TestFolding(t *testing.T) {
	for word, want := range map[string]string{"cañón": "cañon", "sen\u0303or": "señor", "pingüino": "pinguino"} {
		if got := foldSpanish(word); got != want {
			t.Errorf("Spanish %s folds to %s, want %s", word, got, want)
		}
	}
	for word, want := range map[string]string{"école": "ecole", "cœur": "coeur", "nævus": "naevus", "reçu": "recu"} {
		if got := foldFrench(word); got != want {
			t.Errorf("French %s folds to %s, want %s", word, got, want)
		}
	}
}

func TestBaseForms(t *testing.T) {
	for name, test := range map[string]struct {
		recipe                  romance
		byFrequency, rare, want string
	}{
		"Spanish": {
			recipe:      spanish,
			byFrequency: "señor bueno buena hablar habla hablan habló hablado mesa mesas lápiz",
			rare:        "señores buenos buenas hablando hablas hablados mesar mesan lapices",
			want:        "bueno hablar lápiz mesa señor",
		},
		"French": {
			recipe:      french,
			byFrequency: "école petit petite parler parle parlé parlait table tables cheval heureux",
			rare:        "écoles petits petites parlez parles parlés tabler chevaux heureuse",
			want:        "cheval heureux parler petit table école",
		},
	} {
		t.Run(name, func(t *testing.T) {
			common := strings.Fields(test.byFrequency)
			v := newVocabulary(strings.Fields(test.byFrequency+" "+test.rare), common, test.recipe.fold)
			got := set{}
			for _, word := range common {
				if test.recipe.baseForm(word, v) {
					got.add(word)
				}
			}
			wantWords(t, got, strings.Fields(test.want)...)
		})
	}
}
