package players

import "testing"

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
