// Package compattest holds black-box tests that compare this build with recordings of the last
// release. docs/releasing.md says what they cover and how the recordings are made.
package released
