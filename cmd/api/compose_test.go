package main

import (
	"os"
	"strings"
	"testing"
)

func TestComposePassesOnEverySetting(t *testing.T) {
	compose, err := os.ReadFile("../../docker-compose.yml")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range new(config).flagSpecs() {
		// A variable with no value is passed on if it is set. One with a default must name itself.
		line := "\n      " + s.envVar() + ":"
		if !strings.Contains(string(compose), line+"\n") && !strings.Contains(string(compose), line+" ${"+s.envVar()+":-") {
			t.Errorf("docker-compose.yml does not pass on %s", s.envVar())
		}
	}
}
