GOLANGCI_VERSION := 2.15.0
OASDIFF_VERSION := 1.39.0

# How long `make fuzz` runs each target.
FUZZTIME ?= 30s
# Flags for the load generator, as in `make bench LOADGEN='--stores sqlite --stored 1000000'`.
LOADGEN ?=
# A folder of word lists on which `make bench` measures the solver, in place of the shipped ones.
WORDS ?=
# Flags for the server, as in `make run ARGS='--addr :9000'`.
ARGS ?=
# What --version prints, and the archives' names.
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
# The commit that `make baselines` records.
RELEASE ?=
# What `make dist` builds for.
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
# The browser for the tests.
export CHROMIUM ?= $(shell command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome)

# The race detector leaves out SQLite's own code, which it makes ten times as slow, and which no two goroutines share.
RACE := -race -gcflags='github.com/ncruces/go-sqlite3-wasm/...=-race=false'

.PHONY: build test-binary dist run app quick test browser-test lint golangci-lint spec-test client-test example license-test baselines bench fuzz soak

build: app
	CGO_ENABLED=0 go build -trimpath -ldflags '-X main.version=$(VERSION)' -o bin/fivesix ./cmd/api

# The binary that tests run: the same program, but FIVESIX_TEST_* variables can shorten its timers.
test-binary:
	CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags '-s -w -X main.testBuild=true' -o bin/fivesix-test ./cmd/api

dist: app
	tools/dist.sh '$(VERSION)' $(PLATFORMS)

run: build
	bin/fivesix $(ARGS)

app: web/node_modules/.package-lock.json
	npm --prefix web run --silent build

web/node_modules/.package-lock.json: web/package-lock.json
	npm --prefix web ci --no-audit --no-fund

# The fast tests, for daily work. It leaves out the linters, the race detector, the browser and the slow Go tests.
quick: web/node_modules/.package-lock.json
	go test -short ./...
	cd web && node_modules/.bin/tsc
	npm --prefix web run --silent test

test: lint build test-binary license-test spec-test client-test
	@command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || \
		if [ -n "$$FIVESIX_TEST_POSTGRES" ]; then echo "Skipping the test that restarts PostgreSQL: install its server (apt install postgresql)."; \
		else echo "Skipping the PostgreSQL tests: install its server (apt install postgresql) or set FIVESIX_TEST_POSTGRES to a URL."; fi
	@command -v pgbouncer >/dev/null || [ -x /usr/sbin/pgbouncer ] || echo "Skipping the tests behind a pooler: install PgBouncer (apt install pgbouncer)."
	go test $(RACE) ./...
	go test -run English ./internal/solver
	npm --prefix web run --silent test
	@$(MAKE) --no-print-directory browser-test

# In CI a skip is a failure.
browser-test:
ifeq ($(CHROMIUM),)
	@echo "Skipped the browser tests: install Chromium (apt install chromium) or set CHROMIUM to its path."; [ -z "$$CI" ]
else
	@command -v nginx >/dev/null || [ -x /usr/sbin/nginx ] || echo "Skipping the tests behind a proxy: install nginx (apt install nginx-light)."
	npm --prefix web run --silent e2e
endif

lint: golangci-lint web/node_modules/.package-lock.json
	bin/golangci-lint run --allow-parallel-runners ./...
	npm --prefix web run --silent lint
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true web/node_modules/.bin/redocly lint

# Installs the linter into bin/ if it is missing or of another version.
golangci-lint:
	@if [ "$$(bin/golangci-lint version --short 2>/dev/null)" != $(GOLANGCI_VERSION) ]; then \
		echo "Building golangci-lint $(GOLANGCI_VERSION) into bin/, which takes a few minutes"; \
		GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION); \
	fi

# Fails if the spec would break a client of the released one.
spec-test: bin/oasdiff-$(OASDIFF_VERSION)
	$< breaking --fail-on WARN internal/released/testdata/openapi.yaml api/openapi.yaml

bin/oasdiff-$(OASDIFF_VERSION):
	GOBIN="$(CURDIR)/bin" go install github.com/oasdiff/oasdiff@v$(OASDIFF_VERSION)
	mv bin/oasdiff $@

# Fails if anything in the binary, on any system that we build for, has no licence text.
license-test: app
	@set -e; scratch=$$(mktemp -d); trap 'rm -r "$$scratch"' EXIT; \
		for system in linux darwin windows; do GOOS=$$system tools/licenses.sh "$$scratch/$$system"; done

# Generates the example bot's client, and writes bin/chatbot.
example:
	cd examples/chatbot && go generate && go build -o ../../bin/chatbot

# Generates two Go clients from the spec, plays a game and a race through each, and runs the example bot.
client-test: build example golangci-lint
	cd examples/chatbot && ../../bin/golangci-lint run --allow-parallel-runners .
	cd tools/clients && rm -rf generated && go generate
	cd tools/clients && ../../bin/golangci-lint run --allow-parallel-runners .
	cd tools/clients && go test -count=1 ./...

# Moves the tests of released behaviour to a new release. See docs/releasing.md.
baselines: bin/oasdiff-$(OASDIFF_VERSION) web/node_modules/.package-lock.json
	tools/baselines.sh '$(RELEASE)' $<

bench: build
	go test -run '^$$' -bench . -benchmem ./internal/...
	go run ./tools/solverbench $(if $(WORDS),--words "$(WORDS)")
	go run ./tools/loadgen --load day --stored 0,100000 $(LOADGEN) bin/fivesix
	go run ./tools/loadgen --load games $(LOADGEN) bin/fivesix
	go run ./tools/loadgen --load races $(LOADGEN) bin/fivesix

fuzz:
	tools/fuzz.sh $(FUZZTIME)

soak: build
	go run ./tools/loadgen --soak 10m $(LOADGEN) bin/fivesix
