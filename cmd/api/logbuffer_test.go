package main

import (
	"bytes"
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestAStalledLogReaderBlocksNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, out := io.Pipe()
		logs, line := newLogBuffer(out), make([]byte, maxLogBufferBytes/4)
		_, _ = logs.Write(line)
		time.Sleep(time.Second) // the first line is now stuck in the pipe
		for range 7 {
			_, _ = logs.Write(line)
		}

		go func() { logs.close(); out.Close() }()
		text, _ := io.ReadAll(reader)
		if kept := bytes.Count(text, line); kept != 5 || !bytes.Contains(text, []byte(`"count":3`)) {
			t.Errorf("kept %d lines, and said %s", kept, bytes.TrimLeft(text, "\x00"))
		}
	})
}
