GOLANGCI_VERSION := 2.15.0
OASDIFF_VERSION := 1.39.0
GOVULNCHECK_VERSION := 1.11.0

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
# Where `make packages` writes.
PACKAGES_DIR ?= bin/packages
# What `make dist` builds for.
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
# The vulnerability database that `make dist` asks.
VULNDB ?= https://vuln.go.dev
# The browser for the tests.
export CHROMIUM := $(or $(CHROMIUM),$(shell command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome))

# tools/deps.sh puts Node here if the system has none that is new enough.
export PATH := $(CURDIR)/bin/node/bin:$(PATH)
MAKEFLAGS += --no-print-directory

# Each set of flags compiles every package again, and SQLite's alone takes a minute. So there
# are only two: these, and RACE_TEST's.
export CGO_ENABLED := 0
export GOFLAGS := $(filter-out -trimpath,$(shell go env GOFLAGS)) -trimpath
# The race detector leaves out SQLite's own code, which it makes ten times as slow, and which no two goroutines share.
# It would also pause for a second at the end of each package.
RACE_TEST := CGO_ENABLED=1 GORACE=atexit_sleep_ms=100 go test -race -gcflags='github.com/ncruces/go-sqlite3-wasm/...=-race=false'

# These packages test the server as a process.
PROCESS_PACKAGES := fivesix/internal/proof fivesix/internal/recipes fivesix/internal/released
RACE_PACKAGES = $(filter-out $(PROCESS_PACKAGES) fivesix/tools/loadgen,$(shell go list ./...))

GOLANGCI := bin/golangci-lint-$(GOLANGCI_VERSION)
OASDIFF := bin/oasdiff-$(OASDIFF_VERSION)
NODE_MODULES := node_modules/.package-lock.json
TEST_BINARY := bin/fivesix-test

.PHONY: run build app node dist test integration-test test-binary lint go-lint web-lint spec-test go-test web-test \
	process-test client-test example packages packages-test engines-test license-test baselines bench fuzz soak

run: build
	bin/fivesix $(ARGS)

build: app
	go build -ldflags '-X main.version=$(VERSION)' -o bin/fivesix ./cmd/api

app: $(NODE_MODULES)
	cd web && npm run --silent build

$(NODE_MODULES): package-lock.json | node
	npm ci --no-audit --no-fund

node:
	@tools/deps.sh node

dist:
	@tools/deps.sh node curl $(if $(filter windows/%,$(PLATFORMS)),zip)
	@$(MAKE) app
	tools/vulncheck.sh $(GOVULNCHECK_VERSION) '$(VULNDB)' $(PLATFORMS)
	tools/dist.sh '$(VERSION)' $(PLATFORMS)

# Builds and linters run side by side. Suites take turns, since each keeps two cores busy.
test:
	@tools/deps.sh node gcc curl postgresql pgbouncer nginx chromium
	@$(MAKE) -j2 app $(GOLANGCI) $(OASDIFF)
	@$(MAKE) -j2 lint spec-test test-binary
	@$(MAKE) go-test
	@$(MAKE) web-test

integration-test:
	@tools/deps.sh node gcc curl openssl postgresql pgbouncer nginx chromium firefox webkit
	@$(MAKE) app
	@$(MAKE) -j2 license-test client-test
	@$(MAKE) process-test packages-test engines-test

# The binary that tests run: the same program, but FIVESIX_TEST_* variables can shorten its timers.
# It embeds the page as `make app` last built it. internal/testbin calls this too.
test-binary:
	go build -buildvcs=false -ldflags '-s -w -X main.testBuild=true' $(TEST_BINARY_FLAGS) -o '$(TEST_BINARY)' ./cmd/api

lint: go-lint web-lint

go-lint: $(GOLANGCI)
	$(GOLANGCI) run --allow-parallel-runners ./...

web-lint: $(NODE_MODULES)
	npm run --silent lint
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true node_modules/.bin/redocly lint

# Fails if the spec would break a client of the released one.
spec-test: $(OASDIFF)
	$(OASDIFF) breaking --fail-on WARN internal/released/testdata/openapi.yaml api/openapi.yaml

$(GOLANGCI):
	@echo "Building golangci-lint, which takes a few minutes the first time"
	GOBIN="$(CURDIR)/bin" go install -ldflags '-s -w' github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION)
	mv bin/golangci-lint $@

$(OASDIFF):
	GOBIN="$(CURDIR)/bin" go install -ldflags '-s -w' github.com/oasdiff/oasdiff@v$(OASDIFF_VERSION)
	mv bin/oasdiff $@

go-test:
	@echo "go test -race, on the packages that are not integration tests"
	@$(RACE_TEST) $(RACE_PACKAGES)
	go test -run English ./internal/solver

web-test: test-binary $(NODE_MODULES)
	npm run --silent test
	cd web && npm run --silent e2e

process-test:
	go test -parallel 4 $(PROCESS_PACKAGES)
	$(RACE_TEST) ./tools/loadgen

# Fails if anything in the binary, on any system that we build for, has no licence text.
license-test:
	@set -e; scratch=$$(mktemp -d); trap 'rm -r "$$scratch"' EXIT; \
		for system in linux darwin windows; do GOOS=$$system tools/licenses.sh "$$scratch/$$system"; done

# Packs @fivesix/client and @fivesix/react for `npm install`.
packages: $(NODE_MODULES)
	mkdir -p '$(PACKAGES_DIR)'
	npm pack --silent --workspace packages --pack-destination '$(PACKAGES_DIR)'

packages-test: test-binary $(NODE_MODULES)
	cd web && npx playwright test --grep @integration

# Plays in WebKit and Firefox.
engines-test: test-binary $(NODE_MODULES)
	cd web && npm run --silent engines

# Generates the example bot's client, and writes bin/chatbot.
example:
	cd examples/chatbot && go generate && go build -o ../../bin/chatbot

# Generates two Go clients from the spec, plays a game and a race through each, and runs the example bot.
# It also fails if the server's reply types have fallen behind the spec.
client-test: test-binary example $(GOLANGCI)
	cd tools/clients && go run ./replytypes ../../api/openapi.yaml /dev/stdout | cmp - ../../api/replies_generated.go || \
		{ echo "Run: go generate ./api"; exit 1; }
	cd examples/chatbot && ../../$(GOLANGCI) run --allow-parallel-runners .
	cd tools/clients && rm -rf generated && go generate
	cd tools/clients && ../../$(GOLANGCI) run --allow-parallel-runners .
	cd tools/clients && go test -count=1 ./...

# Moves the tests of released behaviour to a new release. See docs/releasing.md.
baselines: $(OASDIFF) $(NODE_MODULES)
	tools/baselines.sh '$(RELEASE)' $<

bench: build
	@tools/deps.sh postgresql chromium
	go test -run '^$$' -bench . -benchmem ./internal/...
	cd web && FIVESIX_BIN=../bin/fivesix npm run --silent bench
	go run ./tools/solverbench $(if $(WORDS),--words "$(WORDS)")
	go run ./tools/loadgen --load day --stored 0,100000 $(LOADGEN) bin/fivesix
	go run ./tools/loadgen --load games $(LOADGEN) bin/fivesix
	go run ./tools/loadgen --load races $(LOADGEN) bin/fivesix

fuzz:
	tools/fuzz.sh $(FUZZTIME)

soak: build
	go run ./tools/loadgen --soak 10m $(LOADGEN) bin/fivesix
