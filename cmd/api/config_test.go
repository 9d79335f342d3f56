package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/urfave/cli/v3"
)

func configFrom(t *testing.T, args ...string) (c config, err error) {
	command := serverCommand(quiet)
	command.Action = func(_ context.Context, cmd *cli.Command) (err error) {
		c, err = readConfig(cmd)
		return err
	}
	err = command.Run(t.Context(), append([]string{"fivesix"}, args...))
	return c, err
}

func TestFlagBeatsVariableBeatsDefault(t *testing.T) {
	t.Setenv("FIVESIX_MAX_GAMES", "junk")
	t.Setenv("FIVESIX_RATE_LIMIT", "2.5")
	t.Setenv("FIVESIX_GAME_TTL", "")
	config, err := configFrom(t, "--max-games", "7", "--trusted-proxies=10.0.0.0/8, ::1", "--cors-origins", "https://Play.Example:443/,capacitor://localhost")
	if err != nil || config.maxGames != 7 || config.http.RateLimit != 2.5 || config.lifetimes.Game != 24*time.Hour || config.addr != "127.0.0.1:8080" {
		t.Errorf("got %+v, %v", config, err)
	}
	if got := fmt.Sprint(config.http.TrustedProxies, config.http.CORSOrigins); got != "[10.0.0.0/8 ::1/128] [https://play.example capacitor://localhost]" {
		t.Errorf("got %s", got)
	}
}

func TestABadValueNamesItsFlag(t *testing.T) {
	for _, args := range []string{
		"--addr 8080", "--addr :99999", "--store redis", "--rate-limit -1", "--rate-limit NaN", "--trusted-proxies 10.0.0/8",
		"--cors-origins example.com", "--cors-origins https://example.com/app", "--game-ttl 24", "--game-ttl 0s",
		"--max-games 0", "--max-connections -1", "--max-client-connections many", "--log-level loud",
		"--first-daily 2026-02-30", "--public-url example.com", "--public-url https://a:b@example.com", "--public-url https://example.com/?a",
		"--name \x1b", "--name \u200b", "--public-url https://example.com:99999", "--name " + strings.Repeat("a", 41),
		"--operator-key short", "--oidc-issuer example.com", "--oidc-issuer https://example.com", "--oidc-audience app",
	} {
		words := strings.Fields(args)
		if _, err := configFrom(t, words...); err == nil || !strings.Contains(err.Error(), words[0]) {
			t.Errorf("%s gave %v", args, err)
		}
	}
	for _, mistake := range []string{"--port", "--addr"} {
		if err := run(t.Context(), []string{mistake}, quiet); err == nil || !strings.Contains(err.Error(), mistake[1:]) {
			t.Errorf("%s gave %v", mistake, err)
		}
	}
	t.Setenv("FIVESIX_GAME_TTL", "soon")
	_, err := configFrom(t)
	if err == nil || !strings.Contains(err.Error(), "--game-ttl (or FIVESIX_GAME_TTL)") {
		t.Errorf("a bad variable gave %v", err)
	}
}

func TestTheOperatorsKeyIsNeverShown(t *testing.T) {
	const key = "hush-hush-0123456789-0123456789-"
	t.Setenv("FIVESIX_OPERATOR_KEY", key+"a, "+key+"b\n")
	if config, err := configFrom(t); err != nil || fmt.Sprint(config.http.OperatorKeys) != "["+key+"a "+key+"b]" {
		t.Errorf("got %q, %v", config.http.OperatorKeys, err)
	}
	var help strings.Builder
	if err := run(t.Context(), []string{"--operator-key", key, "--help"}, environment{stdout: &help}); err != nil || strings.Contains(help.String(), "hush") {
		t.Errorf("got %v and the help %s", err, &help)
	}
	for _, args := range [][]string{
		{"--operator-key", key[:31]}, {"--operator-key", key + ","}, {"--operator-key", key + "é"}, {"--operator-key", key + "," + key + "," + key},
		{"--operator-key", key, key}, {"--operatorkey=" + key}, {"--addr", "--operator-key=" + key},
	} {
		if err := run(t.Context(), args, quiet); err == nil || strings.Contains(redactSecrets(err), "hush") {
			t.Errorf("%q gave %v", args, err)
		}
	}
}

func TestEverySettingIsDocumented(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*/*.md")
	manual := ""
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		manual += string(text)
	}
	var help strings.Builder
	if err := run(t.Context(), []string{"--help"}, environment{stdout: &help}); err != nil {
		t.Fatal(err)
	}
	for _, s := range new(config).flagSpecs() {
		if !strings.Contains(manual, "`--"+s.name) || !strings.Contains(help.String(), "--"+s.name) {
			t.Errorf("the manual or the help lacks --%s", s.name)
		}
	}
}
