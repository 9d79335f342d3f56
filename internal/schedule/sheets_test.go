package schedule

import (
	"strings"
	"testing"
	"time"
)

func sheetReader() *Service {
	return &Service{clock: func() time.Time { return time.Date(2026, 12, 30, 12, 0, 0, 0, time.UTC) }}
}

func TestASheetsOwnDates(t *testing.T) {
	for written, want := range map[string]string{
		"2027-01-02 | 2027-01-03T00:00:00.000Z":           "2027-01-02 2027-01-03",
		"02/01/2027 | 03/01/2027":                         "2027-01-02 2027-01-03",
		"1/2/27 | 1/3/27":                                 "2027-01-02 2027-01-03",
		"12/31/2026 | 1/1/2027":                           "2026-12-31 2027-01-01",
		"31.12.2026 | 1.1.2027":                           "2026-12-31 2027-01-01",
		"Thu 31 Dec | Fri 1 Jan":                          "2026-12-31 2027-01-01",
		"Saturday, January 2nd, 2027 | 3-Jan-27":          "2027-01-02 2027-01-03",
		"mar. 5 janv. 2027 | 1er août 2027 | mar 16/2/27": "2027-01-05 2027-08-01 2027-02-16",
		"martes, 5 de enero de 2027 | 6-dic-27":           "2027-01-05 2027-12-06",
		"Di., 2. März 2027 | 3. Okt. | 4 mrt 2027":        "2027-03-02 2027-10-03 2027-03-04",
		"terça-feira, 2 de fevereiro de 2027 | 3/out":     "2027-02-02 2027-10-03",
		"5 gennaio 2027 | 6 października 2027 r.":         "2027-01-05 2027-10-06",
		"Set 1 | Set 2":                                   "none none",
		"2027-01-02 | 2027-02-30 | 2027-01-04 | someday":  "2027-01-02 none 2027-01-04 none",
	} {
		rows, _, err := sheetReader().ReadSheet(strings.ReplaceAll(written, " | ", "\tcrane\n") + "\tcrane")
		var days []string
		for _, row := range rows {
			if row.Day == 0 {
				days = append(days, "none")
			} else {
				days = append(days, row.Day.String())
			}
		}
		if got := strings.Join(days, " "); err != nil || got != want {
			t.Errorf("%s was read as %s, %v", written, got, err)
		}
	}
}

func FuzzSheet(f *testing.F) {
	f.Add("Date\tWord\n29 Feb\tcrane\n0/0/0\tslate")
	f.Fuzz(func(t *testing.T, text string) {
		rows, _, _ := sheetReader().ReadSheet(text)
		for i, row := range rows {
			if row.Day < 0 || i > 0 && row.Position <= rows[i-1].Position {
				t.Errorf("the rows are %+v", rows)
			}
		}
	})
}
