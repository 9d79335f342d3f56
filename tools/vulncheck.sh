#!/bin/sh
# Fails if the server's code reaches a known vulnerability on any of the platforms. If the
# database cannot be reached, it says so and succeeds. `make dist` runs it from the top of the tree.
#
# Usage: tools/vulncheck.sh GOVULNCHECK_VERSION DATABASE_URL OS/ARCH...
set -eu

version=$1 database=$2
shift 2

# govulncheck has one exit status for all its errors, so the database is probed first.
case $database in file:*) index=db.json ;; *) index=db.json.gz ;; esac
if ! curl -fsSL --max-time 20 -o /dev/null "$database/index/$index"; then
	echo "WARNING: $database cannot be reached, so this build is NOT checked for known vulnerabilities." >&2
	exit 0
fi

GOBIN=$PWD/bin go install "golang.org/x/vuln/cmd/govulncheck@v$version"
for platform; do
	echo "Checking $platform for known vulnerabilities"
	CGO_ENABLED=0 GOOS=${platform%/*} GOARCH=${platform#*/} bin/govulncheck -db "$database" ./cmd/api
done
