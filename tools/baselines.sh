#!/bin/sh
# Records what a released commit does, for the tests that hold later builds to it.
# `make baselines RELEASE=COMMIT` runs it from the top of the tree.
#
# Usage: tools/baselines.sh COMMIT OASDIFF
set -eu

[ -n "$1" ] || { echo "Name the release: make baselines RELEASE=COMMIT" >&2; exit 1; }
name=$(git rev-parse --verify --short=7 "$1^{commit}")
oasdiff=$2
baselines=internal/released/testdata
source=$(mktemp -d)
trap 'rm -rf "$source"' EXIT

git archive "$name" | tar -x -C "$source"
make -C "$source" build VERSION="$name"
binary=$source/bin/fivesix

# Each baseline is replaced only if the new release keeps to the old one.
"$oasdiff" breaking --fail-on WARN "$baselines/openapi.yaml" "$source/api/openapi.yaml"
go test -count=1 ./internal/released -binary "$binary" -record -run 'TestConversationsGoAsRecorded|TestEveryReleasedFlag'
cp "$source/api/openapi.yaml" "$baselines/openapi.yaml"
echo "$name" >"$baselines/release.txt"

# A browser's sample holds random keys, and is never recorded a second time.
[ -e "web/e2e/released/$name.json" ] || npm --prefix web run record-release -- "$binary" "$name"

# This shows that the recordings repeat, and that they cover all that the release has.
go test -count=1 ./internal/released -binary "$binary"
