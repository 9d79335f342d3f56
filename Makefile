GOLANGCI_VERSION := 2.15.0
REDOCLY_VERSION := 2.77.0

# How long `make fuzz` runs.
FUZZTIME ?= 30s
# Flags for the load generator, as in `make bench LOADGEN='--pairs 9'`.
LOADGEN ?=

.PHONY: build test lint golangci-lint bench fuzz

build:
	CGO_ENABLED=0 go build -trimpath -o bin/fivesix ./cmd/api

test: lint
	go test -race ./...

lint: golangci-lint
	bin/golangci-lint run --allow-parallel-runners ./...
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true npx --yes @redocly/cli@$(REDOCLY_VERSION) lint

# Installs the linter into bin/ if it is missing or of another version.
golangci-lint:
	@if [ "$$(bin/golangci-lint version --short 2>/dev/null)" != $(GOLANGCI_VERSION) ]; then \
		echo "Building golangci-lint $(GOLANGCI_VERSION) into bin/, which takes a few minutes"; \
		GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION); \
	fi

bench: build
	go test -run '^$$' -bench . -benchmem ./internal/engine
	go run ./tools/loadgen $(LOADGEN) bin/fivesix

fuzz:
	go test -run '^$$' -fuzz '^FuzzDecode$$' -fuzztime $(FUZZTIME) ./internal/http
