package words

import (
	"strings"
	"unicode"
)

// standardAlphabet is the letters that a keyboard always has. A keyboard of only the list's own letters would give a
// short list away, and editing the list could remove keys that a game in play needs.
type standardAlphabet struct {
	code    string
	script  *unicode.RangeTable
	letters string
}

var standardAlphabets = []standardAlphabet{
	{"en", unicode.Latin, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
	{"el", unicode.Greek, "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"},
	{"ru", unicode.Cyrillic, "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"},
	{"uk", unicode.Cyrillic, "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"},
	{"be", unicode.Cyrillic, "АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ"},
	{"bg", unicode.Cyrillic, "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ"},
	{"sr", unicode.Cyrillic, "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ"},
	{"mk", unicode.Cyrillic, "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ"},
	{"hy", unicode.Armenian, "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ"},
	{"ka", unicode.Georgian, "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"},
	{"hi", unicode.Devanagari, "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसहािीुूृेैोौंँः़्"},
	{"th", unicode.Thai, "กขคฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลวศษสหฬอฮะัาำิีึืุูเแโใไ็่้๊๋์"},
	{"ko", unicode.Hangul, strings.Join(hangulKeys, "")},
	{"he", unicode.Hebrew, "אבגדהוזחטיךכלםמןנסעףפץצקרשת"},
	{"ar", unicode.Arabic, "ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي"},
	{"fa", unicode.Arabic, "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"},
}

// standardAlphabetFor finds the alphabet with the most of a list's characters, and of equals
// the one that its code names. For a script that has none here, it is empty.
func standardAlphabetFor(code string, characters []rune) (best standardAlphabet) {
	most := 0
	for _, usual := range standardAlphabets {
		shared, inScript := 0, 0
		for _, r := range characters {
			if unicode.Is(usual.script, r) {
				inScript++
			}
			if strings.ContainsRune(usual.letters, casing(nil).capital(r)) {
				shared++
			}
		}
		if inScript*2 >= len(characters) && (shared > most || shared == most && shared > 0 && usual.code == baseOf(code)) {
			best, most = usual, shared
		}
	}
	return best
}

// baseOf is the language of a code that may also name a region, as pt-BR does.
func baseOf(code string) string {
	base, _, _ := strings.Cut(strings.ToLower(code), "-")
	return base
}
