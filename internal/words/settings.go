package words

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// settings are a language.json.
type settings struct {
	Name         string            `json:"name"`
	Alphabet     letters           `json:"alphabet"`
	KeyboardRows []letters         `json:"keyboard_rows"`
	Folds        map[string]string `json:"folds"`
	Openers      []string          `json:"openers"`
}

var settingShapes = map[string]string{
	"name":          `a string`,
	"alphabet":      `a string of letters, such as "ABC"`,
	"keyboard_rows": `an array of strings, such as ["ABC", "DEF"]`,
	"folds":         `an object, such as {"é": "E"}`,
	"openers":       `an array of words`,
}

// letters may be written "ABC", "A B C" or ["A", "B", "C"].
type letters []rune

func (l *letters) UnmarshalJSON(data []byte) error {
	parts := []string{""}
	if json.Unmarshal(data, &parts[0]) != nil {
		if err := json.Unmarshal(data, &parts); err != nil {
			return errors.New("not letters")
		}
	}
	*l = letters(strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(parts, ""), ",", "")), ""))
	return nil
}

// readSettings gives a folder with no settings those of the shipped language
// that it replaces, if any.
func readSettings(folder fs.FS, code string) (settings, error) {
	s, err := parseSettings(folder, code+"/"+settingsFile)
	if errors.Is(err, fs.ErrNotExist) {
		s, _ = parseSettings(embedded, "lists/"+strings.ToLower(code)+"/"+settingsFile)
		s.Openers, err = nil, nil
	}
	return s, err
}

func parseSettings(folder fs.FS, name string) (s settings, _ error) {
	text, err := readText(folder, name)
	if err != nil {
		return s, err
	}
	text = compose(text)
	err = json.Unmarshal([]byte(text), &s, json.RejectUnknownMembers(true))
	errorAt := func(offset int64, cause string) error {
		return fmt.Errorf("%s: line %d: %s", name, 1+strings.Count(text[:offset], "\n"), cause)
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return s, errorAt(syntax.ByteOffset, "not valid JSON: "+syntax.Err.Error())
	}
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		field, _, _ := strings.Cut(strings.TrimPrefix(string(wrong.JSONPointer), "/"), "/")
		if shape, known := settingShapes[field]; known {
			return s, errorAt(wrong.ByteOffset, field+" must be "+shape)
		}
		return s, errorAt(wrong.ByteOffset, fmt.Sprintf("%q is unknown; the file is an object with name, alphabet, keyboard_rows, folds and openers", field))
	}
	return s, err
}
