// Package proof holds the tests of one promise: a move that was answered is on
// disk, and no move is ever counted twice. They run the real binary on real
// databases, and kill, starve and cut off both.
package proof
