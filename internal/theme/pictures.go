package theme

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"regexp"
	"slices"
	"strings"
)

// The sides of the pictures, in pixels.
const (
	minIconSide    = 192 // what Android asks of an app that is installed
	minPreviewSide = 200 // Facebook shows no smaller picture
	maxSide        = 4096
)

func checkIcon(_ *Theme, file *File) error {
	if err := measurePNG(file, minIconSide); err != nil {
		return err
	}
	if file.Width != file.Height {
		return fmt.Errorf("it is %dx%d pixels, and must be square", file.Width, file.Height)
	}
	return nil
}

func checkPreview(_ *Theme, file *File) error { return measurePNG(file, minPreviewSide) }

// measurePNG reads the size first, so that a huge picture is refused before it is unpacked.
func measurePNG(file *File, minSide int) error {
	size, err := png.DecodeConfig(bytes.NewReader(file.Data))
	if err != nil {
		return fmt.Errorf("it is not a PNG picture: %w", err)
	}
	if min(size.Width, size.Height) < minSide || max(size.Width, size.Height) > maxSide {
		return fmt.Errorf("it is %dx%d pixels, and each side must be from %d to %d", size.Width, size.Height, minSide, maxSide)
	}
	if _, err := png.Decode(bytes.NewReader(file.Data)); err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	file.Width, file.Height = size.Width, size.Height
	return nil
}

var (
	svgElement = xml.Name{Space: "http://www.w3.org/2000/svg", Local: "svg"}
	errNotSVG  = fmt.Errorf("it is not an SVG picture, which begins with <svg xmlns=%q>", svgElement.Space)
	// Illustrator declares entities for its namespaces, which Go's decoder must be told of.
	entityDeclaration = regexp.MustCompile(`<!ENTITY\s+(\w+)\s+"([^"]*)"`)
)

// checkLogo makes sure that a browser can draw the logo. It is not what makes the
// logo safe: the server sends it under a policy that lets no script run.
func checkLogo(t *Theme, file *File) error {
	elements, err := elementsOf(file.Data)
	if err != nil {
		return fmt.Errorf("it is not an SVG picture: %w", err)
	}
	if len(elements) == 0 || elements[0].Name != svgElement {
		return errNotSVG
	}
	if !slices.ContainsFunc(elements[0].Attr, func(a xml.Attr) bool { return a.Name.Local == "viewBox" }) {
		t.warn("%s has no viewBox, so a browser may crop it", Logo)
	}
	if slices.ContainsFunc(elements, needsAnotherFile) {
		t.warn("%s links to another file, which a browser will not load", Logo)
	}
	return nil
}

func elementsOf(document []byte) (elements []xml.StartElement, _ error) {
	decoder := xml.NewDecoder(bytes.NewReader(document))
	// Drawing programs declare Latin-1 for text that is plain ASCII.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	decoder.Entity = map[string]string{}
	for _, entity := range entityDeclaration.FindAllSubmatch(document, -1) {
		decoder.Entity[string(entity[1])] = string(entity[2])
	}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return elements, nil
		} else if err != nil {
			return nil, err
		}
		if element, starts := token.(xml.StartElement); starts {
			elements = append(elements, element)
		}
	}
}

func needsAnotherFile(element xml.StartElement) bool {
	return element.Name.Local != "a" && slices.ContainsFunc(element.Attr, func(a xml.Attr) bool {
		return a.Name.Local == "href" && !strings.HasPrefix(a.Value, "#") && !strings.HasPrefix(a.Value, "data:")
	})
}
