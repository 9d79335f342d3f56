package main

import (
	"fmt"
	"io"
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

// openPTY returns a pseudo-terminal's two ends.
func openPTY(t *testing.T) (user, program *os.File) {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	user, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	check(err)
	check(unix.IoctlSetPointerInt(int(user.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(user.Fd()), unix.TIOCGPTN)
	check(err)
	program, err = os.OpenFile(fmt.Sprintf("/dev/pts/%d", number), os.O_RDWR|unix.O_NOCTTY, 0)
	check(err)
	t.Cleanup(func() { program.Close() })
	return user, program
}

func TestRaceKeepsTheLineBeingTyped(t *testing.T) {
	k := newRace(t, "")
	user, program := openPTY(t)
	screen := &transcript{t: t}
	go func() { _, _ = io.Copy(screen, user) }() // it ends when the terminal is closed
	ben := startPlayOn(screen, user, program, program, []string{k.link(), "--name", "Ben"})
	ben.await("Waiting for Ann")
	k.do(k.ann, "start")
	ben.await("Go!", "6 left> ")

	ben.types("moi")
	ben.await("moi")
	k.annGuesses("candy")
	const eraseLine, green = "\x1b[K", "\x1b[1;38;5;231;48;5;29m"
	ben.await(eraseLine+"  "+green+"[#]", "1/6 Ann\r\n", "6 left> moi")
	ben.types("st\r")
	ben.await(" M ", "5 left> ")

	ben.types("\x03") // Ctrl-C
	ben.wantCleanExit()
	if status := k.state().Racers[1].Status; status != "game_over" {
		t.Errorf("Ben's game is %s", status)
	}
	if mode, err := unix.IoctlGetTermios(int(program.Fd()), unix.TCGETS); err != nil || mode.Lflag&unix.ECHO == 0 {
		t.Errorf("the terminal was left in raw mode (%v)", err)
	}
}
