package sqlstore

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
)

// FuzzPostgresURL checks that an encoded password is read whole, and that one
// left raw reaches nothing that errors show. It connects to nothing.
func FuzzPostgresURL(f *testing.F) {
	for _, seed := range []string{"plain", "a@b", "1/b", "1?b=", "a#b", "%zz", "a b:c"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		const mark, rest = "hunter2", "@localhost/games?sslmode=disable"
		password := text + mark
		if strings.ContainsRune(text, 0) {
			t.Skip("PostgreSQL allows no NUL in a password")
		}
		if config, err := parseURL("postgres://" + url.UserPassword("ada", password).String() + rest); err != nil || config.Password != password {
			t.Fatalf("the encoded password %q was misread: %v", password, err)
		}
		config, err := parseURL("postgres://ada:" + password + rest)
		shown := fmt.Sprint(err)
		if err == nil {
			shown = fmt.Sprint(config.Host, config.User, config.Database, config.RuntimeParams)
		}
		if strings.Contains(shown, mark) {
			t.Errorf("the password %q shows in %q", password, shown)
		}
	})
}
