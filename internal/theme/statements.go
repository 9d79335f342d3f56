package theme

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// statement is a declaration, or an at-rule such as @import.
type statement struct {
	line   int
	tokens []css.Token // with no spaces or comments
	text   string
	within *block
}

// block is a pair of braces, with the selector or the at-rule before it.
type block struct {
	statement
	depth int
}

// maxNesting bounds the work of looking at the blocks around each statement.
const maxNesting = 16

// statementsOf cuts a stylesheet at its braces and semicolons. It uses the library's
// lexer, because its parser passes over mistakes in silence, as a browser does.
func statementsOf(source []byte) (statements []statement, _ error) {
	lexer := css.NewLexer(parse.NewInputBytes(slices.Clone(source)))
	var (
		current = statement{line: 1}
		text    strings.Builder
		open    *block
	)
	for line := 1; ; {
		kind, data := lexer.Next()
		switch kind {
		case css.ErrorToken: // the end of the file
			if open != nil {
				return nil, fmt.Errorf("line %d: a { is never closed", open.line)
			}
			if len(current.tokens) > 0 {
				return nil, fmt.Errorf("line %d: this is not a whole CSS rule", current.line)
			}
			return statements, nil
		case css.BadStringToken, css.BadURLToken:
			return nil, fmt.Errorf("line %d: a string or a url() is not closed", line)
		case css.CommentToken:
		case css.WhitespaceToken:
			text.WriteByte(' ')
		case css.LeftBraceToken, css.RightBraceToken, css.SemicolonToken:
			current.text, current.within = strings.TrimSpace(text.String()), open
			if kind != css.LeftBraceToken && len(current.tokens) > 0 {
				statements = append(statements, current)
			}
			var err error
			if open, err = blockAfter(kind, current); err != nil {
				return nil, fmt.Errorf("line %d: %w", line, err)
			}
			current = statement{line: line}
			text.Reset()
		default:
			if len(current.tokens) == 0 {
				current.line = line
			}
			current.tokens = append(current.tokens, css.Token{TokenType: kind, Data: data})
			text.Write(data)
		}
		line += bytes.Count(data, []byte("\n"))
	}
}

// blockAfter returns the block that is open once a statement has ended with this token.
func blockAfter(end css.TokenType, ended statement) (*block, error) {
	open := ended.within
	switch {
	case end == css.SemicolonToken:
		return open, nil
	case end == css.RightBraceToken && open == nil:
		return nil, errors.New("a } closes nothing")
	case end == css.RightBraceToken:
		return open.within, nil
	case open == nil:
		return &block{statement: ended, depth: 1}, nil
	case open.depth == maxNesting:
		return nil, fmt.Errorf("rules are nested more than %d deep", maxNesting)
	}
	return &block{statement: ended, depth: open.depth + 1}, nil
}

// declaration returns the name and the value, less any !important.
func (s statement) declaration() (name, value string) {
	name, value, _ = strings.Cut(s.text, ":")
	return strings.TrimSpace(name), strings.TrimSpace(strings.TrimSuffix(value, "!important"))
}

// urls lists the files that the statement has a browser fetch.
func (s statement) urls() (found []string) {
	takesStrings := false
	for _, token := range s.tokens {
		text := string(token.Data)
		switch lower := strings.ToLower(text); {
		case token.TokenType == css.URLToken:
			found = append(found, strings.Trim(text[len("url("):], "\"') \t\r\n"))
		case token.TokenType == css.StringToken && takesStrings:
			found = append(found, strings.Trim(text, `"'`))
		case token.TokenType == css.FunctionToken || token.TokenType == css.AtKeywordToken:
			takesStrings = lower == "@import" || strings.HasSuffix(lower, "image-set(")
		}
	}
	return found
}
