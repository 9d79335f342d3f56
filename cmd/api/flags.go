package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
)

// setting is a flag, which can also be given as an environment variable. A word
// in back quotes in its meaning is what --help calls its value.
type setting struct {
	name, byDefault, meaning string
	set                      func(string) error
}

// off is the default of a flag that needs no value.
const off = "off"

func (s setting) variable() string {
	return "FIVESIX_" + strings.ToUpper(strings.ReplaceAll(s.name, "-", "_"))
}

func into[T any](target *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*target, err = parse(strings.TrimSpace(text))
		return err
	}
}

var errVersion = errors.New("the version was asked for")

// readSettings takes each setting from its flag, else its variable, else its
// default. It returns flag.ErrHelp for --help, and errVersion for --version.
func readSettings(settings []setting, args []string, env environment) (operands []string, _ error) {
	given := map[string]string{}
	flags := flag.NewFlagSet("fivesix", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	wantsVersion := flags.Bool("version", false, "")
	for _, s := range settings {
		define := flags.Func
		if s.byDefault == off {
			define = flags.BoolFunc
		}
		define(s.name, s.meaning, func(text string) error { given[s.name] = text; return nil })
	}
	// Parse stops at an operand, and flags may follow one.
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%s; see --help", strings.Replace(err.Error(), ": -", ": --", 1))
		} else if *wantsVersion {
			return nil, errVersion
		}
		if args = flags.Args(); len(args) > 0 {
			operands, args = append(operands, args[0]), args[1:]
		}
	}

	for _, s := range settings {
		source := "--" + s.name
		text, isGiven := given[s.name]
		if !isGiven {
			if text = env.getenv(s.variable()); text != "" {
				source += " (from " + s.variable() + ")"
			} else {
				text = s.byDefault
			}
		}
		if err := s.set(text); err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
	}
	return operands, nil
}
