#!/bin/sh
# Writes an archive for each platform, and their checksums, into dist/.
# `make dist` runs it from the top of the tree, after building the web app.
#
# Usage: tools/dist.sh VERSION OS/ARCH...
set -eu

version=$1
shift
export CGO_ENABLED=0 COPYFILE_DISABLE=1 # the second keeps macOS's metadata out of tar
umask 022

rm -rf dist
for platform; do
	export GOOS="${platform%/*}" GOARCH="${platform#*/}"
	name=fivesix-$version-$GOOS-$GOARCH
	folder=dist/$name
	echo "Building $name"
	go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$folder/fivesix$(go env GOEXE)" ./cmd/api
	cp -R README.md docs "$folder"
	mkdir "$folder/api"
	cp api/openapi.yaml "$folder/api"
	tools/licenses.sh "$folder"

	if [ "$GOOS" = windows ]; then
		(cd dist && zip -qrX "$name.zip" "$name")
	else
		tar -C dist --owner=0 --group=0 --numeric-owner -czf "$folder.tar.gz" "$name"
	fi
	rm -r "$folder"
done

cd dist
if command -v sha256sum >/dev/null; then sha256sum fivesix-*; else shasum -a 256 fivesix-*; fi >SHA256SUMS
cat SHA256SUMS
