// Replytypes writes the Go types of the server's replies from the spec, with oapi-codegen.
// Run it with go generate ./api.
//
// The generator's own command would sort each reply's fields by name. Shell scripts pick fields
// by position, so here they keep the order of the schema's required list.
package main

import (
	"log"
	"os"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"
)

func main() {
	specPath, outputPath := os.Args[1], os.Args[2]
	spec, err := openapi3.NewLoader().LoadFromFile(specPath)
	if err != nil {
		log.Fatal(err)
	}
	code, err := codegen.Generate(replySchemas(spec), configuration)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(outputPath, []byte(code), 0o644); err != nil {
		log.Fatal(err)
	}
}

var configuration = codegen.Configuration{
	PackageName:       "api",
	Generate:          codegen.GenerateOptions{Models: true},
	AdditionalImports: []codegen.AdditionalImport{{Package: "github.com/google/uuid"}, {Package: "github.com/go-json-experiment/json/jsontext"}},
	OutputOptions: codegen.OutputOptions{
		SkipPrune:             true,
		NameNormalizer:        string(codegen.NameNormalizerFunctionToCamelCaseWithInitialisms),
		AdditionalInitialisms: []string{"MS"},
		TypeMapping: &codegen.TypeMapping{String: codegen.FormatMapping{Formats: map[string]codegen.SimpleTypeSpec{
			"uuid": {Type: "uuid.UUID"}, "date": {Type: "string"}, "date-time": {Type: "string"},
		}}},
	},
	NoVCSVersionOverride: new("v2"),
}

// replySchemas leaves out request bodies, which are the schemas that refuse unknown fields.
// Their types carry validation rules, and are written beside their handlers.
func replySchemas(spec *openapi3.T) *openapi3.T {
	replies := openapi3.Schemas{}
	for name, ref := range spec.Components.Schemas {
		schema := ref.Value
		if allowsUnknown := schema.AdditionalProperties.Has; allowsUnknown != nil && !*allowsUnknown {
			continue
		}
		replies[name] = ref
		schema.Enum = nil // the domain's own types have the constants
		for field, property := range schema.Properties {
			property.Value.Enum = nil
			if position := slices.Index(schema.Required, field); position >= 0 {
				property.Extensions = map[string]any{"x-order": float64(position)}
			}
		}
	}
	// A game is encoded by hand, for speed.
	replies["Game"].Value.Extensions = map[string]any{"x-go-type": "jsontext.Value"}
	return &openapi3.T{OpenAPI: spec.OpenAPI, Info: spec.Info, Paths: openapi3.NewPaths(), Components: &openapi3.Components{Schemas: replies}}
}
