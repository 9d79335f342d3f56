package released

import (
	"fmt"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/routers/gorillamux"
)

// codeInSpec matches an error code in the description of a reply, after its
// status in the spec's introduction, or in an example.
var codeInSpec = regexp.MustCompile("(?m)^(?:- )?`([a-z_]+)`:|\\b[45]\\d\\d `([a-z_]+)`|urn:fivesix:problem:([a-z_]+)")

func TestConversationsCoverTheReleasedSpec(t *testing.T) {
	spec, err := openapi3.NewLoader().LoadFromFile("testdata/openapi.yaml")
	must(t, err)
	spec.Servers = nil
	router, err := gorillamux.NewRouter(spec)
	must(t, err)

	recorded := map[string]bool{}
	for _, c := range readConversations(t) {
		for _, e := range c.exchanges {
			method, target, _ := strings.Cut(placeholder.ReplaceAllString(e.request.start, "x"), " ")
			if !strings.HasPrefix(target, "/") {
				continue
			}
			if route, _, err := router.FindRoute(httptest.NewRequest(method, target, nil)); err == nil {
				recorded[fmt.Sprint(route.Operation.OperationID, " with ", e.reply.status)] = true
			}
			if problem, _ := e.reply.body.(map[string]any); problem["code"] != nil && e.reply.status >= 400 {
				recorded[fmt.Sprint("the code ", problem["code"])] = true
			}
		}
	}

	described := map[string]bool{}
	errorTexts := spec.Info.Description
	for _, path := range spec.Paths.Map() {
		for _, operation := range path.Operations() {
			for status, response := range operation.Responses.Map() {
				if status < "400" {
					described[operation.OperationID+" with "+status] = true
				} else {
					errorTexts += "\n" + *response.Value.Description + "\n" + encode(response.Value.Content)
				}
			}
		}
	}
	for _, code := range codeInSpec.FindAllStringSubmatch(errorTexts, -1) {
		described["the code "+code[1]+code[2]+code[3]] = true
	}

	for wanted := range described {
		if !recorded[wanted] {
			t.Errorf("no conversation has %s: add a request, and run make baselines", wanted)
		}
	}
	// This direction shows that the codes in the spec were all found.
	for had := range recorded {
		if strings.HasPrefix(had, "the code ") && !described[had] {
			t.Errorf("the released spec does not describe %s", had)
		}
	}
}
