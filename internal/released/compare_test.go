package released

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

// listHeaders may gain items, as when a path gains a method. Each is given with
// what separates its items.
var listHeaders = map[string]string{
	"Allow":                         ",",
	"Vary":                          ",",
	"Access-Control-Allow-Headers":  ",",
	"Access-Control-Allow-Methods":  ",",
	"Access-Control-Expose-Headers": ",",
	"Content-Security-Policy":       ";",
}

// headersNotToGain change what a reply means when they appear.
var headersNotToGain = []string{"Access-Control-Allow-Origin", "Content-Encoding"}

// breakingChanges lists the ways in which a reply could break a client of the released one.
func breakingChanges(released, now reply) (found []string) {
	if now.status != released.status {
		found = append(found, fmt.Sprintf("the status was %d, and is now %d", released.status, now.status))
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(released.headers)), headersNotToGain) {
		if was, is := released.headers[name], now.headers[name]; !headerHolds(name, was, is) {
			found = append(found, fmt.Sprintf("the header %s was %q, and is now %q", name, was, is))
		}
	}
	return slices.Concat(found, changes("body", released.body, now.body), changes("log", released.log, now.log))
}

func headerHolds(name, released, now string) bool {
	separator, isList := listHeaders[name]
	if !isList {
		return now == released
	}
	items := strings.Split(now, separator)
	for item := range strings.SplitSeq(released, separator) {
		if !slices.ContainsFunc(items, func(kept string) bool { return strings.TrimSpace(kept) == strings.TrimSpace(item) }) {
			return false
		}
	}
	return true
}

// changes compares decoded JSON. An object may gain fields, except for the
// keyboard, whose keys are letters and not fields.
func changes(path string, released, now any) (found []string) {
	switch released := released.(type) {
	case map[string]any:
		if now, isObject := now.(map[string]any); isObject && !strings.HasSuffix(path, ".keyboard") {
			for _, field := range slices.Sorted(maps.Keys(released)) {
				if value, kept := now[field]; kept {
					found = append(found, changes(path+"."+field, released[field], value)...)
				} else {
					found = append(found, path+"."+field+" is gone")
				}
			}
			return found
		}
	case []any:
		if offered, isArray := now.([]any); isArray && path == "body.languages" {
			now = languagesAmong(offered, released)
		}
		if now, isArray := now.([]any); isArray && len(now) == len(released) {
			for i := range released {
				found = append(found, changes(fmt.Sprintf("%s[%d]", path, i), released[i], now[i])...)
			}
			return found
		}
	}
	if was, is := encode(released), encode(now); was != is {
		return []string{fmt.Sprintf("%s was %s, and is now %s", path, was, is)}
	}
	return nil
}

// languagesAmong leaves out the languages that have been added since the release.
func languagesAmong(offered, released []any) []any {
	return slices.DeleteFunc(slices.Clone(offered), func(language any) bool {
		return !slices.ContainsFunc(released, func(old any) bool { return old.(map[string]any)["code"] == language.(map[string]any)["code"] })
	})
}

func TestOnlyAdditionsPass(t *testing.T) {
	const recorded = `> GET /games/1
< 200
< Allow: GET, HEAD
< Etag: "2"
< {"code":"a","secret":null,"history":[{"guess":"CANDY"}],"keyboard":{"C":"correct"},"left":5,
<  "created_at":"2026-12-25T08:00:00Z","detail":"Some words"}
* {"route":"GET /games/:id"}`
	read := func(text string) reply {
		e, err := parseExchange(text)
		must(t, err)
		e.reply.body = newPlaceholders(time.Now()).mask("", e.reply.body)
		return e.reply
	}
	for _, c := range []struct{ old, new, want string }{
		{`"code":"a"`, `"code":"a","kind":"daily"`, ""},
		{`"CANDY"`, `"CANDY","turn":1`, ""},
		{`GET, HEAD`, `DELETE, GET, HEAD`, ""},
		{`< Etag`, "< Server: Fivesix\n< Etag", ""},
		{`Some words`, `Other words`, ""},
		{`08:00:00Z`, `09:30:00Z`, ""},

		{`< 200`, `< 201`, "the status was 200"},
		{`< Etag: "2"`, ``, "the header Etag"},
		{`"2"`, `W/"2"`, "the header Etag"},
		{`GET, HEAD`, `GET`, "the header Allow"},
		{`< Etag`, "< Access-Control-Allow-Origin: *\n< Etag", "the header Access-Control-Allow-Origin"},
		{`"code"`, `"error"`, "body.code is gone"},
		{`"a"`, `"b"`, "body.code was"},
		{`"secret":null,`, ``, "body.secret is gone"},
		{`null`, `"CRANE"`, "body.secret was null"},
		{`"guess"`, `"word"`, "body.history[0].guess is gone"},
		{`}],`, `},{"guess":"CRANE"}],`, "body.history was"},
		{`"correct"`, `"correct","R":"absent"`, "body.keyboard was"},
		{`:5`, `:"5"`, "body.left was 5"},
		{`08:00:00Z`, `08:00:00.5Z`, "body.created_at was"},
		{`Some words`, ``, "body.detail was"},
		{`:id`, `{id}`, "log.route was"},
		{`* {"route":"GET /games/:id"}`, ``, "log was"},
	} {
		found := breakingChanges(read(recorded), read(strings.Replace(recorded, c.old, c.new, 1)))
		if got := strings.Join(found, "; "); !strings.HasPrefix(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("with %s in place of %s, the breaks are %q, not %q", c.new, c.old, got, c.want)
		}
	}
}
