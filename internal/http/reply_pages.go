package http

import (
	"bytes"
	"encoding/csv"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/usertext"
)

// pagedReply is a long reply, which is held until each send. Before the first, an error can
// still become a problem reply.
type pagedReply struct {
	bytes.Buffer
	c           echo.Context
	contentType string
	fileName    string // if it is to be saved
}

func (w *pagedReply) send() error {
	response := w.c.Response()
	if !response.Committed {
		response.Header().Set(echo.HeaderContentType, w.contentType)
		response.Header().Set(echo.HeaderCacheControl, "no-store")
		if w.fileName != "" {
			response.Header().Set(echo.HeaderContentDisposition, `attachment; filename="`+w.fileName+`"`)
		}
		response.WriteHeader(http.StatusOK)
	}
	// A long reply on a slow line outlasts the time for one, so each page gets that time.
	if err := http.NewResponseController(response).SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	_, err := w.WriteTo(response)
	return err
}

// acceptsCSV is false for a generated client that accepts all that its route can send.
func acceptsCSV(c echo.Context) bool {
	accept := c.Request().Header.Get(echo.HeaderAccept)
	return strings.Contains(accept, "text/csv") && !strings.Contains(accept, echo.MIMEApplicationJSON)
}

// sheet is a reply for a spreadsheet.
type sheet struct{ pagedReply }

func newSheet(c echo.Context, fileName string, headings ...string) *sheet {
	s := &sheet{pagedReply{c: c, contentType: "text/csv; charset=utf-8", fileName: fileName}}
	s.WriteString("\ufeff") // without which Excel does not read UTF-8
	s.add(headings...)
	return s
}

func (s *sheet) add(cells ...string) {
	writer := csv.NewWriter(&s.Buffer)
	writer.UseCRLF = true
	_ = writer.WriteAll([][]string{repliesOf(cells, usertext.ForSpreadsheet)}) // a buffer takes anything
}
