// Package recipes holds the tests of the manual's recipes. They unpack a real release
// archive, and run each page's commands in it as a reader would.
package recipes
