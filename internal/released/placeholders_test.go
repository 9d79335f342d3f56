package released

import (
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// placeholders are the values that differ from one run to the next, or that
// cannot be written on a line, by name. A conversation writes one as {{name}}.
type placeholders map[string]string

var placeholder = regexp.MustCompile(`\{\{[\w.]+\}\}`)

func newPlaceholders(now time.Time) placeholders {
	p := placeholders{
		"over_64_KiB":  strings.Repeat("a", 64<<10+1),
		"over_16_KiB":  strings.Repeat("a", 32<<10),
		"operator_key": "the-operators-key-0123456789-abcdef",
		"utf8_mark":    "\xef\xbb\xbf",
		"utf16_object": "\xff\xfe{\x00}\x00",
	}
	firstDaily := time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)
	for name, days := range map[string]int{"today": 0, "last_week": -7, "next_week": 7, "two_years_ago": -730} {
		day := now.UTC().AddDate(0, 0, days)
		p[name] = day.Format(time.DateOnly)
		p[name+"_number"] = strconv.Itoa(1 + int(day.Sub(firstDaily)/(24*time.Hour)))
	}
	return p
}

// fill puts the values into a request or a flag.
func (p placeholders) fill(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(written string) string {
		if value, known := p[strings.Trim(written, "{}")]; known {
			return value
		}
		return written
	})
}

var (
	stylesheet  = regexp.MustCompile(`href="([^"]+\.css)"`)
	themeFolder = regexp.MustCompile(`href="([^"]+)/theme\.css"`)
)

// learn names the random values in a reply.
func (p placeholders) learn(name string, header http.Header, body []byte) {
	decoded, _ := decode(string(body)) // a page is not JSON
	p.learnFields(name, decoded)
	if tag := header.Get("Etag"); contentTag.MatchString(encode(tag)) {
		p[name+".etag"] = tag
	}
	for field, pattern := range map[string]*regexp.Regexp{"stylesheet": stylesheet, "theme": themeFolder} {
		if link := pattern.FindSubmatch(body); link != nil {
			p[name+"."+field] = path.Join("/", string(link[1])) // the link may be relative to the page
		}
	}
}

// learnFields names a value by its path, such as list.devices.0.id, unless it has a name already.
func (p placeholders) learnFields(name string, decoded any) {
	object, _ := decoded.(map[string]any)
	for _, field := range []string{"id", "token", "next_cursor", "code", "invite_code", "game_id", "starts_at"} {
		if value, _ := object[field].(string); value != "" && p.nameOf(value) == "" {
			p[name+"."+field] = value
		}
	}
	for field, value := range object {
		items, _ := value.([]any)
		for i, item := range items {
			p.learnFields(name+"."+field+"."+strconv.Itoa(i), item)
		}
	}
}

func (p placeholders) nameOf(value string) string {
	for name, known := range p {
		if known == value {
			return name
		}
	}
	return ""
}

var (
	utcSecond = regexp.MustCompile(`^"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ"$`)
	// contentTag is too long to be a game's version, which is held exactly.
	contentTag = regexp.MustCompile(`^"\\"[^"]{8,}\\""$`)
)

// freeValues are the fields and headers whose value is no promise, with the
// form that it must keep. A value of another form stays as it is, and so differs
// from the recording.
var freeValues = map[string]struct {
	placeholder string
	form        *regexp.Regexp // of the value as JSON
}{
	"created_at":   {"{{utc_second}}", utcSecond},
	"finished_at":  {"{{utc_second}}", utcSecond},
	"expires_at":   {"{{utc_second}}", utcSecond},
	"opens_at":     {"{{utc_second}}", utcSecond},
	"starts_at":    {"{{utc_second}}", utcSecond},
	"ends_at":      {"{{utc_second}}", utcSecond},
	"Etag":         {"{{content_tag}}", contentTag},
	"time":         {"{{time}}", regexp.MustCompile(`^"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)"$`)},
	"duration_ms":  {"{{integer}}", regexp.MustCompile(`^\d+$`)},
	"duration_us":  {"{{integer}}", regexp.MustCompile(`^\d+$`)},
	"Retry-After":  {"{{seconds}}", regexp.MustCompile(`^"[1-9]\d*"$`)},
	"X-Request-Id": {"{{request_id}}", regexp.MustCompile(`^"[0-9a-f]{16}"$`)},
	"request_id":   {"{{request_id}}", regexp.MustCompile(`^"[0-9a-f]{16}"$`)},
	"fault":        {"{{text}}", regexp.MustCompile(`^".+"$`)},
	"detail":       {"{{text}}", regexp.MustCompile(`^".+"$`)},
	// A better solver may judge differently.
	"suggestion": {"{{word}}", regexp.MustCompile(`^"\p{Lu}{5}"$`)},
	"best_guess": {"{{word}}", regexp.MustCompile(`^"\p{Lu}{5}"$`)},
	"skill":      {"{{0_to_100}}", regexp.MustCompile(`^(\d\d?|100)$`)},
	"luck":       {"{{0_to_100}}", regexp.MustCompile(`^(\d\d?|100)$`)},
}

// valueInText matches the values that stand within a longer text: the id in a
// Location, and the daily's number in a share.
var valueInText = regexp.MustCompile(`\b[0-9a-f-]{36}\b|\b\d{3,}\b`)

// mask puts the placeholders into the decoded JSON of a field or header.
func (p placeholders) mask(field string, value any) any {
	if free, is := freeValues[field]; is && free.form.MatchString(encode(value)) {
		return free.placeholder
	}
	switch value := value.(type) {
	case map[string]any:
		for name, inner := range value {
			value[name] = p.mask(name, inner)
		}
	case []any:
		for i, inner := range value {
			value[i] = p.mask(field, inner)
		}
	case float64:
		if name := p.nameOf(encode(value)); name != "" && (field == "number" || field == "puzzle_number") {
			return "{{" + name + "}}"
		}
	case string:
		if field == "Location" || field == "share" {
			return valueInText.ReplaceAllStringFunc(value, p.maskWhole)
		} else if _, err := strconv.Atoi(value); err != nil { // a number in quotes is not the daily's number
			return p.maskWhole(value)
		}
	}
	return value
}

func (p placeholders) maskWhole(value string) string {
	if name := p.nameOf(value); name != "" {
		return "{{" + name + "}}"
	}
	return value
}
