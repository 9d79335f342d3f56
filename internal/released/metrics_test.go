package released

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

var (
	sample      = regexp.MustCompile(`(?m)^(fivesix_\w+|go_goroutines|process_cpu_seconds_total)(\{.*\})? (\S+)$`)
	bucketLabel = regexp.MustCompile(`le=[^,}]+`)
)

// seriesOf turns a scrape into an object with a field for each series, so that
// it can be held like any other reply. Counts of requests and of games are
// exact. Times, and how often the store is called, are free to change.
func seriesOf(scrape string) map[string]any {
	series := map[string]any{}
	for _, match := range sample.FindAllStringSubmatch(scrape, -1) {
		name, labels, value := match[1], strings.ReplaceAll(match[2], `"`, ""), match[3]
		switch {
		case strings.Contains(labels, sweep): // whether it has run yet is a matter of time
		case strings.HasSuffix(name, "_bucket"):
			series[name+"{"+bucketLabel.FindString(labels)+"}"] = "{{number}}"
		case strings.HasSuffix(name, "_sum"):
			series[name] = "{{number}}"
		case strings.HasPrefix(name, "fivesix_store_duration"), !strings.HasPrefix(name, "fivesix_"):
			series[name+labels] = "{{number}}"
		default:
			series[name+labels] = value
		}
	}
	return series
}

// sweep is the one operation on the store that no request causes.
const sweep = "delete_expired"

func TestTheSweepIsInTheMetrics(t *testing.T) {
	if testing.Short() {
		t.Skip("the first sweep comes after ten seconds")
	}
	t.Parallel()
	metricsAddr := freeAddr(t)
	invocation{args: []string{"--addr", "127.0.0.1:0", "--metrics-addr", metricsAddr}}.serve(t)
	client := newClient()
	defer client.CloseIdleConnections()
	// A server ends when its patience does, and then the request fails the test.
	for scrape := []byte{}; !strings.Contains(string(scrape), `fivesix_store_duration_seconds_count{operation="`+sweep+`"}`); {
		time.Sleep(250 * time.Millisecond)
		_, _, scrape = send(t, client, metricsAddr, message{start: "GET /metrics"}, nil)
	}
}
