#!/bin/sh
# Installs those of the named programs that are missing. Where it cannot, it fails and
# prints the line to run. The Makefile calls it from the top of the tree, before any build.
#
# Usage: tools/deps.sh PROGRAM...
set -eu

mirror=${NODEJS_MIRROR:-https://nodejs.org/dist}
PATH=$PWD/bin/node/bin:$PATH:/usr/sbin

fail() {
	printf '%s Run this, and then try again:\n\n    %s\n\n' "$1" "$2" >&2
	exit 1
}

on_path() { command -v "$1" >/dev/null; }

has() {
	case $1 in
	node) on_path npm && node -e 'const [a, b] = process.versions.node.split("."); process.exit(+(a * 100 + +b < 2019))' 2>/dev/null ;;
	gcc) echo '#include <stdlib.h>' | gcc -E - >/dev/null 2>&1 ;;
	postgresql) on_path initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 ;;
	chromium) on_path "${CHROMIUM:-chromium-headless-shell}" ;;
	firefox) on_path "${FIREFOX:-firefox-esr}" ;;
	webkit) on_path WebKitWebDriver && on_path Xvfb && gjs -c 'imports.gi.versions.WebKit2 = "4.1"; imports.gi.WebKit2' 2>/dev/null ;;
	*) on_path "$1" ;;
	esac
}

debian_packages() {
	case $1 in
	node) # Debian's is new enough from Debian 13. Elsewhere download_node gets it.
		if grep -qs '^1[3-9]' /etc/debian_version; then echo nodejs npm; elif ! has micromamba && ! has curl; then echo curl; fi ;;
	gcc) echo gcc libc6-dev ;;
	chromium) echo chromium-headless-shell fonts-dejavu-core ;;
	firefox) echo firefox-esr fonts-dejavu-core ;;
	webkit) echo webkit2gtk-driver gir1.2-webkit2-4.1 gjs xvfb libgl1-mesa-dri fonts-dejavu-core ;;
	nginx) echo nginx-light ;;
	*) echo "$1" ;;
	esac
}

apt_install() {
	install="apt-get install -y --no-install-recommends ca-certificates $*"
	sudo=
	[ "$(id -u)" = 0 ] || sudo='sudo '
	echo "Installing $*"
	${sudo:+sudo -n} sh -c "apt-get update -qq && DEBIAN_FRONTEND=noninteractive $install" ||
		fail "They could not be installed." "${sudo}apt-get update && $sudo$install"
}

# download_node unpacks the latest Node 22 into bin/node, if it has the published checksum.
download_node() {
	platform=$(go env GOHOSTOS)-$(go env GOHOSTARCH | sed s/amd64/x64/)
	download=$(mktemp -d)
	trap 'rm -rf "$download"' EXIT
	get="curl -fsSL --connect-timeout 10 $mirror/latest-v22.x"
	published=$($get/SHASUMS256.txt | grep -- "-$platform\.tar\.gz\$") || return
	$get/"${published##* }" -o "$download/node.tar.gz" || return
	sha256=$(command -v sha256sum || echo shasum -a 256)
	echo "${published%% *}  $download/node.tar.gz" | $sha256 -c - >/dev/null || return
	mkdir -p bin/node && tar -xzf "$download/node.tar.gz" -C bin/node --strip-components 1
}

missing=
for program; do has "$program" || missing="$missing $program"; done
packages=$(for program in $missing; do debian_packages "$program"; done | sort -u | xargs)

if [ -n "$packages" ]; then
	on_path apt-get || fail "Programs are missing, and this system has no apt." "brew install$missing  # or as your system names them"
	apt_install "$packages"
fi

if [ "${missing#* node}" != "$missing" ] && ! has node; then
	echo "Installing Node into bin/node"
	rm -rf bin/node
	if has micromamba; then
		micromamba create -y -q -p "$PWD/bin/node" --override-channels -c conda-forge 'nodejs>=22.12,<23'
	else
		download_node
	fi || fail "Node could not be fetched. Connect to the network, or install Node 20.19 or later yourself." "tools/deps.sh node"
fi
