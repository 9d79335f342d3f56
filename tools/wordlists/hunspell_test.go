package main

import "testing"

func TestHunspellAppliesAffixes(t *testing.T) {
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
	for withPrefixes, prefixed := range map[bool]string{false: "", true: "reparler reparlez"} {
		rules, err := parseAffixes(affixFile, withPrefixes)
		if err != nil {
			t.Fatal(err)
		}
		got := rules.expand("6\nparler/a0Re\nmois/S.\nfonte/S.()\nkcal/||\nfote/S.{}\nParis\n", func(string) int { return 8 })
		wantWords(t, setOf(got["parler"]...), "parlant parlants parler parlez")
		wantWords(t, setOf(got["reparler"]...), prefixed)
		wantWords(t, setOf(got["mois"]...), "mois")
		wantWords(t, setOf(got["fonte"]...), "fontes")
		wantWords(t, wordsOf("kcal fote Paris").where(func(word string) bool { return got[word] != nil }), "")
	}
}

func TestHunspellNamesWhatItCannotRead(t *testing.T) {
	for _, line := range []string{"SFX S 0 s [^s", "FLAG num", "SET ISO8859-2"} {
		_, err := parseAffixes(line+"\n", false)
		wantError(t, err, line)
	}
}
