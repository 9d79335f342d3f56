# A puzzle's game is a nullable allOf, which generators read as "a Game or null". Redocly's validator refuses the null.
api/openapi.yaml:
  no-invalid-media-type-examples:
    - '#/components/examples/Challenge/value/game'
    - '#/components/examples/Daily/value/game'
