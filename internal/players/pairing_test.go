package players

import (
	"strings"
	"testing"
)

func TestACodeIsReadAsItIsTyped(t *testing.T) {
	for _, typed := range []string{
		"01K3-Q19D", "01k3q19d", " 01K3 Q19D\n", "OIK3-QL9D", "olk3-qi9d", "0 1 K 3 - Q 1 9 D",
		"01K3\u2013Q19D", "01K3\u2011Q19D", "\u200e01K3\u00a0Q19D\ufeff", "０１ｋ３－Ｑ１９Ｄ",
	} {
		if got := readCode(typed); got != "01K3Q19D" {
			t.Errorf("%q was read as %q", typed, got)
		}
	}
}

func TestEveryCharacterOfACodeIsReadAsItself(t *testing.T) {
	for value := range byte(32) {
		if code := crockford.EncodeToString([]byte{0, 0, 0, 0, value}); readCode(code) != code {
			t.Errorf("%s was read as %s", code, readCode(code))
		}
	}
}

// FuzzCode checks that each part of a code is read for itself, wherever a space or a dash is put.
func FuzzCode(f *testing.F) {
	f.Add("olk3", "Ｑ１９Ｄ")
	f.Fuzz(func(t *testing.T, first, second string) {
		if got, want := readCode(first+" - "+second), readCode(first)+readCode(second); got != want || strings.ContainsAny(got, "OIL -") {
			t.Errorf("%q and %q were read as %q, but apart as %q", first, second, got, want)
		}
	})
}
