// Package api holds the OpenAPI description of the service, and the types of its replies.
package api

import _ "embed"

//go:generate go run -C ../tools/clients ./replytypes ../../api/openapi.yaml ../../api/replies_generated.go

// Spec is openapi.yaml.
//
//go:embed openapi.yaml
var Spec []byte
