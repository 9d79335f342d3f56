package http

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

// yamlToJSON keeps the order of keys, which generators give to a constructor's parameters.
func yamlToJSON(text []byte) ([]byte, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return nil, err
	}
	return json.Marshal(document.Content[0], json.WithMarshalers(json.MarshalToFunc(encodeYAMLNode)))
}

func encodeYAMLNode(to *jsontext.Encoder, node *yaml.Node) error {
	switch node.ShortTag() {
	case "!!map":
		if err := to.WriteToken(jsontext.BeginObject); err != nil {
			return err
		}
		for _, keyOrValue := range node.Content {
			if err := encodeYAMLNode(to, keyOrValue); err != nil {
				return err
			}
		}
		return to.WriteToken(jsontext.EndObject)
	case "!!seq":
		return json.MarshalEncode(to, node.Content)
	}
	var scalar any
	if err := node.Decode(&scalar); err != nil {
		return err
	}
	return json.MarshalEncode(to, scalar)
}
