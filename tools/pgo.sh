#!/usr/bin/env bash
# Rewrites cmd/api/default.pgo, the profile that guides the compiler, from the
# load generator's games on each store. Run it after the hot path has changed.
set -euo pipefail
cd "$(dirname "$0")/.."
metrics=${METRICS_ADDR:-127.0.0.1:19090}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

CGO_ENABLED=0 go build -pgo=off -trimpath -o "$work/fivesix" ./cmd/api
go build -o "$work/loadgen" ./tools/loadgen
for store in memory sqlite postgres; do
  "$work/loadgen" --stores $store --pairs 1 --duration 8s "$work/fivesix" --metrics-addr "$metrics" &
  curl -fsS --retry 20 --retry-connrefused --retry-delay 1 -o "$work/$store.prof" "http://$metrics/debug/pprof/profile?seconds=6"
  wait $!
done
go tool pprof -proto "$work"/*.prof >cmd/api/default.pgo
