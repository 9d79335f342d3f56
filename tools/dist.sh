#!/bin/sh
# Writes an archive for each platform, and their checksums, into dist/.
# `make dist` runs it from the top of the tree, after building the web app.
# With -o they go into another folder, which is not emptied first.
#
# Usage: tools/dist.sh [-o FOLDER] VERSION OS/ARCH...
set -eu

if [ "$1" = -o ]; then
	out=$2
	shift 2
else
	out=dist
	rm -rf dist
fi
version=$1
shift
export CGO_ENABLED=0 COPYFILE_DISABLE=1 # the second keeps macOS's metadata out of tar
umask 022

for platform; do
	export GOOS="${platform%/*}" GOARCH="${platform#*/}"
	name=fivesix-$version-$GOOS-$GOARCH
	folder=$out/$name
	echo "Building $name"
	go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$folder/fivesix$(go env GOEXE)" ./cmd/api
	cp -R README.md CHANGELOG.md docs "$folder"
	mkdir "$folder/api"
	cp api/openapi.yaml "$folder/api"
	tools/licenses.sh "$folder"

	if [ "$GOOS" = windows ]; then
		(cd "$out" && zip -qrX "$name.zip" "$name")
	else
		tar -C "$out" --owner=0 --group=0 --numeric-owner -czf "$folder.tar.gz" "$name"
	fi
	rm -r "$folder"
done

cd "$out"
if command -v sha256sum >/dev/null; then sha256sum fivesix-*; else shasum -a 256 fivesix-*; fi >SHA256SUMS
cat SHA256SUMS
