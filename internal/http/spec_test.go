package http

import (
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/gorillamux"
	"go.yaml.in/yaml/v3"

	"fivesix/api"
)

// strictSpec is the spec with its objects and enums closed. Clients must allow for new
// fields and values, but the service may send none that the spec does not describe.
var strictSpec, specRouter = func() (*openapi3.T, routers.Router) {
	spec, err := openapi3.NewLoader().LoadFromData(api.Spec)
	if err != nil {
		panic(err)
	}
	for _, schema := range spec.Components.Schemas {
		if len(schema.Value.Properties) > 0 {
			schema.Value.AdditionalProperties.Has = new(false)
		}
		closeEnum(schema.Value)
		for _, property := range schema.Value.Properties {
			closeEnum(property.Value)
		}
	}
	spec.Servers = nil
	router, err := gorillamux.NewRouter(spec)
	if err != nil {
		panic(err)
	}
	openapi3filter.RegisterBodyDecoder("text/html", openapi3filter.PlainBodyDecoder)
	return spec, router
}()

func closeEnum(schema *openapi3.Schema) {
	if known, isOpen := schema.Extensions["x-extensible-enum"].([]any); isOpen {
		if schema.Enum = known; schema.Nullable {
			schema.Enum = append(slices.Clone(known), nil)
		}
	}
}

func validateAgainstSpec(request *http.Request, r reply) {
	r.Helper()
	if r.status == http.StatusNotFound && isBrowsing(request) && strings.HasPrefix(r.header.Get("Content-Type"), "text/html") {
		return // a browser's page for an unknown address
	}
	route, params, err := specRouter.FindRoute(request)
	if err != nil {
		// Off the described routes, an error is still a problem.
		if r.status >= 400 && request.Method != http.MethodHead {
			r.wantHeader("Content-Type", "application/problem+json")
			if err := strictSpec.Components.Schemas["Problem"].Value.VisitJSON(r.json()); err != nil {
				r.Error(err)
			}
		}
		return
	}
	err = openapi3filter.ValidateResponse(r.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, PathParams: params, Route: route},
		Status:                 r.status,
		Header:                 r.header,
		Body:                   io.NopCloser(strings.NewReader(r.body)),
		Options:                &openapi3filter.Options{IncludeResponseStatus: true},
	})
	if err != nil {
		r.Errorf("%s %s breaks the spec with %d: %v", request.Method, route.Path, r.status, err)
	}
}

func TestRoutesMatchTheSpec(t *testing.T) {
	var described, served []string
	for path, item := range strictSpec.Paths.Map() {
		for method := range item.Operations() {
			described = append(described, method+" "+path)
		}
	}
	for _, route := range newRouter(newSite(t, Config{}).services, slog.Default(), Config{}).Routes() {
		isPage := route.Path == "/admin" || strings.HasSuffix(route.Path, "/:file")
		if route.Method != http.MethodHead && !isPage {
			served = append(served, route.Method+" "+regexp.MustCompile(`:(\w+)`).ReplaceAllString(route.Path, "{$1}"))
		}
	}
	slices.Sort(described)
	slices.Sort(served)
	if !slices.Equal(described, served) {
		t.Errorf("the spec has\n%q\nbut the service has\n%q", described, served)
	}
}

func TestSpecNamesEveryCode(t *testing.T) {
	declaration := regexp.MustCompile(`(?:(?:Forbidden|NotFound|Conflict|Unprocessable)\(|Status: \d+, Code: )"([a-z_]+)", `)
	sources, _ := filepath.Glob("../*/*.go")
	nested, _ := filepath.Glob("../*/*/*.go")
	var codes, listed []string
	for _, path := range slices.Concat(sources, nested) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range declaration.FindAllStringSubmatch(string(source), -1) {
			codes = append(codes, found[1])
		}
	}
	for _, code := range strictSpec.Components.Schemas["Problem"].Value.Properties["code"].Value.Enum {
		listed = append(listed, code.(string))
	}
	slices.Sort(codes)
	if codes = slices.Compact(codes); !slices.Equal(codes, listed) {
		t.Errorf("Problem.code lists\n%q\nbut the source has\n%q", listed, codes)
	}
	for _, code := range codes {
		if !strings.Contains(string(api.Spec), "`"+code+"`") {
			t.Errorf("the spec does not describe %s", code)
		}
	}
}

// OpenAPI Generator fails on an alias. In Kotlin and Swift, it also fails on an enum that holds null.
func TestSpecHasNothingThatBreaksAGenerator(t *testing.T) {
	var document yaml.Node
	if err := yaml.Unmarshal(api.Spec, &document); err != nil {
		t.Fatal(err)
	}
	isNull := func(node *yaml.Node) bool { return node.ShortTag() == "!!null" }
	for pending := document.Content; len(pending) > 0; pending = append(pending[1:], pending[0].Content...) {
		node := pending[0]
		if node.Kind == yaml.AliasNode || node.Anchor != "" {
			t.Errorf("line %d has an alias or an anchor", node.Line)
		}
		for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
			if node.Content[i].Value == "enum" && slices.ContainsFunc(node.Content[i+1].Content, isNull) {
				t.Errorf("line %d has an enum that holds null", node.Content[i].Line)
			}
		}
	}
}

func TestSpecIsTheSameAsJSON(t *testing.T) {
	s := newPageSite(t, Site{URL: "https://example.com/puzzle"}, named(`"Q&A"`))
	var want any
	if err := yaml.Unmarshal([]byte(s.call("GET /openapi.yaml", "").body), &want); err != nil {
		t.Fatal(err)
	}
	text, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	got := s.call("GET /openapi.json", "").want(200, string(text))
	if !strings.HasPrefix(got.body, `{"openapi":"3.0.3","info":`) {
		t.Errorf("the keys have lost their order: %.50s", got.body)
	}
	newSite(t, Config{CORSOrigins: []string{"*"}}).call("GET /openapi.json", "", "Origin: https://example.org").wantHeader("Access-Control-Allow-Origin", "*")
}

func TestDocsNeedNoOtherHost(t *testing.T) {
	s := newSite(t, Config{})
	if s.call("GET /openapi.yaml", "").body != string(api.Spec) {
		t.Error("another spec was served")
	}
	links := regexp.MustCompile(`(?:src|href)="([^"]+)"`).FindAllStringSubmatch(s.call("GET /docs", "").body, -1)
	if len(links) < 3 {
		t.Errorf("the page loads only %q", links)
	}
	for _, link := range links {
		if !strings.HasPrefix(link[1], "/docs/") {
			t.Fatalf("the page loads %s", link[1])
		}
		s.call("GET "+link[1], "").want(200, `{}`)
	}
	s.call("GET /docs/missing.js", "").refused(404, "not_found")
}

// The page at /docs sends whatever example or default a parameter has. That must be
// no more than the server would assume if the parameter were left out.
func TestDocsFillInNoOptionalParameter(t *testing.T) {
	assumed := map[string]any{"limit": float64(defaultPageSize), "time_zone": "UTC"}
	for path, item := range strictSpec.Paths.Map() {
		for method, operation := range item.Operations() {
			for _, parameter := range slices.Concat(item.Parameters, operation.Parameters) {
				p, schema := parameter.Value, parameter.Value.Schema.Value
				if !p.Required && (p.Example != nil || len(p.Examples) > 0 || schema.Example != nil || schema.Default != assumed[p.Name]) {
					t.Errorf("/docs would fill in %s for %s %s", p.Name, method, path)
				}
			}
		}
	}
}
