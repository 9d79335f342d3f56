package http

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/services"
	"fivesix/internal/store"
)

type pingedStore struct {
	store.Backend
	pings atomic.Int64
	down  atomic.Bool
}

func (s *pingedStore) Ping(context.Context) error {
	s.pings.Add(1)
	if s.down.Load() {
		return store.ErrUnavailable
	}
	return nil
}

func TestReadinessIsPromptButPingsSparingly(t *testing.T) {
	var pinged pingedStore
	s := newSite(t, Config{RateLimit: 1}, func(c *services.Config) { pinged.Backend, c.Store = c.Store, &pinged })
	s.call("GET /readyz", "").want(200, `{}`)
	pinged.down.Store(true)
	const checks = 1000
	for range checks {
		s.call("GET /readyz", "").refused(503, "unavailable")
	}
	if pings := pinged.pings.Load(); pings != pingsPerSecond {
		t.Errorf("the store had %d pings", pings)
	}
	pinged.down.Store(false)
	s.advanceClock(time.Second / pingsPerSecond)
	s.call("GET /readyz", "").want(200, `{}`)

	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		logs := s.logs.String()
		if strings.Contains(logs, `"kind":"health checks and preflights"`) && strings.Contains(logs, `"kind":"causes of failures"`) {
			break
		} else if time.Now().After(deadline) {
			t.Fatal("the log left nothing out")
		}
	}
}

func TestASampledLogCountsWhatItLeavesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var logs lockedBuffer
		log := sampled(slog.New(slog.NewJSONHandler(&logs, nil)), "alarms").With("bell", 1)
		for _, lines := range []int{sampledBurst + 7, sampledPerSecond + 3} {
			for range lines {
				log.Error("alarm")
			}
			time.Sleep(time.Second)
			synctest.Wait()
		}
		for text, want := range map[string]int{
			`"msg":"alarm","bell":1`: sampledBurst + sampledPerSecond,
			`"level":"ERROR","msg":"log lines were left out","kind":"alarms","count":7}`: 1,
			`"count":3}`: 1,
		} {
			if got := strings.Count(logs.String(), text); got != want {
				t.Errorf("%d lines have %s, want %d", got, text, want)
			}
		}
	})
}

func TestLargeBodiesWaitTheirTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		handler := throttleLargeBodies(100, nil)(func(c echo.Context) error { return readBody(c, &struct{}{}) })
		send := func(client string, size int, declared int64) (waited time.Duration, _ error) {
			request := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(strings.Repeat(" ", size)))
			request.RemoteAddr, request.ContentLength = client+":9", declared
			began := time.Now()
			err := handler(echo.New().NewContext(request, httptest.NewRecorder()))
			return time.Since(began), err
		}

		const sent, admitted = 100, (bodyBytesBurst + 5*100*bodyBytesPerRequest) / maxBodyBytes
		refusals := make(chan error, sent)
		for i := range sent {
			declared := []int64{maxBodyBytes, -1}[i%2]
			go func() {
				if _, err := send("192.0.2.1", maxBodyBytes, declared); err != nil {
					refusals <- err
				}
			}()
		}
		synctest.Wait()
		if len(refusals) != sent-admitted || problemOf(<-refusals).Status != http.StatusTooManyRequests {
			t.Errorf("want %d refused with 429, and the others waiting", sent-admitted)
		}
		for client, size := range map[string]int{"192.0.2.1": smallBody, "192.0.2.2": maxBodyBytes} {
			if waited, err := send(client, size, -1); waited > 0 || err != nil {
				t.Errorf("%d bytes from %s waited %s, and got %v", size, client, waited, err)
			}
		}
		time.Sleep(maxThrottleWait)
	})
}

func TestThousandsOfGuessesAreCheapToSkip(t *testing.T) {
	body := `{"secret":"crane","guesses":[` + strings.Repeat(`"",`, 21_000) + `"oops1","crane"]}`
	newSite(t, Config{RateLimit: 100}).call("POST /simulations", body).want(200, `{"status":"win","history":[{"guess":"CRANE","feedback":"CCCCC"}]}`)

	e := echo.New()
	allocations := testing.AllocsPerRun(3, func() {
		request := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(body))
		if err := simulate(e.NewContext(request, httptest.NewRecorder())); err != nil {
			t.Error(err)
		}
	})
	if allocations > 1000 {
		t.Errorf("the simulation allocated %v times", allocations)
	}
}

func TestGuessesAreReadAsTheLibraryWouldReadThem(t *testing.T) {
	for _, guesses := range []string{
		`[]`, `["a","","\u0041"]`, `null`, `"crane"`, `7`, `{}`, `[1]`, `["a",true]`, `["a",["b"]]`, `[{"a":1}]`,
		`["a",null,null]`, `[null,1]`, `["a",]`, `["a" "b"]`, `["a"`, `[nul]`, `["\x"]`, "[\"\xff\"]", `[}`, `[`, ``,
	} {
		body := []byte(`{"secret":"crane","guesses":` + guesses + `}`)
		var plain struct {
			Secret  *string   `json:"secret"`
			Guesses []*string `json:"guesses" validate:"required,dive,required"`
		}
		want := decode(body, &plain)
		request := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(string(body)))
		if got := simulate(echo.New().NewContext(request, httptest.NewRecorder())); fmt.Sprintf("%#v", got) != fmt.Sprintf("%#v", want) {
			t.Errorf("%s gave %v, want %v", guesses, got, want)
		}
	}
}

func TestANameIsMeasuredOnceComposed(t *testing.T) {
	s := newSite(t, Config{})
	const loose = "\u03b1\u0313\u0300\u0345"
	s.call("POST /players", `{"name":"`+strings.Repeat(loose, 32)+`"}`).want(201, `{"name":"`+strings.Repeat("\u1f82", 32)+`"}`)
	s.call("POST /players", `{"name":"`+strings.Repeat(loose, 33)+`"}`).want(400, `{"field":"name"}`)
}
