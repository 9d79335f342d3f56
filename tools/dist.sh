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

# copy_licences FOLDER TO copies a dependency's licence texts, those of its
# bundled parts included. One that has none stops the release.
copy_licences() {
	texts=$(cd "$1" && find . -type f ! -name '*.go' ! -path '*/testdata/*' ! -path '*/node_modules/*' \
		\( -iname 'licen[cs]e*' -o -iname '*-licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -iname 'patents*' \))
	[ -n "$texts" ] || { echo "dist: $1 has no licence text" >&2; exit 1; }
	echo "$texts" | while read -r text; do
		mkdir -p "$2/$(dirname "$text")"
		cat "$1/$text" >"$2/$text" # cp would keep the module cache's read-only mode
	done
}

# Of the development tools, Vite alone leaves code of its own in the page.
packages=$(npm --prefix web ls --omit=dev --all --parseable)
packages="$(echo "$packages" | grep /node_modules/)
web/node_modules/vite"

rm -rf dist
for platform; do
	export GOOS="${platform%/*}" GOARCH="${platform#*/}"
	name=fivesix-$version-$GOOS-$GOARCH
	folder=dist/$name
	echo "Building $name"
	go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$folder/fivesix$(go env GOEXE)" ./cmd/api
	cp -R README.md NOTICES.md docs licenses "$folder"
	mkdir -p "$folder/api" "$folder/licenses/go"
	cp api/openapi.yaml "$folder/api"

	cat "$(go env GOROOT)/LICENSE" >"$folder/licenses/go/LICENSE"
	modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/api)
	echo "$modules" | sort -u | while read -r module source; do
		copy_licences "$source" "$folder/licenses/go/$module"
	done
	echo "$packages" | while read -r source; do
		copy_licences "$source" "$folder/licenses/npm/${source##*/node_modules/}"
	done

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
