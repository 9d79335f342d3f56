//go:build !windows

package terminal

import "os"

// enableEscapes has nothing to do: these terminals obey colour codes unasked.
func enableEscapes(*os.File) bool { return true }
