package names

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"fivesix/internal/words"
)

// wantVerdict checks names that are separated by commas or lines.
func wantVerdict(t *testing.T, filter *Filter, allowed bool, names string) {
	t.Helper()
	for name := range strings.FieldsFuncSeq(names, func(r rune) bool { return r == ',' || r == '\n' }) {
		if name = strings.TrimSpace(name); filter.Allows(name) != allowed {
			t.Errorf("Allows(%q) should be %v", name, allowed)
		}
	}
}

func TestRudeNamesAreRefused(t *testing.T) {
	wantVerdict(t, NewFilter(nil), false, `wanker, Bitch, puta, merde, penis, Pénis, nigger, faggot, wetback, paki, Hitler, ass
		Coño, gilipollas, hijo de puta, Maricón, Enculé, sale pédé, fils de pute, Ta Gueule, Dyke, Negro, Kike, Cock
		Mr Idiot, porch monkey, Big Dick, BigDickEnergy, bigdickenergy, fuckface, xXfuckXx, xXputaXx, xXcockXx, holyshitman, shit99, ass_man`)
}

func TestDisguisesHideNothing(t *testing.T) {
	wantVerdict(t, NewFilter(nil), false, `f u c k, F.U.C.K, fu ck, f-u_c/k, f1u1c1k, f🙂u🙂c🙂k, fUcK, xXfUcKXx, pu ta, wan ker
		fuuuck, fuuck, f u u u c k, puuuuta, asssss, w e t b a c k, wetbaaack, w3tback, d i c k, D1ck, Van Dyk3
		sh1t, $hit, 5h!t, s h 1 t, a$$, a55, b00bs, put4, m3rd3, f*ck, fvck, sIut, nlgger, 1d10t, p1$$, ar$3, b1mb0
		ｆｕｃｋ, 𝐟𝐮𝐜𝐤, ⓕⓤⓒⓚ, 🅵🆄🅲🅺, 🇫 🇺 🇨 🇰, ꜰᴜᴄᴋ, ғᴜᴄᴋ, fuсk, ѕһіт, ВІТСН, рutа, ρεηις, fück, s̷h̷i̷t̷`+
		"\nfu\u200bck, pu\u00adta, w\u2060ank\ufe0fer, f\u3164u\u3164c\u3164k")
}

func TestRealNamesAreAccepted(t *testing.T) {
	wantVerdict(t, NewFilter(nil), true, `Scunthorpe, Cassandra, Dickens, Hancock, Cockburn, Penistone, Sussex, Essex, Shital
		Yamashita, Matsushita, Kshitij, Harshit, Fukuda, Ufuk, Analía, Mrs Hitchcock, Pornthip, Titus, Shiite, Therapist
		Gay, Dick, Fanny, Randy, Wang, Concha, Viola, Peter, Aryan, Nigar Əliyeva, Van Dyke, Ana Negro, Kike García, Marica Nucci
		Ana L, AnaL, Ana1, Dick S, Willie D, Chris Hitt, ChrisHitt, Shi Tao, Wan Kai, Li Nga, Bass Hole, Bonner, Gilles
		Class 4, Year 7 IT, Room 455, Sam2012, Johann1994, Mari4, Foxx, Bite Club, Café con leche, 10 años, Computadora, Peacock, Bismuth, Maman
		Віта, Сосо, Νίκος, 김민준, 王芳, محمد, अनिल, 🙂, 👩‍👩‍👧, 🇫🇷, ***, ?, 7`)
}

func TestANameMustShowSomething(t *testing.T) {
	filter := NewFilter(nil)
	if !filter.Allows("") {
		t.Error("the empty name is refused")
	}
	for _, name := range []string{
		" ", "\u00a0", "\u200b", "\u200d\u200c", "\u2060\ufeff", "\u00ad", "\u3164", "\uffa0", "\u115f\u1160", "\u2800 \u2800",
		"\u0301", "\u093e", "\u20dd", "\ufe0f", "\u034f", "\u17b4", "\u180e", "\U000e0041", "\U0001d159",
	} {
		if filter.Allows(name) {
			t.Errorf("%+q is accepted", name)
		}
	}
}

func TestTheOperatorsWordsAreRefusedToo(t *testing.T) {
	filter := NewFilter([]string{"CRANE", "RANDY", "ÑOÑO", "ΚΑΚΟΣ", "ЖУК", ""})
	wantVerdict(t, filter, false, "crane, Mr Crane, cr ane, CR4NE, craaane, Randy, ñoño, κακός, Жук, wanker")
	wantVerdict(t, filter, true, "Craner, Brandy, Жуков, Sam")
	wantVerdict(t, NewFilter(nil), true, "crane")
}

func TestEveryListedWordIsRefusedInEachDisguise(t *testing.T) {
	filter := NewFilter(nil)
	excused := slices.Concat(entries("innocent.txt"), entries("surnames.txt"))
	cyrillic := strings.NewReplacer("a", "а", "c", "с", "e", "е", "o", "о", "p", "р")
	for _, word := range entries("rude.txt") {
		letters := strings.Split(word, "")
		if len(letters) < 3 || slices.Contains(excused, Fold(word)) {
			continue
		}
		wantVerdict(t, filter, false, strings.Join([]string{
			word, "Mr " + strings.ToUpper(word) + " 99", strings.Join(letters, "."), strings.Join(letters, "\u200b"),
			cyrillic.Replace(word), word + strings.Repeat(letters[len(letters)-1], 3),
		}, ","))
	}
}

func TestEveryBuiltInLanguageHasWords(t *testing.T) {
	languages, err := words.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range languages {
		if _, err := fs.Stat(files, path.Join("lists", language.Code, "rude.txt")); err != nil {
			t.Errorf("%v; see lists/README.md", err)
		}
	}
}

func TestEntriesAreWrittenAsTheyAreCompared(t *testing.T) {
	for _, entry := range slices.Concat(entries("strong.txt"), entries("innocent.txt"), entries("surnames.txt")) {
		if _, err := path.Match(entry, ""); err != nil || entry != Fold(entry) {
			t.Errorf("%q is no pattern in lower case without accents", entry)
		}
	}
}

func FuzzNames(f *testing.F) {
	for _, seed := range []string{"Ana L", "sh1t", "ｆｕ\u200bck", "\u3164", "İß김\u0301", "\xff", "*1*1*1*1"} {
		f.Add(seed)
	}
	filter := NewFilter([]string{"CRANE"})
	f.Fuzz(func(t *testing.T, name string) {
		folded, allowed := Fold(name), filter.Allows(name)
		if !utf8.ValidString(folded) || Fold(folded) != folded {
			t.Errorf("%+q folds to %+q, and then to %+q", name, folded, Fold(folded))
		}
		if name != "" && allowed && folded == "" {
			t.Errorf("%+q shows nothing, and is accepted", name)
		}
		if name != "" && filter.Allows(name+"\u200b") != allowed {
			t.Errorf("a zero-width space changes the verdict on %+q", name)
		}
		if filter.Allows(name+" wanker") || filter.Allows("crane "+name) {
			t.Errorf("%+q hides a word beside it", name)
		}
	})
}

func BenchmarkAllows(b *testing.B) {
	filter := NewFilter([]string{"CRANE"})
	filter.Allows("load the lists")
	for _, name := range []string{"Sam", "Maria Johnson", "María Núñez", "xXSam2012Xx", "Dick Smith", strings.Repeat("*1", 16)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				filter.Allows(name)
			}
		})
	}
}
