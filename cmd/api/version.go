package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/urfave/cli/v3"
)

// version is set by the Makefile, through the linker.
var version string

func init() {
	cli.VersionPrinter = func(cmd *cli.Command) { fmt.Fprintln(cmd.Writer, cmd.Name, cmd.Version) }
}

// describeBuild is what --version prints after the name. A build without the Makefile
// has the version that Go derived from the repository.
func describeBuild() string {
	name, commit := version, ""
	if info, ok := debug.ReadBuildInfo(); ok {
		name = cmp.Or(name, info.Main.Version)
		for _, s := range info.Settings {
			if s.Key == "vcs.revision" {
				commit = fmt.Sprintf("commit %.12s, ", s.Value)
			}
		}
	}
	return fmt.Sprintf("%s (%s%s, %s/%s)", cmp.Or(name, "unknown"), commit, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
