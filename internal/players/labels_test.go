package players

import (
	"strings"
	"testing"
)

func TestLabels(t *testing.T) {
	const webKit = "AppleWebKit/605.1.15 (KHTML, like Gecko) "
	const chrome = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
	for userAgent, want := range map[string]string{
		"Mozilla/5.0 (iPhone; CPU iPhone OS 15_0 like Mac OS X) " + webKit + "Version/15.0 Mobile/15E148 Safari/604.1": "Safari on iPhone",
		"Mozilla/5.0 (iPad; CPU OS 18_6 like Mac OS X) " + webKit + "CriOS/140.0 Mobile/15E148 Safari/604.1":           "Chrome on iPad",
		"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) " + webKit + "Version/26.0 Safari/605.1.15":                   "Safari on Mac",
		"Mozilla/5.0 (Windows NT 10.0; Win64; x64) " + chrome + " Edg/140.0.0.0":                                       "Edge on Windows",
		"Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) " + chrome:                                                           "Chrome on Chromebook",
		"Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0":                                         "Firefox on Android",
		"<b>MyApp</b>/1.0 (Linux; Android 15; Pixel 9)":                                                                "Android",
		"curl/8.5.0":                 "",
		"":                           "",
		strings.Repeat("(/;", 5_000): "",
	} {
		if got := labelOf(userAgent); got != want {
			t.Errorf("%.80q has the label %q, want %q", userAgent, got, want)
		}
	}
}

func FuzzLabel(f *testing.F) {
	f.Add("Mozilla/5.0 (Linux; Android 15; K) Chrome/140.0 Safari/537.36 [FBAN/x] Instagram 1")
	f.Fuzz(func(t *testing.T, userAgent string) {
		if label := labelOf(userAgent); len(label) > len("Samsung Internet on Chromebook") {
			t.Errorf("the label is %q", label)
		}
	})
}
