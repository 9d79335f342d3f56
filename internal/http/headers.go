package http

import (
	"net/http"
	"strings"
	"sync/atomic"
	"time"
	"unicode/utf8"
)

const (
	headerIdempotencyKey = "Idempotency-Key"
	headerIfNoneMatch    = "If-None-Match"

	longestKey = 255
)

var unescapeQuoted = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// idempotencyKey reads the request's key, quoted or bare, or "" if it has none.
func idempotencyKey(header http.Header) (string, error) {
	values := header[headerIdempotencyKey]
	if len(values) == 0 {
		return "", nil
	}
	if len(values) > 1 {
		return "", invalidField(headerIdempotencyKey, "must be sent only once")
	}
	key := values[0]
	if len(key) >= 2 && key[0] == '"' && key[len(key)-1] == '"' {
		key = unescapeQuoted.Replace(key[1 : len(key)-1])
	}
	// An empty key is refused, as its sender believes that a retry is safe.
	if key == "" || utf8.RuneCountInString(key) > longestKey {
		return "", invalidField(headerIdempotencyKey, "must have 1 to %d characters", longestKey)
	}
	return key, nil
}

// clientHolds reports whether If-None-Match names the tag. Weak tags count,
// since a proxy that compresses a reply weakens its tag.
func clientHolds(header http.Header, etag string) bool {
	for _, list := range header[headerIfNoneMatch] {
		for held := range strings.SplitSeq(list, ",") {
			if held = strings.TrimSpace(held); held == "*" || strings.TrimPrefix(held, "W/") == etag {
				return true
			}
		}
	}
	return false
}

// dateHeader formats the Date header once a second. The server would do so for
// each reply.
type dateHeader struct{ latest atomic.Pointer[formattedDate] }

type formattedDate struct {
	second int64
	value  []string
}

func (d *dateHeader) at(now time.Time) []string {
	date := d.latest.Load()
	if date == nil || date.second != now.Unix() {
		date = &formattedDate{now.Unix(), []string{now.UTC().Format(http.TimeFormat)}}
		d.latest.Store(date)
	}
	return date.value
}
