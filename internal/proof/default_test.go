package proof

import (
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fivesix/internal/testbin"
)

const defaultStore = ""

func (s *server) wantInBanner(want string) {
	s.t.Helper()
	defer s.killIfStuck().Stop()
	for {
		line, err := s.stdout.ReadString('\n')
		must(s.t, err)
		if strings.Contains(line, want) {
			return
		}
	}
}

func TestWithNoFlagsAStreakSurvivesAKill(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	s := startIn(t, folder, defaultStore)
	s.wantInBanner(string(filepath.Separator) + filepath.Join(filepath.Base(folder), "fivesix.db"))
	type created struct{ Token, Secret string }
	begin := func() (token, game string) {
		token = decode[created](t, s.send(http.MethodPost, "/players", "", ""), http.StatusCreated).Token
		daily := s.get("/puzzles/daily").id
		return token, "/games/" + s.sendAs(token, http.MethodPost, "/games", `{"puzzle_id":"`+daily+`"}`, "").id
	}
	giveUp := func() (secret string) {
		scout, game := begin()
		return decode[created](t, s.sendAs(scout, http.MethodPost, game+"/resign", "", ""), http.StatusOK).Secret
	}
	secret := giveUp()
	winner, game := begin()
	s.sendAs(winner, http.MethodPost, game+"/guesses", `{"guess":"`+secret+`"}`, "")
	s.kill()

	s = startIn(t, folder, defaultStore)
	type statistics struct {
		Daily struct {
			CurrentStreak int `json:"current_streak"`
		}
	}
	if got := decode[statistics](t, s.sendAs(winner, http.MethodGet, "/players/me/stats", "", ""), http.StatusOK); got.Daily.CurrentStreak != 1 {
		t.Errorf("the statistics are %+v", got)
	}
	if now := giveUp(); now != secret {
		t.Errorf("the daily was %s, and is %s", secret, now)
	}
}

func TestWithNoFlagsAGameWithNoPlayerOutlastsAStop(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	s := startIn(t, folder, defaultStore)
	id := s.mustCreate()
	s.mustGuess(id, word(0))
	s.stop()

	// The file is an ordinary one.
	for turn, store := range []string{defaultStore, "sqlite:fivesix.db"} {
		s = startIn(t, folder, store)
		s.mustGuess(id, word(turn)) // a retry
		if r := s.mustGuess(id, word(turn+1)); r.status != http.StatusOK || len(r.guesses) != turn+2 {
			t.Errorf("with the store %q, the game is %v", store, r)
		}
		s.stop()
	}
}

func TestTheMemoryStoreLeavesNothingOnDisk(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	s := startIn(t, folder, "memory")
	s.wantInBanner("nothing is kept")
	s.mustCreate()
	decode[struct{}](t, s.send(http.MethodPost, "/players", "", ""), http.StatusCreated)
	s.stop()
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("the folder has %v, %v", left, err)
	}
}

func TestAStartThatCannotKeepThingsSaysWhatToDo(t *testing.T) {
	t.Parallel()
	taken := t.TempDir()
	startIn(t, taken, defaultStore)
	causes := map[string]string{taken: "fivesix.db is in use by another server; stop that one"}
	if runtime.GOOS == "linux" {
		causes["/proc"] = "/proc/fivesix.db cannot be written: " // not even by root
	}
	for folder, cause := range causes {
		second := testbin.Command(t.Context(), testbin.Path(t), "--addr", "127.0.0.1:0")
		second.Dir = folder
		output, _ := second.CombinedOutput()
		if said := string(output); second.ProcessState.ExitCode() != 1 || !strings.Contains(said, cause) || !strings.Contains(said, "--store sqlite:PATH") {
			t.Errorf("in %s, the server ended with %v: %s", folder, second.ProcessState, said)
		}
	}

	backup := testbin.Command(t.Context(), testbin.Path(t), "backup", "copy.db")
	backup.Dir = taken
	if output, err := backup.CombinedOutput(); err != nil {
		t.Errorf("a backup of the file in use gave %v: %s", err, output)
	}
}
