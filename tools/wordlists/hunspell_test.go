package main

import "testing"

func TestHunspellAppliesSuffixes(t *testing.T) {
	const affixFile = `FLAG long
NEEDAFFIX ()
KEEPCASE ||
FORBIDDENWORD {}
SFX S. Y 1
SFX S. 0 s [^s]
SFX a0 Y 2
SFX a0 er ez er
SFX a0 er ant/S. er
PFX Re Y 1
PFX Re 0 re .
`
	got, err := expandHunspell(affixFile, "5\nparler/a0Re\nmois/S.\nfonte/S.()\nkcal/||\nfote/S.{}\n")
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, setOf(got["parler"]...), "parlant", "parlants", "parler", "parlez")
	wantWords(t, setOf(got["mois"]...), "mois")
	wantWords(t, setOf(got["fonte"]...), "fontes")
	wantWords(t, setOf(append(got["kcal"], got["fote"]...)...))
}

func TestHunspellNamesABrokenRule(t *testing.T) {
	_, err := expandHunspell("SFX S 0 s [^s\n", "0\n")
	wantError(t, err, "SFX S 0 s [^s")
}

func TestDeriveSpanish(t *testing.T) {
	words := families{"mirar": {"mirar", "mira", "mirando"}, "gato": {"gato", "gatos"}, "mar": {"mar", "mares"}}
	got := setOf(deriveSpanish(words, []string{"mirar", "gato", "mar", "mirame", "hazlo", "gatito", "marte"})...)
	for word, want := range map[string]bool{
		"mirarlo": true, "mirame": true, "hazlo": true, "gatito": true,
		"mirala": false, "gatitas": false, "marte": false,
	} {
		if got[word] != want {
			t.Errorf("derived %s: %v, want %v", word, got[word], want)
		}
	}
}
