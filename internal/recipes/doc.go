// Package recipes holds the tests of the manual's recipes. They unpack a real release
// archive, and run each page's commands in it as a reader would.
// The tests of tools/deps.sh, which sets up a fresh machine, are here too.
package recipes
