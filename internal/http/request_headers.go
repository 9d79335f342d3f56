package http

import (
	"cmp"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/labstack/echo/v4"

	"fivesix/internal/apperr"
	"fivesix/internal/idempotency"
	"fivesix/internal/players"
	"fivesix/internal/store"
)

const (
	headerETag           = "ETag"
	headerIdempotencyKey = "Idempotency-Key"
	headerIfNoneMatch    = "If-None-Match"
	headerPlayer         = "Fivesix-Player"
	headerRange          = "Range"

	maxIdempotencyKeyLen = 255
)

var unescapeQuoted = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// idempotencyKey reads the request's key, quoted or bare, or "" if it has none.
func idempotencyKey(header http.Header) (string, error) {
	values := header[headerIdempotencyKey]
	if len(values) == 0 {
		return "", nil
	}
	if len(values) > 1 {
		return "", apperr.InvalidField(headerIdempotencyKey, "must be sent only once")
	}
	key := unquoteKey(values[0])
	// An empty key is refused and not ignored, because its sender believes that a retry is safe.
	if key == "" || utf8.RuneCountInString(key) > maxIdempotencyKeyLen {
		return "", apperr.InvalidField(headerIdempotencyKey, "must have 1 to %d characters", maxIdempotencyKeyLen)
	}
	return key, nil
}

func unquoteKey(key string) string {
	if len(key) >= 2 && key[0] == '"' && key[len(key)-1] == '"' {
		return unescapeQuoted.Replace(key[1 : len(key)-1])
	}
	return key
}

// anonymousKey is idempotencyKey for a caller with no token. Their key is the only proof of who they
// are, so it ignores a short one, which a stranger might send too.
func anonymousKey(header http.Header) (string, error) {
	values := header[headerIdempotencyKey]
	if len(values) == 1 && utf8.RuneCountInString(unquoteKey(values[0])) < idempotency.MinSecretKeyLen {
		return "", nil
	}
	return idempotencyKey(header)
}

// fingerprintOf hashes a request's idempotency key and its decoded body, so whitespace, field order
// and nulls make no difference.
func fingerprintOf(header http.Header, body any) (store.Fingerprint, error) {
	key, err := idempotencyKey(header)
	if err != nil {
		return store.Fingerprint{}, err
	}
	return fingerprintWith(key, body)
}

func fingerprintWith(key string, body any) (store.Fingerprint, error) {
	if key == "" {
		return store.Fingerprint{}, nil
	}
	// Omit unset fields, so that fingerprints stay the same when a release adds an option.
	plain, err := json.Marshal(body, json.OmitZeroStructFields(true))
	return idempotency.FingerprintOf(key, plain), err
}

// matchesIfNoneMatch reports whether If-None-Match names the tag. Weak tags count,
// since a proxy that compresses a reply weakens its tag.
func matchesIfNoneMatch(header http.Header, etag string) bool {
	for _, list := range header[headerIfNoneMatch] {
		for held := range strings.SplitSeq(list, ",") {
			if held = strings.TrimSpace(held); held == "*" || strings.TrimPrefix(held, "W/") == etag {
				return true
			}
		}
	}
	return false
}

// acceptsGzip reports whether Accept-Encoding names gzip, and does not give it a weight of zero.
func acceptsGzip(header http.Header) bool {
	for coding := range strings.SplitSeq(header.Get(echo.HeaderAcceptEncoding), ",") {
		if name, parameters, _ := mime.ParseMediaType(coding); name == "gzip" {
			weight, err := strconv.ParseFloat(cmp.Or(parameters["q"], "1"), 64)
			return err == nil && weight > 0
		}
	}
	return false
}

// bearerToken reads the Authorization header. Basic credentials are ignored, as
// they are meant for a proxy. Any other scheme counts as a wrong token, so that a
// misspelt header gets an error and does not quietly start a game with no owner.
func bearerToken(header http.Header) (token string, sent bool) {
	values := header[echo.HeaderAuthorization]
	if len(values) == 0 {
		return "", false
	}
	scheme, token, _ := strings.Cut(values[0], " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return "", !strings.EqualFold(scheme, "Basic")
	}
	return strings.TrimSpace(token), true
}

func hasPlayerHeader(request *http.Request) bool { return request.Header[headerPlayer] != nil }

// externalID reads the Fivesix-Player header, which must be present.
func externalID(header http.Header) (string, error) {
	values := header[headerPlayer]
	if len(values) > 1 {
		return "", apperr.InvalidField(headerPlayer, "must be sent only once")
	}
	return values[0], players.CheckExternalID(headerPlayer, values[0])
}
