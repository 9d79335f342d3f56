package main

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

const mebibyte = 1 << 20

// metrics is one scrape of /metrics.
type metrics struct {
	residentBytes, goroutines, openFiles float64
	openStreams, watchedRaces            float64
	status500s, storeCalls, storePings   float64 // since the start
}

// scrape adds up the metrics of the servers.
func scrape(ctx context.Context, servers ...*server) (m metrics, _ error) {
	for _, s := range servers {
		c := newClient(s.metricsAddr)
		defer c.close()
		reply, err := c.do(ctx, "GET /metrics", "")
		if err != nil {
			return m, err
		}
		parser := expfmt.NewTextParser(model.UTF8Validation)
		families, err := parser.TextToMetricFamilies(bytes.NewReader(reply.body))
		if err != nil {
			return m, err
		}
		samples, err := expfmt.ExtractSamples(&expfmt.DecodeOptions{}, slices.Collect(maps.Values(families))...)
		if err != nil {
			return m, err
		}
		for _, sample := range samples {
			m.add(sample.Metric, float64(sample.Value))
		}
	}
	if m.residentBytes == 0 || m.goroutines == 0 || m.openFiles == 0 {
		return m, errors.New("the metrics lack memory, goroutines or open files")
	}
	return m, nil
}

func (m *metrics) add(labels model.Metric, value float64) {
	switch labels[model.MetricNameLabel] {
	case "process_resident_memory_bytes":
		m.residentBytes += value
	case "go_goroutines":
		m.goroutines += value
	case "process_open_fds":
		m.openFiles += value
	case "fivesix_open_streams":
		m.openStreams += value
	case "fivesix_watched_races":
		m.watchedRaces += value
	case "fivesix_request_duration_seconds_count":
		if labels["status"] == "500" {
			m.status500s += value
		}
	case "fivesix_store_duration_seconds_count":
		m.storeCalls += value
		if labels["operation"] == "ping" {
			m.storePings += value
		}
	}
}
