package released

import (
	"regexp"
	"strings"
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
