package main

import (
	"bufio"
	"context"
	"net/http"
	"strconv"
	"strings"
)

// series are the values in a server's /metrics, by their names with labels.
type series map[string]float64

func readMetrics(ctx context.Context, addr string) (series, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+addr+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true}, Timeout: replyLimit}
	reply, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	all, lines := series{}, bufio.NewScanner(reply.Body)
	for lines.Scan() {
		line := lines.Text()
		if at := strings.LastIndexByte(line, ' '); at > 0 && line[0] != '#' {
			if all[line[:at]], err = strconv.ParseFloat(line[at+1:], 64); err != nil {
				return nil, err
			}
		}
	}
	return all, lines.Err()
}

// sum adds up a metric's series whose labels contain a text, which may be empty.
func (s series) sum(metric, label string) (total float64) {
	for name, value := range s {
		if labels, found := strings.CutPrefix(name, metric+"{"); found && strings.Contains(labels, label) {
			total += value
		}
	}
	return total
}
