//go:build !unix

package connections

import "math"

// fileLimit is as good as none, since Windows sets no limit on a process's sockets.
func fileLimit() int { return math.MaxInt32 }
