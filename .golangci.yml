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
          allow: [$gostd, fivesix/internal/apperr$]
        values:
          files: ["**/internal/auth/**", "**/internal/calendar/**", "**/internal/connections/**", "**/internal/fair/**", "**/internal/apperr/**", "**/internal/ratelimit/**", "**/internal/usertext/**"]
          list-mode: lax
          allow: [fivesix/internal/apperr$]
          deny:
            - {pkg: fivesix/, desc: "these foundations import only apperr"}
        theme:
          files: ["**/internal/theme/**"]
          deny:
            - {pkg: fivesix/, desc: theme imports no package of ours}
        idtoken:
          files: ["**/internal/idtoken/**", "**/internal/names/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/apperr$]
          deny:
            - {pkg: fivesix/, desc: idtoken and names import only apperr}
        pure:
          files: ["**/internal/words/**", "**/internal/solver/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/engine$]
          deny:
            - {pkg: fivesix/, desc: "words and solver import only engine"}
        catalog:
          files: ["**/internal/catalog/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/apperr$, fivesix/internal/calendar$, fivesix/internal/engine$, fivesix/internal/names$, fivesix/internal/usertext$, fivesix/internal/words$]
          deny:
            - {pkg: fivesix/, desc: "catalog imports no store and no feature"}
        store:
          files: ["**/internal/store/**", "!**/teststore/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/apperr$, fivesix/internal/calendar$, fivesix/internal/engine$, fivesix/internal/store$]
          deny:
            - {pkg: fivesix/, desc: "a store imports only calendar, engine and the store interfaces"}
        expiry:
          files: ["**/internal/expiry/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/auth$, fivesix/internal/calendar$, fivesix/internal/store$]
          deny:
            - {pkg: fivesix/, desc: "expiry imports no other feature"}
        idempotency:
          files: ["**/internal/idempotency/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/apperr$, fivesix/internal/store$]
          deny:
            - {pkg: fivesix/, desc: "idempotency knows only the store's receipts"}
        features:
          files: ["**/internal/play/**", "**/internal/players/**", "**/internal/statistics/**", "!$test"]
          list-mode: lax
          allow:
            - fivesix/internal/apperr$
            - fivesix/internal/auth$
            - fivesix/internal/calendar$
            - fivesix/internal/engine$
            - fivesix/internal/expiry$
            - fivesix/internal/fair$
            - fivesix/internal/idempotency$
            - fivesix/internal/idtoken$
            - fivesix/internal/catalog$
            - fivesix/internal/store$
            - fivesix/internal/words$
            - fivesix/internal/names$
          deny:
            - {pkg: fivesix/, desc: "play, players and statistics import no other feature but expiry"}
        puzzles:
          files: ["**/internal/puzzles/**", "!$test"]
          list-mode: lax
          allow:
            - fivesix/internal/apperr$
            - fivesix/internal/auth$
            - fivesix/internal/calendar$
            - fivesix/internal/engine$
            - fivesix/internal/expiry$
            - fivesix/internal/fair$
            - fivesix/internal/idempotency$
            - fivesix/internal/catalog$
            - fivesix/internal/store$
            - fivesix/internal/play$
            - fivesix/internal/statistics$
            - fivesix/internal/words$
            - fivesix/internal/usertext$
            - fivesix/internal/names$
          deny:
            - {pkg: fivesix/, desc: "puzzles builds only on play and statistics"}
        schedule:
          files: ["**/internal/schedule/**", "!$test"]
          list-mode: lax
          allow:
            - fivesix/internal/apperr$
            - fivesix/internal/calendar$
            - fivesix/internal/engine$
            - fivesix/internal/catalog$
            - fivesix/internal/store$
            - fivesix/internal/puzzles$
            - fivesix/internal/words$
            - fivesix/internal/lists$
            - fivesix/internal/usertext$
          deny:
            - {pkg: fivesix/, desc: "schedule builds only on puzzles and lists"}
        lists:
          files: ["**/internal/lists/**", "**/internal/wordreports/**", "!$test"]
          list-mode: lax
          allow:
            - fivesix/internal/apperr$
            - fivesix/internal/auth$
            - fivesix/internal/calendar$
            - fivesix/internal/catalog$
            - fivesix/internal/engine$
            - fivesix/internal/expiry$
            - fivesix/internal/fair$
            - fivesix/internal/idempotency$
            - fivesix/internal/names$
            - fivesix/internal/store$
            - fivesix/internal/usertext$
            - fivesix/internal/words$
          deny:
            - {pkg: fivesix/, desc: "lists and wordreports import no other feature but expiry"}
        moderation:
          files: ["**/internal/moderation/**", "!$test"]
          list-mode: lax
          allow:
            - fivesix/internal/apperr$
            - fivesix/internal/auth$
            - fivesix/internal/calendar$
            - fivesix/internal/fair$
            - fivesix/internal/groups$
            - fivesix/internal/players$
            - fivesix/internal/store$
            - fivesix/internal/names$
          deny:
            - {pkg: fivesix/, desc: "moderation builds only on players and groups"}
        groups:
          files: ["**/internal/groups/**", "!$test"]
          list-mode: lax
          allow:
            - fivesix/internal/apperr$
            - fivesix/internal/auth$
            - fivesix/internal/calendar$
            - fivesix/internal/engine$
            - fivesix/internal/expiry$
            - fivesix/internal/fair$
            - fivesix/internal/idempotency$
            - fivesix/internal/catalog$
            - fivesix/internal/store$
            - fivesix/internal/players$
            - fivesix/internal/puzzles$
            - fivesix/internal/names$
            - fivesix/internal/play$
          deny:
            - {pkg: fivesix/, desc: "groups builds only on play, players and puzzles"}
        races:
          files: ["**/internal/races/**", "!$test"]
          list-mode: lax
          allow:
            - fivesix/internal/apperr$
            - fivesix/internal/auth$
            - fivesix/internal/calendar$
            - fivesix/internal/engine$
            - fivesix/internal/expiry$
            - fivesix/internal/idempotency$
            - fivesix/internal/catalog$
            - fivesix/internal/store$
            - fivesix/internal/play$
            - fivesix/internal/words$
          deny:
            - {pkg: fivesix/, desc: "races builds only on play"}
        hints:
          files: ["**/internal/hints/**", "!$test"]
          list-mode: lax
          allow:
            - fivesix/internal/apperr$
            - fivesix/internal/auth$
            - fivesix/internal/engine$
            - fivesix/internal/fair$
            - fivesix/internal/play$
            - fivesix/internal/solver$
            - fivesix/internal/words$
          deny:
            - {pkg: fivesix/, desc: "hints sees games only through play, and so never a secret"}
        metrics:
          files: ["**/internal/metrics/**", "!$test"]
          list-mode: lax
          allow: [fivesix/internal/engine$, fivesix/internal/play$, fivesix/internal/store$]
          deny:
            - {pkg: fivesix/, desc: "metrics watches only play and the store"}
        proof:
          files: ["**/internal/proof/**", "**/internal/released/**"]
          list-mode: lax
          allow: [fivesix/internal/store/pgtest$, fivesix/internal/testbin$]
          deny:
            - {pkg: fivesix/, desc: these tests know the service only as a process}
        terminal:
          files: ["**/internal/terminal/**", "!$test"]
          deny:
            - {pkg: fivesix/, desc: the terminal game knows the service only through HTTP}
        pgtest:
          files: [$all, "!**/tools/loadgen/**", "!**/teststore/**", "!$test"]
          deny:
            - {pkg: fivesix/internal/store/pgtest, desc: only tests and the load generator start PostgreSQL}
        wiring:
          files: [$all, "!**/cmd/api/**", "!$test"]
          deny:
            - {pkg: fivesix/internal/http, desc: only cmd/api starts the HTTP server}
            - {pkg: fivesix/internal/metrics, desc: only cmd/api switches the metrics on}
            - {pkg: fivesix/web$, desc: only cmd/api embeds the page}
        echo:
          files: [$all, "!**/internal/http/**", "!**/tools/loadgen/**"]
          deny:
            - {pkg: github.com/labstack/echo, desc: Echo stays inside internal/http}
        backends:
          files: [$all, "!**/cmd/api/**", "!**/tools/loadgen/**", "!**/teststore/**", "!$test"]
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
