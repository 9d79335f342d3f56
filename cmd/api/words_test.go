package main

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func saveLists(t *testing.T, files map[string]string) string {
	t.Helper()
	folder, contents := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		contents[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(folder, contents); err != nil {
		t.Fatal(err)
	}
	return folder
}

func check(t *testing.T, args ...string) (string, error) {
	var output strings.Builder
	env := quiet
	env.stdout = &output
	err := run(t.Context(), args, env)
	return output.String(), err
}

// ask sends a request such as "POST /games" as a player, and returns the fields of its successful reply.
func ask(t *testing.T, addr string, token any, route, body string) (fields map[string]any) {
	t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, _ := http.NewRequestWithContext(t.Context(), method, "http://"+addr+path, strings.NewReader(body))
	if token != nil {
		request.Header.Set("Authorization", "Bearer "+token.(string))
	}
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	if err := json.NewDecoder(reply.Body).Decode(&fields); err != nil || reply.StatusCode >= 300 {
		t.Fatalf("%s: %s %v, %v", route, reply.Status, fields, err)
	}
	return fields
}

func TestTheTeachersFiveLines(t *testing.T) {
	page, err := os.ReadFile("../../docs/teaching/your-own-words.md")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(regexp.MustCompile("(?s)```sh\n(.*?)\n```").FindStringSubmatch(string(page))[1], "\n")
	if len(lines) != 5 {
		t.Fatalf("the guide has %d lines", len(lines))
	}
	folder := t.TempDir()
	save := exec.CommandContext(t.Context(), "sh", "-ec", strings.Join(lines[:3], "\n"))
	save.Dir = folder
	if output, err := save.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	here := strings.NewReplacer(" lists", " "+folder+"/lists", "sqlite:", "sqlite:"+folder+"/", " :8080", " 127.0.0.1:0")
	if report, err := check(t, strings.Fields(here.Replace(lines[3]))[1:]...); err != nil || !strings.Contains(report, "Warnings: 0.") {
		t.Errorf("%v: %s", err, report)
	}
	addr, _ := start(t, strings.Fields(here.Replace(lines[4]))[1:]...)

	offer := ask(t, addr, nil, "GET /languages", "")
	if languages := offer["languages"].([]any); offer["default_language"] != "class4" || len(languages) != 2 || languages[0].(map[string]any)["name"] != "Class 4" {
		t.Errorf("the offer is %v", offer)
	}
	token := ask(t, addr, nil, "POST /players", `{}`)["token"]
	daily := ask(t, addr, token, "GET /puzzles/daily", "")
	game := ask(t, addr, token, "POST /games", `{"puzzle_id":"`+daily["id"].(string)+`"}`)
	english := map[any]string{4.0: "lamp", 6.0: "garden", 7.0: "kitchen"}[game["word_length"]]
	ask(t, addr, token, "POST /games/"+game["id"].(string)+"/guesses", `{"guess":"`+english+`"}`)
}

func TestAListIsReplacedAndItsFolderRenamed(t *testing.T) {
	store := "sqlite:" + filepath.Join(t.TempDir(), "class.db")
	addr, stop := start(t, "--store", store, "--languages", "animals", "--words", saveLists(t, map[string]string{"Animals/answers.txt": "zebra"}))
	token := ask(t, addr, nil, "POST /players", `{}`)["token"]
	practice := ask(t, addr, token, "POST /games", `{}`)
	ask(t, addr, token, "POST /games/"+practice["id"].(string)+"/guesses", `{"guess":"zebra"}`)
	ask(t, addr, token, "GET /puzzles/daily", "")
	before, _ := json.Marshal(ask(t, addr, token, "GET /players/me/stats", ""))
	stop()

	addr, _ = start(t, "--store", store, "--languages", "animals", "--words", saveLists(t, map[string]string{"animals/answers.txt": "lion"}))
	after, _ := json.Marshal(ask(t, addr, token, "GET /players/me/stats", ""))
	if !strings.EqualFold(string(after), string(before)) || !strings.Contains(string(after), `"played":1`) {
		t.Errorf("the statistics were %s, and are %s", before, after)
	}
	daily := ask(t, addr, token, "GET /puzzles/daily", "")
	game := ask(t, addr, token, "POST /games", `{"puzzle_id":"`+daily["id"].(string)+`"}`)
	game = ask(t, addr, token, "POST /games/"+game["id"].(string)+"/guesses", `{"guess":"zebra"}`)
	if game["status"] != "win" || game["language"] != "animals" || daily["language"] != "animals" {
		t.Errorf("the daily is %v, and its game %v", daily, game)
	}
}

func TestWordsCheck(t *testing.T) {
	files := map[string]string{"zoo/answers.txt": "Week 12 spelling\n\n1. tiger\n2. zebra\n3. badger", "zoo/language.json": `{"daily_lengths": [5]}`}
	folder := saveLists(t, files)
	report, err := check(t, "words", "check", folder)
	for _, want := range []string{"/?language=zoo", "practice, daily  TIGER ZEBRA", "no game          BADGER", `line 1 "Week 12 spelling"`, "--allow-variants", "extends", "Warnings: 2."} {
		if err != nil || !strings.Contains(report, want) {
			t.Errorf("%v; no %q in\n%s", err, want, report)
		}
	}
	if report, _ := check(t, "words", "check", folder, "--allow-variants"); !strings.Contains(report, "Warnings: 1.") {
		t.Errorf("with variants, the report is\n%s", report)
	}
	if _, stop := start(t, "--words", folder); strings.Count(stop(), `"level":"WARN","msg":"zoo/answers.txt: skipped 1 entry`) != 2 {
		t.Errorf("the log is %s", stop())
	}

	files["bad/answers.csv"], files["empty/answers.txt"] = "word,word\ntiger,large", ""
	report, err = check(t, "words", "check", saveLists(t, files))
	if err == nil || !strings.Contains(err.Error(), "bad/answers.csv: line 1") || !strings.Contains(err.Error(), "empty/answers.txt") || !strings.Contains(report, "TIGER") {
		t.Errorf("got %v, and\n%s", err, report)
	}
	for args, want := range map[string]string{"words": "words check DIR", "words list x": "words check DIR", "--languages en,xx": `"xx" is not one of de, en, es, fr`} {
		if _, err := check(t, strings.Fields(args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", args, err)
		}
	}
}
