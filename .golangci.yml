version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign

  settings:
    gocritic:
      # Reusing a buffer with append(buf[:0], ...) is deliberate here.
      disabled-checks: [appendAssign]
    nolintlint:
      require-explanation: true
      require-specific: true

    # Imports point one way; docs/architecture.md says why. A trailing $ means
    # that package alone, without the ones below it.
    depguard:
      rules:
        engine:
          files: ["**/internal/engine/**", "!$test"]
          list-mode: strict
          allow: [$gostd]
        words:
          files: ["**/internal/words/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/engine$]
          deny:
            - {pkg: fivesix/, desc: words imports only engine}
        solver:
          files: ["**/internal/solver/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/engine$]
          deny:
            - {pkg: fivesix/, desc: solver imports only engine}
        store:
          files: ["**/internal/store/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/engine$, fivesix/internal/store$]
          deny:
            - {pkg: fivesix/, desc: a store imports only engine and the store interface}
        metrics:
          files: ["**/internal/metrics/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/engine$, fivesix/internal/store$]
          deny:
            - {pkg: fivesix/, desc: metrics imports only engine and the store interface}
        proof:
          files: ["**/internal/proof/**"]
          list-mode: lax
          allow: [fivesix/internal/store/pgtest$]
          deny:
            - {pkg: fivesix/, desc: the proofs know the service only as a process}
        terminal:
          files: ["**/internal/terminal/**", "!$test"]
          deny:
            - {pkg: fivesix/, desc: the terminal game knows the service only through HTTP}
        pgtest:
          files: [$all, "!**/tools/loadgen/**", "!$test"]
          deny:
            - {pkg: fivesix/internal/store/pgtest, desc: only tests and the load generator start PostgreSQL}
        play:
          files: ["**/internal/play/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/engine$, fivesix/internal/words$, fivesix/internal/solver$, fivesix/internal/store$]
          deny:
            - {pkg: fivesix/, desc: "play imports only engine, words, solver and the store interface"}
        http:
          files: ["**/internal/http/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/play$, fivesix/internal/engine$, fivesix/api$]
          deny:
            - {pkg: fivesix/, desc: "http imports only play, engine and the spec"}
        echo:
          files: [$all, "!**/internal/http/**", "!**/tools/loadgen/**"]
          deny:
            - {pkg: github.com/labstack/echo, desc: Echo stays inside internal/http}
        backends:
          files: [$all, "!**/cmd/api/**", "!**/tools/loadgen/**", "!$test"]
          deny:
            - {pkg: fivesix/internal/store/, desc: "only cmd/api, the load generator and tests name a store backend"}

  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [fivesix]
