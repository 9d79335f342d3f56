#!/bin/sh
# Writes NOTICES.md and licenses/ into a folder: all that must travel with the binary
# for $GOOS and $GOARCH. It fails if anything in the binary has no licence text.
# The archives, the image and `make license-test` run it from the top of the tree, after
# building the web app.
#
# Usage: tools/licenses.sh FOLDER
set -eu

to=$1
export CGO_ENABLED=0
umask 022

fail() {
	echo "licenses: $1" >&2
	exit 1
}

# copy_module PATH SOURCE copies a Go module's licence texts, with those of the
# parts that it bundles.
copy_module() {
	texts=$(cd "$2" && find . -type f ! -name '*.go' ! -path '*/testdata/*' \
		\( -iname 'licen[cs]e*' -o -iname '*-licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -iname 'patents*' \))
	own=$(echo "$texts" | grep -iE '^\./(licen[cs]e|copying)(\.[a-z]+)?$' | head -n 1)
	[ -n "$own" ] || fail "$1 has no licence text"
	if grep -q 'Mozilla Public License' "$2/$own" && ! grep -qF "$1" NOTICES.md; then
		fail "$1 is under the MPL, so NOTICES.md must say where its source is"
	fi
	echo "$texts" | while read -r text; do
		mkdir -p "$to/licenses/go/$1/$(dirname "$text")"
		cat "$2/$text" >"$to/licenses/go/$1/$text" # cp would keep the module cache's read-only mode
	done
}

mkdir -p "$to"
cp -R NOTICES.md licenses "$to"

modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{(or .Replace .).Version}} {{.Dir}}{{end}}{{end}}' ./cmd/api)
modules=$(echo "$modules" | sort -u)
echo "$modules" | while read -r path _ source; do
	copy_module "$path" "$source"
done
echo "$modules" | cut -d ' ' -f 1,2 >"$to/licenses/go/modules.txt"

# swgui embeds Swagger UI without its texts, so they are kept in licenses/.
swgui=$(go list -m -f '{{.Dir}}' github.com/swaggest/swgui)
swagger=$(sed -n 's/^SWAGGER_UI_VERSION_V5 := v//p' "$swgui/Makefile")
[ -s "licenses/swagger-ui-$swagger/LICENSE" ] ||
	fail "copy LICENSE, NOTICE and the bundles' *.LICENSE.txt from swagger-ui-dist@$swagger on npm into licenses/swagger-ui-$swagger"

# Vite writes a heading for each package that it bundled, and under it any text that it found. It takes three folders
# of Preact for packages, but Preact's own text covers them.
packages=web/dist/licenses/packages.md
[ -s "$packages" ] || fail "$packages is missing: run make app"
bare=$(awk '/^## (preact-[a-z]+|jsx-runtime) - / { next } /^## [^ ]+ - [0-9]/ { name = $2; bare[name]; next } NF { delete bare[name] } END { for (name in bare) print name }' web/dist/licenses/*packages.md)
[ -z "$bare" ] || fail "the npm package $bare has no licence text"
mkdir -p "$to/licenses/npm"
cp web/dist/licenses/* "$to/licenses/npm"
