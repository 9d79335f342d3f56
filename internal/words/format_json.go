package words

import (
	"errors"
	"io"
	"path"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var errNoArray = errors.New(`the file must be an array, such as ["tiger", "zebra"] or [{"word": "tiger"}], or an object with such an array in "words"`)

// jsonList reads the elements one by one, so that it knows their lines.
type jsonList struct {
	*list
	decoder *jsontext.Decoder
	text    string
	line    int
	counted int // how much of the text has been searched for line ends
}

// parseJSON reads an array of words, or of objects with a "word". The array may
// stand in an object, under "words" or the file's own name.
func (l *list) parseJSON(text string) error {
	j := jsonList{list: l, decoder: jsontext.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	err := j.readAll()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return l.errorAt(j.lineAt(syntax.ByteOffset), "not valid JSON: %v", syntax.Err)
	} else if err != nil {
		return l.errorAt(j.line, "%v", err)
	}
	return nil
}

func (j *jsonList) readAll() error {
	if strings.TrimSpace(j.text) == "" {
		return nil
	}
	read := j.readArray
	if j.decoder.PeekKind() == '{' {
		read = j.readObject
	}
	if err := read(); err != nil {
		return err
	}
	if _, err := j.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		j.lineAt(j.decoder.InputOffset())
		return errors.New("not valid JSON: there is more after the end of the list")
	}
	return nil
}

func (j *jsonList) readObject() error {
	ownName := strings.TrimSuffix(path.Base(j.name), path.Ext(j.name))
	found := false
	_, err := j.decoder.ReadToken()
	for err == nil && j.decoder.PeekKind() != '}' {
		var token jsontext.Token
		if token, err = j.decoder.ReadToken(); err != nil {
			break
		}
		if name := token.String(); strings.EqualFold(name, "words") || strings.EqualFold(name, ownName) {
			found, err = true, j.readArray()
		} else {
			j.skip(besideArray, j.lineAt(j.decoder.InputOffset()), name)
			err = j.decoder.SkipValue()
		}
	}
	if err == nil {
		_, err = j.decoder.ReadToken()
	}
	if err == nil && !found {
		j.line = 1
		return errNoArray
	}
	return err
}

func (j *jsonList) readArray() error {
	if opening, err := j.decoder.ReadToken(); err != nil {
		return err
	} else if opening.Kind() != '[' {
		j.lineAt(j.decoder.InputOffset())
		return errNoArray
	}
	for j.decoder.PeekKind() != ']' {
		element, err := j.decoder.ReadValue()
		if err != nil {
			return err
		}
		line := j.lineAt(j.decoder.InputOffset() - int64(len(element)))
		var record struct {
			Word *string `json:"word,case:ignore"`
		}
		if element.Kind() == '{' {
			err = json.Unmarshal(element, &record)
		} else {
			err = json.Unmarshal(element, &record.Word)
		}
		if err != nil || record.Word == nil {
			j.skip(isNotString, line, strings.Join(strings.Fields(string(element)), " "))
		} else {
			j.add(tidy(*record.Word), line)
		}
	}
	_, err := j.decoder.ReadToken()
	return err
}

// lineAt moves on to an offset, and gives its line.
func (j *jsonList) lineAt(offset int64) int {
	end := min(max(int(offset), j.counted), len(j.text))
	j.line, j.counted = j.line+strings.Count(j.text[j.counted:end], "\n"), end
	return j.line
}
