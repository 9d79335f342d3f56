// Package proof holds the tests of two promises: a move that was answered is on
// disk and is never counted twice, and a race has one outcome for all who see it.
// They run the real binary on real databases, and kill, starve and cut off both.
package proof
