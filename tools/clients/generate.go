// Package clients checks that two common generators make a working Go client
// from the spec as it stands, and runs the example bot, which is built on one. It is
// a module of its own so that the service does not depend on them. Run it with make client-test.
//
// The generated code is not committed, so run go generate before go mod tidy.
package clients

//go:generate go tool ogen --loglevel error --target generated/ogen --package ogen --clean ../../api/openapi.yaml
//go:generate mkdir -p generated/oapicodegen
//go:generate go tool oapi-codegen -generate types,client -package oapicodegen -o generated/oapicodegen/client.go ../../api/openapi.yaml
