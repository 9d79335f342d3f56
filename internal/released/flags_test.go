package released

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// setting is a flag's name and value. A switch has no value.
type setting struct{ name, value string }

func (s setting) variable() string {
	return "FIVESIX_" + strings.ToUpper(strings.ReplaceAll(s.name, "-", "_"))
}

// spelling is one way to give a setting. A switch is written bare if the value
// would be an argument of its own, and otherwise has the value true.
type spelling struct {
	dashes, separator string // with no dashes, the setting is a variable
}

var spellings = []spelling{{"--", " "}, {"--", "="}, {"", "="}}

func (s spelling) String() string {
	if s.dashes == "" {
		return "VARIABLE=value"
	}
	return s.dashes + "flag" + s.separator + "value"
}

func (s spelling) spell(settings ...setting) (i invocation) {
	for _, each := range settings {
		if each.value == "" && s.separator == "=" {
			each.value = "true"
		}
		switch {
		case s.dashes == "":
			i.variables = append(i.variables, each.variable()+"="+each.value)
		case s.separator == "=":
			i.args = append(i.args, s.dashes+each.name+"="+each.value)
		case each.value == "":
			i.args = append(i.args, s.dashes+each.name)
		default:
			i.args = append(i.args, s.dashes+each.name, each.value)
		}
	}
	return i
}

// after puts a command, and any operands, before the flags.
func (i invocation) after(words ...string) invocation {
	i.args = slices.Concat(words, i.args)
	return i
}

func inEverySpelling(t *testing.T, test func(*testing.T, spelling)) {
	for _, s := range spellings {
		t.Run(s.String(), func(t *testing.T) { test(t, s) })
	}
}

// flagConversations show the effects of the server's flags.
func flagConversations(t *testing.T) []conversation {
	return slices.DeleteFunc(readConversations(t), func(c conversation) bool { return !strings.HasPrefix(filepath.Base(c.path), "flags-") })
}

func TestFlagsWorkInEverySpelling(t *testing.T) {
	t.Parallel()
	for _, c := range flagConversations(t) {
		t.Run(filepath.Base(c.path), func(t *testing.T) {
			inEverySpelling(t, func(t *testing.T, s spelling) { c.check(t, "memory", s) })
		})
	}
}

// A refusal shows that a setting is read even where its effect takes days.
func TestABadValueStopsTheStartAndNamesItsFlag(t *testing.T) {
	t.Parallel()
	for _, name := range serverFlags(t) {
		for _, s := range []spelling{{"--", "="}, {"", "="}} {
			bad := s.spell(setting{"addr", "127.0.0.1:0"}, setting{name, "?\n?"}) // one line could be a site's name
			if _, stderr := bad.run(t, 1); !strings.Contains(stderr, "--"+name) {
				t.Errorf("%+v says %q", bad, stderr)
			}
		}
	}
}

func TestAFlagWinsOverItsVariableAndAnEmptyVariableIsUnset(t *testing.T) {
	t.Parallel()
	addr := freeAddr(t)
	both := invocation{args: []string{"--addr", addr}, variables: []string{"FIVESIX_ADDR=127.0.0.1:0", "FIVESIX_STORE="}}
	if got := both.serve(t).addr; got != addr {
		t.Errorf("the server listens on %s, not %s", got, addr)
	}
}

func serverFlags(t *testing.T) (names []string) {
	for _, c := range flagConversations(t) {
		for _, flag := range c.flags {
			names = append(names, flag.name)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func TestEveryReleasedFlagIsInTheHelpAndIsTested(t *testing.T) {
	const path = "testdata/flags.txt"
	help, _ := invocation{args: []string{"--help"}}.run(t, 0)
	playHelp, _ := invocation{args: []string{"play", "--help"}}.run(t, 0)
	var inHelp []string
	for _, flag := range regexp.MustCompile(`(?m)(?:^|\s)--?([a-z][a-z-]+)`).FindAllStringSubmatch(help+playHelp, -1) {
		inHelp = append(inHelp, flag[1])
	}
	if *record {
		names := slices.Compact(slices.Sorted(slices.Values(inHelp)))
		must(t, os.WriteFile(path, []byte(strings.Join(names, "\n")+"\n"), 0o644))
	}
	released, err := os.ReadFile(path)
	must(t, err)

	tested := slices.Concat(serverFlags(t), commandFlags)
	for name := range strings.FieldsSeq(string(released)) {
		if !slices.Contains(inHelp, name) {
			t.Errorf("the help no longer has --%s", name)
		}
		if !slices.Contains(tested, name) {
			t.Errorf("nothing tests --%s: add it to a conversation whose name starts with flags-", name)
		}
	}
}
