apis:
  fivesix:
    root: api/openapi.yaml

# The strict set turns every warning into an error.
extends:
  - recommended-strict

rules:
  # The project has not chosen a licence.
  info-license: off
  info-license-strict: off
  # The health checks take no input and are not rate limited, so they have no 4xx.
  operation-4xx-response: off
