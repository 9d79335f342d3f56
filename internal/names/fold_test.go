package names

import (
	"strings"
	"testing"
)

func TestFoldFindsANameHoweverItIsWritten(t *testing.T) {
	for query, names := range map[string][]string{
		"ann lee":  {"Ann  Lee", "Ann\u00a0Lee", "Ann\u200bLee", "A\u200dnn\u3164Lee", "Jo-ANN LEE", "Ánn Le\u0301e"},
		"bold":     {"𝐁𝐨𝐥𝐝", "ＢＯＬＤ", "Ⓑⓞⓛⓓ", "🅑🅞🅛🅓", "🅱\ufe0f🅾🅻🅳", "⒝⒪⒧⒟", "ʙᴏʟᴅ", "𝔅𝔬𝔩𝔡", "ᵇᵒˡᵈ", "b̶o̶l̶d̶", "Bøłđ"},
		"IŞIK":     {"ışık", "Işık", "isik"},
		"ipek":     {"İpek", "İPEK"},
		"strasse":  {"Straße", "STRAẞE"},
		"οδυσσευς": {"ΟΔΥΣΣΕΥΣ", "Οδυσσεύς"},
		"o'neil":   {"O’Neil"},
		"민준":       {"김민준"},
	} {
		for _, name := range names {
			if !strings.Contains(Fold(name), Fold(query)) {
				t.Errorf("%q does not find %q, which folds to %q", query, name, Fold(name))
			}
		}
	}
}

func TestFoldKeepsDifferentNamesApart(t *testing.T) {
	for query, name := range map[string]string{"ann": "Ana", "sam1": "Saml", "하": "한", "a_b": "ab", "🙂": "🙃", "pop": "рор"} {
		if strings.Contains(Fold(name), Fold(query)) {
			t.Errorf("%q finds %q", query, name)
		}
	}
}

func BenchmarkFold(b *testing.B) {
	for _, name := range []string{"Maria Johnson", "María Núñez"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Fold(name)
			}
		})
	}
}
