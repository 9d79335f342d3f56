#!/bin/sh
# Runs every fuzz target in turn, each for the given time: tools/fuzz.sh 2m
# Go saves a failing input in the package's testdata/fuzz, where it becomes a test.
set -eu
cd "$(dirname "$0")/.."
each=${1:-30s}
failed=
for found in $(grep -ro --include='*_test.go' '^func Fuzz[A-Za-z0-9_]*' cmd internal tools | sed 's/:func /:/' | sort); do
	target=${found#*:} package=./$(dirname "${found%:*}")
	echo "== $target in $package"
	go test -run '^$' -fuzz "^$target\$" -fuzztime "$each" -fuzzminimizetime 2s "$package" || failed="$failed $target"
done
if [ -n "$failed" ]; then
	echo "Failed:$failed" >&2
	exit 1
fi
