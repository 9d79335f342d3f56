package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"
)

// flagSpec is a flag with its environment variable.
type flagSpec struct {
	name, defaultValue string
	usage              string // a word in back quotes is what --help calls the value
	parse              func(string) error
}

// Either of these, as a defaultValue, marks a boolean flag, which needs no value.
const (
	switchOff = "off"
	switchOn  = "on"
)

func (s flagSpec) envVar() string {
	return "FIVESIX_" + strings.ToUpper(strings.ReplaceAll(s.name, "-", "_"))
}

func parseInto[T any](target *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*target, err = parse(strings.TrimSpace(text))
		return err
	}
}

func flagsOf(specs []flagSpec) (flags []cli.Flag) {
	for _, s := range specs {
		flags = append(flags, &cli.GenericFlag{
			Name: s.name, Usage: s.usage, Sources: cli.EnvVars(s.envVar()),
			Value:       &flagText{text: s.defaultValue, isSwitch: s.defaultValue == switchOff || s.defaultValue == switchOn},
			DefaultText: s.defaultValue, HideDefault: s.defaultValue == "",
		})
	}
	return flags
}

// parseFlags parses the text that the library took from each flag, its variable or its default.
func parseFlags(cmd *cli.Command, specs []flagSpec) error {
	for _, s := range specs {
		if err := s.parse(cmd.Generic(s.name).String()); err != nil {
			return fmt.Errorf("--%s (or %s): %w", s.name, s.envVar(), err)
		}
	}
	return nil
}

// flagText is a flag's value before it is parsed. The library does not parse it, because its
// errors would quote a value that may be a key or a password.
type flagText struct {
	text     string
	isSwitch bool
}

func (f *flagText) Set(text string) error { f.text = text; return nil }
func (f *flagText) String() string        { return f.text }
func (f *flagText) Get() any              { return f }
func (f *flagText) IsBoolFlag() bool      { return f.isSwitch }

// In --help, each flag's usage gets a line of its own, and a switch shows no value.
func init() {
	describe, layout := cli.FlagStringer, strings.NewReplacer(" value\t", "\n        ", "\t", "\n        ")
	cli.FlagStringer = func(flag cli.Flag) string { return layout.Replace(describe(flag)) }
}
