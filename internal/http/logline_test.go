package http

import (
	"log/slog"
	"net/netip"
	"strings"
	"testing"
	"time"
)

func TestALogLineIsWhatSlogWrites(t *testing.T) {
	for _, line := range []logLine{
		{noon, "INFO", "POST /games", 201, 42 * time.Microsecond, netip.MustParseAddr("192.0.2.1"), "f00d", ""},
		{noon.In(time.FixedZone("", 3600)).Add(123456789), "INFO", "unknown", 404, time.Minute, netip.MustParseAddr("2001:db8::1"), "f00d", "not_found"},
	} {
		record := slog.NewRecord(line.began, slog.LevelInfo, "request", 0)
		record.Add("route", line.route, "status", line.status, "duration_us", line.took.Microseconds(), "client", line.client, "request_id", line.id)
		if line.errorCode != "" {
			record.Add("code", line.errorCode)
		}
		var want strings.Builder
		if err := slog.NewJSONHandler(&want, nil).Handle(t.Context(), record); err != nil || string(line.append(nil)) != want.String() {
			t.Errorf("got  %swant %s%v", line.append(nil), &want, err)
		}
	}
}
