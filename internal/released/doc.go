// Package released has only tests. They hold the build to what the last release
// did, and know the service only as a process. docs/releasing.md says what they
// cover and how their recordings are made.
package released
