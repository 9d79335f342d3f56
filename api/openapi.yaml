openapi: 3.0.3
info:
  title: Fivesix
  version: 1.0.0
  description: |
    A Wordle-style game, judged on the server: find a five-letter word in six attempts.
    Start with `POST /games`, then send each guess to `POST /games/{id}/guesses`.

    - A request body is read as JSON whatever its content type, and may be up to 64 KiB unless its route says more. Unknown fields are refused.
    - Replies may gain fields, so ignore those you do not know.
    - An `enum` in a reply never gains a value. A string with `x-extensible-enum` may, so allow for values that it does not
      list. Those are a game's `kind`, `secret_from`, a skipped entry's `reason` and a problem's `code`.
    - Errors are RFC 9457 problems with a stable `code`. A refused request changes nothing.
    - An unknown path is 404 `not_found`. A known path with the wrong method is 405 `method_not_allowed`,
      with `Allow`.
    - A route that takes query parameters refuses unknown ones, except for a game's analysis, which ignores them.
    - A body is UTF-8, or UTF-16 if it starts with a byte order mark. `null` is the same as leaving a field out.
    - `message`, `title` and `detail` are always in English. To write your own text, use `status`, `secret`, `code` and
      `clue`.
    - A page on an allowed origin may send `Authorization`, `Content-Type`, `Idempotency-Key`, `If-None-Match` and, if the
      server has an operator's key, `Fivesix-Player`. It may read `Date`, `ETag`, `Location`, `Retry-After` and
      `X-Request-Id`, on errors too. Only the routes under `/browser` set or read a cookie.
servers:
  - url: /
security: []
tags:
  - name: games
    description: |
      Play a game, one guess at a time. Only its own player can see a game that was begun with a token. A game begun
      without a token is open to anyone who knows its id, so keep the id private.
  - name: players
    description: Keep games and statistics under a token, with no email or password.
  - name: puzzles
    description: A puzzle is a secret that many people play, once each. A daily has a date, and a challenge has an author.
  - name: groups
    description: |
      A group compares its members' dailies. It is private, and is not found by anyone who is not in it. A player who is
      deleted leaves their groups.
  - name: races
    description: |
      In a race, everyone plays the same word at the same time. Whoever has its id may watch.

      - A racer who is banned before the start keeps their place, but gets no game. The race does not wait for one who is
        banned later: their game is given up when the others are done.
      - A deleted player vanishes from the race, even as its host or winner, and the others keep their ranks.
      - A game that runs out of time is lost, with `resigned` false.
      - Races are in a player's history and export, and count in no statistics.
  - name: lists
    description: |
      A player's word list is played by its `code`, which is random and is not in `GET /languages`. Its author sees each
      player's name and guesses, so tell players that first.
  - name: simulations
    description: Play a whole game in one call.
  - name: operator
    description: For whoever runs the server. These routes exist only if it was started with `--operator-key`.
  - name: service
    description: Health checks, pages and this description.

# The page at /docs fills in a parameter's example and sends it, so an optional parameter has none.
paths:
  /games:
    post:
      operationId: createGame
      tags: [games]
      summary: Start a game
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      description: |
        With no body, the secret is drawn at random and the difficulty is normal. Playing a puzzle with `puzzle_id`
        needs a token. A player's first such request gets 201, and any later one gets 200 with the same game.
      parameters:
        - name: Idempotency-Key
          in: header
          description: |
            Makes a retry safe: while the game exists, the same key and options return it as it now stands, with 201.
            Each player's keys are their own. With no token, whoever has the key has the game, so make it random, like a
            UUID; one of under 16 characters is then ignored. With `puzzle_id`, any key is ignored, as none is needed.
          schema: {type: string, maxLength: 255}
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGame'}
            examples:
              drawn: {summary: A random secret, value: {}}
              chosen: {summary: Your own secret in hard mode, value: {secret: crane, difficulty: hard}}
              spanish: {summary: In Spanish, value: {language: es}}
              name: {summary: A secret outside the word list, value: {secret: priya, dictionary: false}}
              puzzle: {summary: A puzzle in hard mode, value: {puzzle_id: 6d1f0c3a-8b27-4e95-a0d4-71c9e5b2f368, difficulty: hard}}
      responses:
        '200':
          description: The game of this puzzle that the player had already begun.
          headers:
            Location: {$ref: '#/components/headers/GameLocation'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                inPlay: {$ref: '#/components/examples/GameInPlay'}
                won: {$ref: '#/components/examples/WonGame'}
        '201':
          description: The new game.
          headers:
            Location: {$ref: '#/components/headers/GameLocation'}
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                new: {$ref: '#/components/examples/NewGame'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/PuzzleNotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/GameRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /games/{id}:
    parameters:
      - $ref: '#/components/parameters/GameId'
    get:
      operationId: getGame
      tags: [games]
      summary: Read a game
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - name: If-None-Match
          in: header
          description: The `ETag` of the copy you hold, such as `"2"`. The reply is 304 if the game has not changed since.
          schema: {type: string}
      responses:
        '200': {$ref: '#/components/responses/GameReply'}
        '304':
          description: The game has not changed.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /games/{id}/guesses:
    parameters:
      - $ref: '#/components/parameters/GameId'
    post:
      operationId: makeGuess
      tags: [games]
      summary: Make a guess
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      description: |
        A valid guess uses one attempt, even if it repeats an earlier word. A refused guess uses none.
        A win or the last attempt ends the game. A repeated `Idempotency-Key` is looked for first, then whether the game
        is finished, and then `turn`.
      parameters:
        - name: Idempotency-Key
          in: header
          description: |
            Makes a retry safe. Use a new key, such as a UUID, for each guess. A request that repeats a key and its word
            uses no attempt, and returns the game as it stood after that guess. This holds however late the retry comes,
            and when several come at once. The key may be written with or without double quotes.
          schema: {type: string, minLength: 1, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Guess'}
            example: {guess: candy}
      responses:
        '200': {$ref: '#/components/responses/GameReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '409': {$ref: '#/components/responses/GuessOutOfTurn'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/GuessRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /games/{id}/resign:
    parameters:
      - $ref: '#/components/parameters/GameId'
    post:
      operationId: resignGame
      tags: [games]
      summary: Give up
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      description: |
        Ends the game as a loss and reveals the secret, unless its race goes on. A retry gets `game_finished`; read the
        game to see how it ended.
      requestBody:
        description: No body, or an empty object.
        content:
          application/json:
            schema: {type: object, additionalProperties: false}
            example: {}
      responses:
        '200':
          description: The game, now `game_over`.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                resigned: {$ref: '#/components/examples/ResignedGame'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '409': {$ref: '#/components/responses/GameFinished'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /games/{id}/hints:
    parameters:
      - $ref: '#/components/parameters/GameId'
    post:
      operationId: takeHint
      tags: [games]
      summary: Ask for the best next guess
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      description: |
        A hint depends only on the rules, `secret_from`, and the guesses and feedback so far, never on the secret. The
        first hint in each turn adds one to the game's `hints_used`, unless it has no suggestion. Asking again in the
        same turn is free, in either vocabulary, so a retry is safe.

        The solver first loses as few answers as it can in the attempts left, and then needs the fewest guesses over them
        all. Of words that fit equally well, it names the commonest. A hint is the same on every replica. Its search is
        shorter after a guess that it did not suggest, for a secret that is no answer or has over seven letters, and for
        a list with over 7,000 answers of one length, so those hints are good but may not be the best. If the word lists
        have changed since the game began, it goes by the list that holds the secret now.
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HintRequest'}
            example: {vocabulary: familiar}
      responses:
        '200':
          description: The hint.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hint'}
              example: {suggestion: CRANE, remaining: 2, could_be_answer: true, secret_known: true}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '409': {$ref: '#/components/responses/HintRefused'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /games/{id}/analysis:
    parameters:
      - $ref: '#/components/parameters/GameId'
    get:
      operationId: analyseGame
      tags: [games]
      summary: Review a finished game
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - name: vocabulary
          in: query
          description: The words that `best_guess` is chosen from. Defaults to `any`.
          schema: {$ref: '#/components/schemas/Vocabulary'}
      responses:
        '200':
          description: The solver's view of each turn.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
              example:
                turns:
                  - {guess: CANDY, remaining_before: 2000, remaining_after: 2, best_guess: SLATE, skill: 71, luck: 98}
                  - {guess: CRANE, remaining_before: 2, remaining_after: 1, best_guess: CRANE, skill: 100, luck: 75}
                secret_known: true
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '409': {$ref: '#/components/responses/GameNotFinished'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /games/{id}/definition:
    parameters:
      - $ref: '#/components/parameters/GameId'
    get:
      operationId: defineSecret
      tags: [games]
      summary: Learn what a finished game's word means
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200':
          description: The secret and its meanings.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Definition'}
              example:
                word: CRANE
                senses:
                  - {part_of_speech: noun, text: a machine that lifts and moves heavy things}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/GameNotFound'}
        '409': {$ref: '#/components/responses/GameNotFinished'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players:
    post:
      operationId: createPlayer
      tags: [players]
      summary: Become a player
      description: The token is shown only here, and the server keeps just its hash. A recovery code or a passkey guards against its loss.
      parameters:
        - name: Idempotency-Key
          in: header
          description: |
            Makes a retry safe: for 24 hours, the same key and name return the same player and token. After that, or once
            that token has ended, the key makes a new player. Make it random, like a UUID, and keep it as private as a
            token. One of under 16 characters is ignored.
          schema: {type: string, maxLength: 255}
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPlayer'}
            example: {name: Ada}
      responses:
        '201':
          description: The new player, with their token.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerWithToken'}
              examples:
                player: {$ref: '#/components/examples/PlayerWithToken'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/NameRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me:
    get:
      operationId: getPlayer
      tags: [players]
      summary: See whose token this is
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200': {$ref: '#/components/responses/PlayerReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: renamePlayer
      tags: [players]
      summary: Change your name
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayerChange'}
            example: {name: Ada}
      responses:
        '200': {$ref: '#/components/responses/PlayerReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NameLocked'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/NameRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deletePlayer
      tags: [players]
      summary: Delete everything
      description: |
        Deletes the player, their games, and the challenges and lists that they made. Their tokens stop working at once. If the
        deletion is then interrupted, the server finishes it by itself.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '204':
          description: The player is gone.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/token:
    post:
      operationId: replaceToken
      tags: [players]
      summary: Replace a leaked token
      description: Every token, code and passkey of the player stops working at once, which signs out their other devices.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - name: Idempotency-Key
          in: header
          description: |
            Makes a retry safe: the old token and the same key return the same new token, so that a lost reply does
            not lose the player. Make it random, like a UUID, and keep it as private as a token.
          schema: {type: string, minLength: 16, maxLength: 255}
      responses:
        '200':
          description: The player, with their new token.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerWithToken'}
              examples:
                player: {$ref: '#/components/examples/PlayerWithToken'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/pairing-codes:
    post:
      operationId: createPairingCode
      tags: [players]
      summary: Get a code that signs another device in
      description: |
        The code works once, for ten minutes, and only while the device that asked for it is signed in. A player has at
        most five, and a sixth ends the oldest.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '201':
          description: The code.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PairingCode'}
              example: {code: 7K3M-Q9XD, expires_at: '2026-12-25T08:10:00Z'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /sign-in:
    post:
      operationId: signIn
      tags: [players]
      summary: Sign this device in
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      description: |
        Gives this device a token of its own. The player's other devices keep theirs, up to 100 in all; beyond that, the
        oldest is signed out. The proof is a `pairing_code`, a `recovery_code`, a `passkey`, an `id_token`, or the operator's
        key and `Fivesix-Player` with no body. A player's token that is sent along never causes a 401.

        An `id_token` whose subject is known gives that player, and nothing is merged. A new subject is linked to the
        player whose token is sent along, if they have no identity or only that of an anonymous Firebase user, and
        otherwise gets a new player. The reply is 503 if the token cannot be checked because its provider is not answering.

        Tokens that fit a key which the server already has still sign in during an outage. It fetches the provider's keys
        at its start, every 15 minutes, and when a token fits none. During a flood of forged tokens, one with a brand-new
        key may be refused for up to 5 seconds.
      parameters:
        - name: Idempotency-Key
          in: header
          description: |
            Makes a retry safe: the same proof and the same key return the same token, even if the proof is now spent.
            A token that has been ended stays ended, so use a new key for each sign-in. Make it random, like a UUID,
            and keep it as private as a token.
          schema: {type: string, minLength: 16, maxLength: 255}
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Credentials'}
            example: {pairing_code: 7K3M-Q9XD}
      responses:
        '200':
          description: The player, with this device's token.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerWithToken'}
              examples:
                player: {$ref: '#/components/examples/PlayerWithToken'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/InvalidCredentials'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /sign-in/check:
    post:
      operationId: checkCredentials
      tags: [players]
      summary: See whom a code or a passkey would sign in
      description: Nothing is used up, so an app can ask before it replaces the device's player. It is rate limited as signing in is.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GuestCredentials'}
            example: {pairing_code: 7K3M-Q9XD}
      responses:
        '200': {$ref: '#/components/responses/PlayerReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/InvalidCredentials'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /sign-in/passkey-options:
    post:
      operationId: beginPasskeySignIn
      tags: [players]
      summary: Begin to sign in with a passkey
      description: Give `publicKey` to `navigator.credentials.get`, and send the result to `POST /sign-in` within ten minutes.
      responses:
        '200':
          description: WebAuthn's `PublicKeyCredentialRequestOptionsJSON`.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasskeyOptions'}
              example: {publicKey: {challenge: 3q2-7w, rpId: example.com}}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/devices:
    get:
      operationId: listDevices
      tags: [players]
      summary: See where you are signed in
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200':
          description: The devices, and all else that can sign in as you.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeviceList'}
              example:
                devices:
                  - {id: 3c1e9a70-64b2-5d8f-a1c7-0e5b92d4f683, label: Safari on iPhone, created_at: '2026-12-25T08:00:00Z', current: true}
                passkeys: []
                recovery_code_created_at: null
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/devices/{id}:
    parameters:
      - $ref: '#/components/parameters/DeviceId'
    delete:
      operationId: signOutDevice
      tags: [players]
      summary: Sign a device out
      description: |
        Its token and its pairing codes stop working at once. A device may sign itself out. If it is the last and the
        player has no external id, passkey or recovery code, only the operator can let them in again.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '204':
          description: The device is signed out.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/DeviceNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/recovery-code:
    post:
      operationId: createRecoveryCode
      tags: [players]
      summary: Get a code that signs you in without another device
      description: |
        The code works any number of times. It lasts until it is replaced or deleted, or `POST /players/me/token` is
        called. The server keeps only its hash.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - name: Idempotency-Key
          in: header
          description: 'Makes a retry safe: the same key returns the same code. Make it random, like a UUID, and keep it private.'
          schema: {type: string, minLength: 16, maxLength: 255}
      responses:
        '201':
          description: The code, which is shown only here.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RecoveryCode'}
              example: {code: 7K3M-Q9XD-2B8F-W4TN-H6CR}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteRecoveryCode
      tags: [players]
      summary: End your recovery code
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '204':
          description: You have no recovery code now.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/passkeys/options:
    post:
      operationId: beginPasskey
      tags: [players]
      summary: Begin to save a passkey
      description: |
        Give `publicKey` to `navigator.credentials.create`, and send the result to `POST /players/me/passkeys` within ten
        minutes. The passkey is for the request's `Origin`, or the site's own if there is none, and works from no other.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200':
          description: WebAuthn's `PublicKeyCredentialCreationOptionsJSON`.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasskeyOptions'}
              example: {publicKey: {challenge: 3q2-7w, rp: {id: example.com}}}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/passkeys:
    post:
      operationId: addPasskey
      tags: [players]
      summary: Save a passkey
      description: A player has at most 20, and one more ends the oldest. A retry is safe.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPasskey'}
            example: {passkey: {id: q83v, rawId: q83v, type: public-key, response: {}}}
      responses:
        '201':
          description: The passkey.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Passkey'}
              example: {id: 5d2f8c41-7a09-5e63-9b1d-c84e06f3a752, label: Safari on iPhone, created_at: '2026-12-25T08:05:00Z'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/InvalidCredentials'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listPasskeys
      tags: [players]
      summary: List your passkeys
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200':
          description: The passkeys.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasskeyList'}
              example:
                passkeys: [{id: 5d2f8c41-7a09-5e63-9b1d-c84e06f3a752, label: Safari on iPhone, created_at: '2026-12-25T08:05:00Z'}]
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/passkeys/{id}:
    parameters:
      - name: id
        in: path
        required: true
        description: The passkey's `id`.
        schema: {type: string, format: uuid}
        example: 5d2f8c41-7a09-5e63-9b1d-c84e06f3a752
    delete:
      operationId: deletePasskey
      tags: [players]
      summary: End a passkey
      description: The devices that it signed in stay signed in.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '204':
          description: The passkey works no more.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/PasskeyNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /browser/cookies/{name}:
    parameters:
      - name: name
        in: path
        required: true
        description: A frame that has storage of its own uses `framed-player`. Either falls back on the other.
        schema: {type: string, enum: [player, framed-player]}
        example: player
    description: |
      Safari may clear a page's storage, but spares a cookie that the server set. These routes keep a device's token in
      one, which is sealed and `HttpOnly`. No other route reads it, and it ends when the token does. Only a page on the
      API's own origin may call them.
    put:
      operationId: setCookie
      tags: [players]
      summary: Keep this browser's token in a cookie
      description: The cookie lasts 400 days, so call this at each visit. A device that has no `label` gets one.
      security: [{playerToken: []}]
      responses:
        '204':
          description: The cookie is set.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NotOwnPage'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    post:
      operationId: redeemCookie
      tags: [players]
      summary: Get this browser's token back from its cookie
      responses:
        '200':
          description: The player, with the same token as before.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerWithToken'}
              example: {id: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946, name: Ada, token: 5QX7K2M4ZB6RW3HT2NCV7YD4PA}
        '204':
          description: There is no cookie, or its token has ended.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '403': {$ref: '#/components/responses/NotOwnPage'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: removeCookie
      tags: [players]
      summary: Remove this browser's cookie
      responses:
        '204':
          description: The cookie is removed.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '403': {$ref: '#/components/responses/NotOwnPage'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/puzzles:
    get:
      operationId: listPuzzles
      tags: [players]
      summary: Page through the challenges that you made
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/PageCursor'
      responses:
        '200':
          description: A page of challenges.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PuzzlePage'}
              example: {puzzles: [], next_cursor: null}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/export:
    get:
      operationId: exportPlayer
      tags: [players]
      summary: Download all your data
      description: |
        The reply is sent as it is read. If that fails part of the way through, the connection is cut and the JSON is
        left unfinished, so a reply that parses is whole.
        The client has 30 seconds to take each 100 records. Hashes of tokens, codes and idempotency keys are left out.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200':
          description: All that is kept about the player.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Export'}
              example:
                player: {id: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946, name: Ada, expires_at: '2027-01-24T08:00:00Z'}
                devices:
                  - {id: 3c1e9a70-64b2-5d8f-a1c7-0e5b92d4f683, label: Safari on iPhone, created_at: '2026-12-25T08:00:00Z', current: true}
                passkeys: []
                recovery_code_created_at: null
                games: []
                puzzles: []
                groups: []
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/games:
    get:
      operationId: listGames
      tags: [players]
      summary: Page through your games
      description: |
        A page is filled from at most 2,000 games, so with a filter it may be short, or even empty, before the end. Only
        a null `next_cursor` marks the last.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/PageCursor'
        - name: kind
          in: query
          description: Only games of this kind, which is one of `practice`, `daily`, `challenge` and `race`.
          schema: {type: string}
        - name: status
          in: query
          description: Only games with this status.
          schema: {$ref: '#/components/schemas/Status'}
        - name: board_count
          in: query
          description: Only games of so many boards, or `any`. It defaults to 1.
          schema: {type: string}
      responses:
        '200':
          description: A page of games.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GamePage'}
              example: {games: [], next_cursor: null}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/stats:
    get:
      operationId: getStatistics
      tags: [players]
      summary: Read your statistics
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - $ref: '#/components/parameters/LanguageCode'
        - $ref: '#/components/parameters/TimeZone'
        - $ref: '#/components/parameters/BoardCount'
      responses:
        '200':
          description: The statistics in one language.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerStatistics'}
              example:
                daily: {played: 5, won: 4, distribution: [0, 0, 1, 2, 1, 0], current_streak: 1, max_streak: 3}
                practice: {played: 0, won: 0, distribution: [0, 0, 0, 0, 0, 0], current_streak: 0, max_streak: 0}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/stats/languages:
    get:
      operationId: listStatistics
      tags: [players]
      summary: Read your statistics in every language
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - $ref: '#/components/parameters/TimeZone'
        - $ref: '#/components/parameters/BoardCount'
      responses:
        '200':
          description: The statistics in each language that the player has played.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StatisticsList'}
              example:
                languages:
                  - language: en
                    daily: {played: 5, won: 4, distribution: [0, 0, 1, 2, 1, 0], current_streak: 1, max_streak: 3}
                    practice: {played: 0, won: 0, distribution: [0, 0, 0, 0, 0, 0], current_streak: 0, max_streak: 0}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /puzzles:
    post:
      operationId: createPuzzle
      tags: [puzzles]
      summary: Make a challenge
      description: Its id is random, and says nothing of the secret. Send it to friends as `/?puzzle=ID`.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - name: Idempotency-Key
          in: header
          description: |
            Makes a retry safe. For as long as the challenge is kept, the same player, key and options get the same
            challenge, again with 201. This holds when several requests come at once.
          schema: {type: string, minLength: 1, maxLength: 255}
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPuzzle'}
            examples:
              chosen: {summary: Your own secret, value: {secret: crane}}
              drawn: {summary: A random secret, value: {}}
      responses:
        '201':
          description: The new challenge.
          headers:
            Location:
              description: The puzzle's path.
              required: true
              schema: {type: string, example: /puzzles/6d1f0c3a-8b27-4e95-a0d4-71c9e5b2f368}
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Puzzle'}
              examples:
                challenge: {$ref: '#/components/examples/Challenge'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/PuzzleRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /puzzles/daily:
    get:
      operationId: getDaily
      tags: [puzzles]
      summary: Find the daily puzzle
      description: |
        Each language has one word for each date, of one of its `daily_lengths`, to be found in six attempts. A date is
        open while it is today somewhere on Earth, and can be played from the archive for 365 days after that. Any other
        date gets 404.
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - $ref: '#/components/parameters/LanguageCode'
        - name: date
          in: query
          description: Defaults to today in `time_zone`.
          schema: {type: string, format: date}
        - $ref: '#/components/parameters/TimeZone'
        - $ref: '#/components/parameters/BoardCount'
      responses:
        '200': {$ref: '#/components/responses/PuzzleReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/PuzzleNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /puzzles/dailies:
    get:
      operationId: listDailies
      tags: [puzzles]
      summary: See a calendar of dailies
      description: Lists the dates that can be played, from `from` to `to`, which span at most 400 days. It draws no word.
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - $ref: '#/components/parameters/LanguageCode'
        - $ref: '#/components/parameters/FromDate'
        - $ref: '#/components/parameters/ToDate'
        - $ref: '#/components/parameters/BoardCount'
      responses:
        '200':
          description: The dates.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DailyList'}
              example:
                dailies:
                  - {date: '2026-12-23', number: 722, counts_for_streak: false, status: null, attempts: 0}
                  - {date: '2026-12-24', number: 723, counts_for_streak: true, status: win, attempts: 3}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /puzzles/{id}:
    parameters:
      - $ref: '#/components/parameters/PuzzleId'
    get:
      operationId: getPuzzle
      tags: [puzzles]
      summary: Read a puzzle
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200': {$ref: '#/components/responses/PuzzleReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/PuzzleNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deletePuzzle
      tags: [puzzles]
      summary: Delete a challenge that you made
      description: Its link and its results stop working. Games of it stay with their players, who can finish them.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '204':
          description: The challenge is gone.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/PuzzleNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /puzzles/{id}/results:
    parameters:
      - $ref: '#/components/parameters/PuzzleId'
    get:
      operationId: getResults
      tags: [puzzles]
      summary: See how everyone did
      description: |
        Once a puzzle has over 1,000 plays, its counts and ranks may be up to two seconds behind. The caller's own
        result never is. Someone can learn a word by losing under a throwaway player, so rankings are for friends,
        not prizes.
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200':
          description: The results so far.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Results'}
              example:
                played: 2
                won: 1
                distribution: [0, 1, 0, 0, 0, 0]
                ranking:
                  - {rank: 1, name: Ada, attempts: 2, duration_ms: 41250, difficulty: hard, hints_used: 0}
                me: {rank: null, status: game_over, attempts: 6, duration_ms: 183020, hints_used: 1}
                lost: [{name: Ben}]
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/PuzzleNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /groups:
    post:
      operationId: createGroup
      tags: [groups]
      summary: Make a group
      description: |
        Send its link to friends as `/#join=INVITE_CODE`. A player may be in 50 groups.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For as long as the player is in the group, the same key and body get it again, with 201.
          schema: {type: string, minLength: 1, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGroup'}
            example: {name: The Third Floor}
      responses:
        '201':
          description: The new group.
          headers:
            Location:
              description: The group's path.
              required: true
              schema: {type: string, example: /groups/5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093}
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Group'}
              examples:
                group: {$ref: '#/components/examples/Group'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '409': {$ref: '#/components/responses/GroupLimit'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/NameRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /groups/join:
    post:
      operationId: joinGroup
      tags: [groups]
      summary: Join a group
      description: |
        The player's earlier dailies count at once. Joining twice is harmless. A group may have 1,000 members.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Invitation'}
            example: {invite_code: K7QX2MDP4TVA6HZN}
      responses:
        '200': {$ref: '#/components/responses/GroupReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '409': {$ref: '#/components/responses/GroupLimit'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/groups:
    get:
      operationId: listMyGroups
      tags: [groups]
      summary: List your groups
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - name: members
          in: query
          description: If false, each group's `members` is empty. With them, 50 full groups take 4 MB.
          schema: {type: boolean}
        - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: All of the player's groups, in the order of their names.
          headers:
            ETag: {$ref: '#/components/headers/ContentTag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GroupList'}
              example: {groups: []}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /groups/{id}:
    parameters:
      - $ref: '#/components/parameters/GroupId'
    get:
      operationId: getGroup
      tags: [groups]
      summary: Read a group
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: The group.
          headers:
            ETag: {$ref: '#/components/headers/ContentTag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Group'}
              examples:
                group: {$ref: '#/components/examples/Group'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: renameGroup
      tags: [groups]
      summary: Rename a group that you own
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GroupChange'}
            example: {name: The Fourth Floor}
      responses:
        '200': {$ref: '#/components/responses/GroupReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NotOwner'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/NameRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteGroup
      tags: [groups]
      summary: Delete a group that you own
      description: |
        Its members keep their games.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '204':
          description: The group is gone.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NotOwner'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /groups/{id}/invite-code:
    parameters:
      - $ref: '#/components/parameters/GroupId'
    post:
      operationId: renewInviteCode
      tags: [groups]
      summary: Replace the invite code of a group that you own
      description: |
        The old code stops working.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200': {$ref: '#/components/responses/GroupReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NotOwner'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /groups/{id}/members/{player_id}:
    parameters:
      - $ref: '#/components/parameters/GroupId'
      - name: player_id
        in: path
        required: true
        description: Your own id, or a member's.
        schema: {type: string, format: uuid}
        example: 0198c5b1-02d4-7a61-8c3e-95d7b0f4a218
    delete:
      operationId: removeMember
      tags: [groups]
      summary: Leave a group, or remove a member
      description: |
        Only the owner may remove another, which also renews the invite code, even if they have just left. A repeat keeps the new
        code. A group is deleted when the last player leaves.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '204':
          description: The player is not in the group.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NotOwner'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /groups/{id}/leaderboard:
    parameters:
      - $ref: '#/components/parameters/GroupId'
    get:
      operationId: getLeaderboard
      tags: [groups]
      summary: See a group's table
      description: |
        A daily that is won in n attempts earns `board_count` + 6 − n points, less one for each hint, and at least 1. A loss or a missed day
        earns none. A game belongs to its puzzle's date, and is left out unless it was finished while that date was today
        somewhere on Earth. `from` and `to` span at most 400 days.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - $ref: '#/components/parameters/FromDate'
        - $ref: '#/components/parameters/ToDate'
        - $ref: '#/components/parameters/IfNoneMatch'
        - $ref: '#/components/parameters/BoardCount'
      responses:
        '200':
          description: A line for each member, the best first.
          headers:
            ETag: {$ref: '#/components/headers/ContentTag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Leaderboard'}
              example:
                standings:
                  - {rank: 1, player_id: 0198c5b1-02d4-7a61-8c3e-95d7b0f4a218, name: Ben, played: 7, won: 7, points: 23}
                  - {rank: 2, player_id: 0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70, name: Ann, played: 6, won: 5, points: 16}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /groups/{id}/days/{date}:
    parameters:
      - $ref: '#/components/parameters/GroupId'
      - name: date
        in: path
        required: true
        description: The daily's date.
        schema: {type: string, format: date}
        example: '2026-12-24'
    get:
      operationId: getGroupDay
      tags: [groups]
      summary: See the members' boards for one day
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - $ref: '#/components/parameters/IfNoneMatch'
        - $ref: '#/components/parameters/BoardCount'
      responses:
        '200':
          description: A board for each member, in the order in which they joined.
          headers:
            ETag: {$ref: '#/components/headers/ContentTag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GroupDay'}
              example:
                members:
                  - {player_id: 0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70, name: Ann, status: null, hints_used: 0, points: 0, feedback: [], guesses: null, late: false}
                  - {player_id: 0198c5b1-02d4-7a61-8c3e-95d7b0f4a218, name: Ben, status: win, hints_used: 0, points: 5, feedback: [CPPAA, CCCCC], guesses: null, late: false}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /races:
    post:
      operationId: createRace
      tags: [races]
      summary: Host a race
      description: Send its link to the others as `/?race=ID`. Nobody is shown the word until the race is finished, not even a host who chose it.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. For as long as the player is in the race, the same key and body get it again, with 201.
          schema: {type: string, minLength: 1, maxLength: 255}
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRace'}
            example: {time_limit_seconds: 120}
      responses:
        '201':
          description: The new race, with its host in it.
          headers:
            Location:
              description: The race's path.
              required: true
              schema: {type: string, example: /races/8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6}
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Race'}
              examples:
                race: {$ref: '#/components/examples/Race'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/PuzzleRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /races/{id}:
    parameters:
      - $ref: '#/components/parameters/RaceId'
    get:
      operationId: getRace
      tags: [races]
      summary: Read a race
      description: |
        Whoever has the id may watch. A token sets only `game_id`, `spectator` and `removed`. Count down by the reply's
        `Date` header, which a page on another origin may read too, and not by the device's clock.
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: The race.
          headers:
            ETag: {$ref: '#/components/headers/ContentTag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Race'}
              examples:
                race: {$ref: '#/components/examples/Race'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/RaceNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /races/{id}/events:
    parameters:
      - $ref: '#/components/parameters/RaceId'
    get:
      operationId: watchRace
      tags: [races]
      summary: Follow a race as it happens
      description: |
        Server-sent events named `race`. The data of each is the whole `Race`, on one line, and the first is sent at once.
        A slow reader skips states, and one that reconnects needs no history. A comment is sent every 15 seconds.

        The stream stays open after the finish, to carry `next_race_id`. It ends when the race is gone, and when the server shuts
        down; open it again to learn which. If it gets 429 or 503, poll the race with its `ETag`.

        A reader that accepts nothing for 10 seconds is dropped. A change of name, a ban or a deletion can take two
        seconds to reach a stream, and longer on a server that is following over 200 races. An address with too many
        streams gets 429, even behind a trusted proxy, and a server with too many gives 503.
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200':
          description: The stream.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            text/event-stream:
              x-ogen-raw-response: true # or ogen's client would wait for the stream's end
              schema: {type: string, format: binary}
              example: |
                event: race
                data: {"game_id":null,"id":"8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6","status":"waiting", ...}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/RaceNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /races/{id}/join:
    parameters:
      - $ref: '#/components/parameters/RaceId'
    post:
      operationId: joinRace
      tags: [races]
      summary: Join a race
      description: |
        Up to 50 may race. Someone who is in it already gets the race, even after its start, and a spectator stays one.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200': {$ref: '#/components/responses/RaceReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NotAdmitted'}
        '404': {$ref: '#/components/responses/RaceNotFound'}
        '409': {$ref: '#/components/responses/RaceClosed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /races/{id}/leave:
    parameters:
      - $ref: '#/components/parameters/RaceId'
    post:
      operationId: leaveRace
      tags: [races]
      summary: Leave a race before it starts
      description: |
        Whoever joined next takes a host's place, and a race is gone once everyone has left. Leaving twice is harmless. After
        the start, resign your game instead. A host who chose the word can join again only as a spectator.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '204':
          description: The caller is not in the race.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/RaceNotFound'}
        '409': {$ref: '#/components/responses/RaceClosed'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /races/{id}/start:
    parameters:
      - $ref: '#/components/parameters/RaceId'
    post:
      operationId: startRace
      tags: [races]
      summary: Start the countdown
      description: |
        Only the host may, and repeating it is harmless. Each racer gets a game, which takes guesses from `starts_at`, a whole
        second that is three to four seconds on.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200': {$ref: '#/components/responses/RaceReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NotInCharge'}
        '404': {$ref: '#/components/responses/RaceNotFound'}
        '409': {$ref: '#/components/responses/RaceEmpty'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /races/{id}/end:
    parameters:
      - $ref: '#/components/parameters/RaceId'
    post:
      operationId: endRace
      tags: [races]
      summary: End a race now
      description: |
        Only the host may, and repeating it is harmless. The games in play are lost, with `resigned` false.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200': {$ref: '#/components/responses/RaceReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NotInCharge'}
        '404': {$ref: '#/components/responses/RaceNotFound'}
        '409': {$ref: '#/components/responses/RaceNotStarted'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /races/{id}/racers/{player_id}:
    parameters:
      - $ref: '#/components/parameters/RaceId'
      - name: player_id
        in: path
        required: true
        description: A racer's id.
        schema: {type: string, format: uuid}
        example: 0198c5b1-02d4-7a61-8c3e-95d7b0f4a218
    delete:
      operationId: removeRacer
      tags: [races]
      summary: Remove a racer for good
      description: |
        Only the host may, before, during or after the race, and repeating it is harmless. The racer vanishes from it, loses
        any game in play, and cannot join it or its rematches, even if they had just left. The others keep their ranks.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '204':
          description: The player is not in the race.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NotInCharge'}
        '404': {$ref: '#/components/responses/RaceNotFound'}
        '409': {$ref: '#/components/responses/RaceClosed'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /races/{id}/rematch:
    parameters:
      - $ref: '#/components/parameters/RaceId'
    post:
      operationId: rematchRace
      tags: [races]
      summary: Race again
      description: |
        Gives the next race, with the same options, another word, and the caller in it. It is the same one for all who ask.
        If that race is gone, a new one takes its place. Once it has started, someone who is not in it gets 409
        `race_started`, and can watch it at `next_race_id`.

        A host who is a spectator stays both, whoever asks first. If they have not come within ten minutes, the first racer
        hosts until they do. Where there is no spectator, the first to ask is the host.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Rematch'}
            example: {}
      responses:
        '200': {$ref: '#/components/responses/RaceReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/NotAdmitted'}
        '404': {$ref: '#/components/responses/RaceNotFound'}
        '409': {$ref: '#/components/responses/RematchRefused'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/InvalidSecret'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /lists:
    post:
      operationId: createList
      tags: [lists]
      summary: Make a word list
      description: |
        A player may have 100 lists of 2,000 words each. The body may be up to 1 MiB.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - name: Idempotency-Key
          in: header
          description: 'Makes a retry safe: the same key and body return the same list.'
          schema: {type: string, minLength: 1, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewList'}
            example: {name: Week 12, extends: en, text: 'cat, dog, friend, necessary'}
      responses:
        '201': {$ref: '#/components/responses/ListReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/ListsForbidden'}
        '409': {$ref: '#/components/responses/TooManyLists'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/ListRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /list-previews:
    post:
      operationId: previewList
      tags: [lists]
      summary: See what a list would hold, and store nothing
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewList'}
            example: {name: Week 12, extends: en, text: 'cat, dog, friend, necessary'}
      responses:
        '200':
          description: The words, of which there may be none.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ListPreview'}
              example:
                words: [{word: FRIEND, spelling: friend, clue: someone you like}]
                skipped: [{entry: ice cream, reason: has_space, line: 2}]
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /players/me/lists:
    get:
      operationId: listMyLists
      tags: [lists]
      summary: List your word lists
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200':
          description: All of them, oldest first.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ListPage'}
              example:
                lists:
                  - {code: list-7k3mq4xd2b, name: Week 12, extends: en, hints: false, word_count: 1, author_id: null, created_at: '2026-12-25T08:00:00Z', updated_at: '2026-12-25T08:00:00Z'}
                next_cursor: null
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /lists/{code}:
    parameters:
      - $ref: '#/components/parameters/ListCode'
    get:
      operationId: getList
      tags: [lists]
      summary: Read a list that you made
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200': {$ref: '#/components/responses/ListReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/ListNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    put:
      operationId: replaceList
      tags: [lists]
      summary: Replace the words of a list that you made
      description: |
        Its code stays. Games that have begun keep their word and clue, and so does a daily that has been drawn.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewList'}
            example: {name: Week 12, extends: en, text: 'cat, dog, friend, necessary'}
      responses:
        '200': {$ref: '#/components/responses/ListReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/ListsForbidden'}
        '404': {$ref: '#/components/responses/ListNotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/ListRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteList
      tags: [lists]
      summary: Delete a list that you made
      description: |
        Its report and its dailies go too. Its games stay with their players, and can still be won.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '204':
          description: The list is gone.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/ListNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /lists/{code}/report:
    parameters:
      - $ref: '#/components/parameters/ListCode'
    get:
      operationId: getListReport
      tags: [lists]
      summary: See how everyone did on a list that you made
      description: |
        Lists each game whose word was drawn from the list, once its player has made a move or had a spelling refused.
        With `Accept: text/csv` the reply is a file of all the pages, in which a cell that looks like a formula begins with an
        apostrophe.
      security: [{playerToken: []}, {operatorKey: [], actingFor: []}]
      parameters:
        - name: from
          in: query
          description: The first date on which a game began. Give both this and `to`, at most 400 days in all, or neither.
          schema: {type: string, format: date}
        - name: to
          in: query
          description: The last such date.
          schema: {type: string, format: date}
        - $ref: '#/components/parameters/TimeZone'
        - $ref: '#/components/parameters/PageCursor'
      responses:
        '200':
          description: A page of up to 2,000 games, newest first.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ListReport'}
              example:
                plays:
                  - player_id: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
                    name: Ada
                    word: FRIEND
                    status: win
                    guesses: [FRIEND]
                    refused: [FREIND]
                    hints_used: 0
                    created_at: '2026-12-25T08:00:00Z'
                next_cursor: null
            text/csv:
              schema: {type: string}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/ListNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /lists/{code}/progress:
    parameters:
      - $ref: '#/components/parameters/ListCode'
    get:
      operationId: getListProgress
      tags: [lists]
      summary: See how far you are through a player's list
      description: |
        Games with `no_repeats` take a player through the list's words.
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      responses:
        '200':
          description: Counts of the list's present words.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ListProgress'}
              example: {word_count: 10, played: 3, won: 2}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '404': {$ref: '#/components/responses/ListNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /word-reports:
    post:
      operationId: reportWord
      tags: [games]
      summary: Tell the editor about a word
      description: |
        Only a count is kept. A report about a player's list goes to the language that it extends.
      security: [{}, {playerToken: []}, {operatorKey: [], actingFor: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WordReport'}
            example: {language: en, word: yeets, reason: missing}
      responses:
        '204':
          description: The report is counted.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Banned'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /simulations:
    post:
      operationId: simulateGame
      tags: [simulations]
      summary: Play a whole game at once
      description: |
        Plays the guesses in order against the secret, and stores nothing. There is no dictionary and nothing
        is trimmed. Invalid guesses are skipped, and whatever follows a win or the sixth valid guess is ignored.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SimulationRequest'}
            example: {secret: crane, guesses: [candy, oops, crane]}
      responses:
        '200':
          description: How the game went.
          headers:
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Simulation'}
              example:
                history:
                  - {guess: CANDY, feedback: CPPAA}
                  - {guess: CRANE, feedback: CCCCC}
                status: win
                secret: null
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/InvalidSecret'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}

  /languages:
    get:
      operationId: listLanguages
      tags: [games]
      summary: See what can be played
      responses:
        '200':
          description: The languages, sizes and keyboards on offer.
          headers:
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Languages'}
              example:
                languages:
                  - code: es
                    name: Español
                    direction: ltr
                    word_lengths: [5]
                    daily_lengths: [5]
                    keyboard_rows: [QWERTYUIOP, ASDFGHJKLÑ, ZXCVBNM]
                    keys: [[Q, W, E, R, T, 'Y', U, I, O, P], [A, S, D, F, G, H, J, K, L, Ñ], [Z, X, C, V, B, 'N', M]]
                    folds: {a: A, á: A, Á: A, ñ: Ñ}
                    expansions: {}
                    extends: null
                    built_in: true
                    stored: false
                    author_sees_plays: false
                default_language: es
                max_attempts: [6]
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}

  /languages/{code}:
    parameters:
      - $ref: '#/components/parameters/ListCode'
    get:
      operationId: getLanguage
      tags: [games]
      summary: See one language or list, even one that is not on offer
      responses:
        '200':
          description: Its entry, which holds no word.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Language'}
              example:
                code: list-7k3mq4xd2b
                name: Week 12
                direction: ltr
                word_lengths: [3, 6, 9]
                daily_lengths: [3, 6, 9]
                keyboard_rows: [QWERTYUIOP, ASDFGHJKL, ZXCVBNM]
                keys: [[Q, W, E, R, T, 'Y', U, I, O, P], [A, S, D, F, G, H, J, K, L], [Z, X, C, V, B, 'N', M]]
                folds: {a: A}
                expansions: {}
                extends: en
                built_in: false
                stored: true
                author_sees_plays: true
        '404': {$ref: '#/components/responses/ListNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /site:
    get:
      operationId: getSite
      tags: [service]
      summary: See what this site calls itself
      responses:
        '200':
          description: The operator's settings.
          headers:
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Site'}
              example: {name: The Daily Five, url: 'https://example.com/puzzle', first_daily: '2026-09-01', player_lists: true}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}

  /admin/dailies:
    get:
      operationId: listSchedule
      tags: [operator]
      summary: See the dailies' words, and how each day went
      description: Lists the dates from `from` to `to`, which span at most 400 days, less any before the first daily. It draws no word.
      security: [{operatorKey: []}]
      parameters:
        - $ref: '#/components/parameters/LanguageCode'
        - $ref: '#/components/parameters/FromDate'
        - $ref: '#/components/parameters/ToDate'
        - $ref: '#/components/parameters/BoardCount'
      responses:
        '200':
          description: The dates.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Schedule'}
              example:
                dailies:
                  - {date: '2026-12-24', number: 723, opens_at: '2026-12-23T10:00:00Z', secret: CRANE, scheduled: false, begun: 130, played: 120, won: 111, clue: null, note: null, link: null, hints: true, void: false, replaced: []}
                  - {date: '2026-12-25', number: 724, opens_at: '2026-12-24T10:00:00Z', secret: HOLLY, scheduled: true, begun: 0, played: 0, won: 0, clue: null, note: null, link: null, hints: true, void: false, replaced: []}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/dailies/{language}/{date}:
    parameters:
      - $ref: '#/components/parameters/OfferedLanguage'
      - name: date
        in: path
        required: true
        description: A date that is in the archive, open, or up to 3,660 days ahead.
        schema: {type: string, format: date}
        example: '2027-12-25'
    put:
      operationId: scheduleDaily
      tags: [operator]
      summary: Choose a day's word
      description: |
        The word may repeat another day's, or be a blocked one. Until its date opens, the daily is `puzzle_not_found`
        outside `/admin`. Setting the word that a day has already is never refused as in play. A clue, note or link that
        is left out is removed. In the reply, `begun` counts the games from before the change.
      security: [{operatorKey: []}]
      parameters:
        - $ref: '#/components/parameters/BoardCount'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScheduleRequest'}
            example: {secret: holly}
      responses:
        '200':
          description: That day's entry.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScheduleEntry'}
              example: {date: '2027-12-25', number: 1089, opens_at: '2027-12-24T10:00:00Z', secret: HOLLY, scheduled: true, begun: 0, played: 0, won: 0, clue: null, note: null, link: null, hints: true, void: false, replaced: []}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '409': {$ref: '#/components/responses/PuzzleInPlay'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/InvalidSecret'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: unscheduleDaily
      tags: [operator]
      summary: Go back to a drawn word
      description: A day whose word was drawn keeps it.
      security: [{operatorKey: []}]
      parameters:
        - name: replace
          in: query
          description: Changes the word even if someone has begun the day. Their games keep theirs. It may also be sent in a body.
          schema: {type: boolean}
        - $ref: '#/components/parameters/BoardCount'
      responses:
        '204':
          description: The day has no word of the operator's.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '409': {$ref: '#/components/responses/PuzzleInPlay'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/dailies/{language}/{date}/void:
    parameters:
      - $ref: '#/components/parameters/OfferedLanguage'
      - name: date
        in: path
        required: true
        description: A date from the first daily to 3,660 days ahead.
        schema: {type: string, format: date}
        example: '2027-12-25'
    put:
      operationId: voidDaily
      tags: [operator]
      summary: Make a day break no streak
      description: |
        A loss or a miss on that day is passed over, in past streaks too. A win still counts.
      security: [{operatorKey: []}]
      responses:
        '204':
          description: The day is void.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: unvoidDaily
      tags: [operator]
      summary: Make a void day count again
      security: [{operatorKey: []}]
      responses:
        '204':
          description: The day counts.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/sheets:
    post:
      operationId: readSheet
      tags: [operator]
      summary: Read a paste of dailies
      description: |
        It changes nothing, and checks no word. A paste may have 400 words, and the body may be up to 1 MiB.
      security: [{operatorKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SheetRequest'}
            example: {text: "Date\tWord\n25/12/2027\tholly"}
      responses:
        '200':
          description: Its rows.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Sheet'}
              example:
                rows: [{word: holly, position: 0, date: '2027-12-25', written_date: 25/12/2027, clue: null, note: null, link: null}]
                skipped: []
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/audience:
    get:
      operationId: getAudience
      tags: [operator]
      summary: Count each day's new and returning players
      description: |
        With `Accept: text/csv` the reply is a file for a spreadsheet.
      security: [{operatorKey: []}]
      parameters:
        - $ref: '#/components/parameters/LanguageCode'
        - $ref: '#/components/parameters/FromDate'
        - $ref: '#/components/parameters/ToDate'
      responses:
        '200':
          description: Every date of the span.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Audience'}
              example: {days: [{date: '2026-12-25', players: 120, new: 20, returning: 100}]}
            text/csv:
              schema: {type: string}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/words:
    get:
      operationId: listCorrections
      tags: [operator]
      summary: List the words that you have corrected
      security: [{operatorKey: []}]
      parameters:
        - $ref: '#/components/parameters/LanguageCode'
      responses:
        '200':
          description: In alphabetical order.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Corrections'}
              example: {words: [{word: YEETS, status: guess}]}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/words/{language}/{word}:
    parameters:
      - $ref: '#/components/parameters/OfferedLanguage'
      - $ref: '#/components/parameters/Word'
    put:
      operationId: correctWord
      tags: [operator]
      summary: Accept a word, make it an answer, or block it
      description: |
        It takes effect at once, also in the lists that extend the language, and settles the word's reports. A blocked word is
        never drawn, hinted or defined, and is refused in names. It may still be guessed, and a daily that has it keeps it.
      security: [{operatorKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Correction'}
            example: {status: guess}
      responses:
        '200':
          description: The word as it now stands.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WordStatus'}
              example: {word: YEETS, status: guess}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/word-reports:
    get:
      operationId: listWordReports
      tags: [operator]
      summary: See the reported words and the most refused guesses
      description: |
        Lists up to 500 of the 2,000 words that are kept. Refusals are a sample: a replica saves them every 15 seconds, and in
        that time counts 1,000 different words, of which one client may bring 100.
      security: [{operatorKey: []}]
      parameters:
        - $ref: '#/components/parameters/LanguageCode'
      responses:
        '200':
          description: Commonest first.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReportedWords'}
              example:
                words: [{word: YEETS, status: null, reports: 2, refusals: 31, missing: 2, unfit: 0, wrong_meaning: 0}]
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/word-reports/{language}/{word}:
    parameters:
      - $ref: '#/components/parameters/OfferedLanguage'
      - $ref: '#/components/parameters/Word'
    delete:
      operationId: dismissWord
      tags: [operator]
      summary: Settle a word with no change
      description: |
        It is left out of the reports until a player reports it again.
      security: [{operatorKey: []}]
      responses:
        '204':
          description: It is dismissed.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/lists:
    get:
      operationId: findLists
      tags: [operator]
      summary: Find lists
      security: [{operatorKey: []}]
      parameters:
        - name: by
          in: query
          description: Whose lists to search. The default is the operator's.
          schema: {type: string, enum: [operator, players]}
        - name: name
          in: query
          description: Any part of a name, however it is spaced or styled, or a whole code.
          schema: {type: string}
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/PageCursor'
      responses:
        '200':
          description: A page, in the order of their codes. It may be short or empty before the last.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ListPage'}
              example:
                lists:
                  - {code: list-7k3mq4xd2b, name: Week 12, extends: en, hints: false, word_count: 1, author_id: null, created_at: '2026-12-25T08:00:00Z', updated_at: '2026-12-25T08:00:00Z'}
                next_cursor: null
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/list-previews:
    post:
      operationId: previewOperatorList
      tags: [operator]
      summary: See what a list of yours would hold, and store nothing
      security: [{operatorKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OperatorList'}
            example: {name: Week 12, extends: en, text: 'cat, dog, friend, necessary'}
      responses:
        '200':
          description: The words, of which there may be none.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ListPreview'}
              example:
                words: [{word: FRIEND, spelling: friend, clue: someone you like}]
                skipped: [{entry: ice cream, reason: has_space, line: 2}]
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/lists/{code}:
    parameters:
      - $ref: '#/components/parameters/ListCode'
    get:
      operationId: getAnyList
      tags: [operator]
      summary: Read any list, even a player's
      security: [{operatorKey: []}]
      responses:
        '200': {$ref: '#/components/responses/ListReply'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/ListNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    put:
      operationId: putList
      tags: [operator]
      summary: Make or replace a list that everyone is offered, or correct a player's
      description: |
        The code is 1 to 32 of a-z, 0-9, - and _, and may not be that of a built-in language or a folder. The operator may have 500
        lists of 50,000 words each, and the body may be up to 16 MiB.
      security: [{operatorKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OperatorList'}
            example: {name: Week 12, extends: en, text: 'cat, dog, friend, necessary'}
      responses:
        '200': {$ref: '#/components/responses/ListReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/ListNotFound'}
        '409': {$ref: '#/components/responses/TooManyLists'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/ListRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: removeList
      tags: [operator]
      summary: Delete any list
      security: [{operatorKey: []}]
      responses:
        '204':
          description: The list is gone.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/ListNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/word-checks:
    post:
      operationId: checkWords
      tags: [operator]
      summary: Check words before scheduling them
      description: It changes nothing.
      security: [{operatorKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WordChecksRequest'}
            example: {words: [holly, mnago]}
      responses:
        '200':
          description: A check for each word, in order.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WordChecks'}
              example:
                words:
                  - {secret: HOLLY, fault: null, secret_from: answers, blocked: false, dates: ['2026-12-25']}
                  - {secret: MNAGO, fault: null, secret_from: anything, blocked: false, dates: []}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/players:
    get:
      operationId: findPlayers
      tags: [operator]
      summary: Find players
      description: |
        Lists the players who match every parameter, newest first. A page is filled from at most 100,000 players, so
        with `name` it may be short, or even empty, before the end. Only a null `next_cursor` marks the last.
      security: [{operatorKey: []}]
      parameters:
        - name: name
          in: query
          description: Any part of the name, in any case. No character is a wildcard.
          schema: {type: string, maxLength: 255}
        - name: external_id
          in: query
          description: The whole external id, compared exactly.
          schema: {type: string, minLength: 1, maxLength: 255}
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/PageCursor'
      responses:
        '200':
          description: A page of players.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerPage'}
              example:
                players:
                  - {id: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946, name: Ada, external_id: U024BE7LH, banned: false, name_locked: false}
                next_cursor: null
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/players/{id}:
    parameters:
      - $ref: '#/components/parameters/PlayerId'
    get:
      operationId: inspectPlayer
      tags: [operator]
      summary: Read a player
      security: [{operatorKey: []}]
      responses:
        '200':
          description: The player.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ModeratedPlayer'}
              example:
                {id: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946, name: Ada, external_id: null, banned: false, name_locked: false}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/PlayerNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: moderatePlayer
      tags: [operator]
      summary: Rename, lock or ban a player
      security: [{operatorKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Moderation'}
            example: {name: Ada, name_locked: true}
      responses:
        '200':
          description: The player, as they now are.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ModeratedPlayer'}
              example:
                {id: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946, name: Ada, external_id: null, banned: false, name_locked: true}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/PlayerNotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/NameRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: removePlayer
      tags: [operator]
      summary: Delete a player
      description: Deletes all that `DELETE /players/me` does, and any ban. Their external id then starts a new player.
      security: [{operatorKey: []}]
      responses:
        '204':
          description: The player is gone.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/PlayerNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/players/{id}/export:
    parameters:
      - $ref: '#/components/parameters/PlayerId'
    get:
      operationId: exportAnyPlayer
      tags: [operator]
      summary: Download a player's data
      description: The same as the player gets from `GET /players/me/export`.
      security: [{operatorKey: []}]
      responses:
        '200':
          description: All that is kept about the player.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Export'}
              example:
                player: {id: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946, name: Ada, expires_at: '2027-01-24T08:00:00Z'}
                devices: []
                games: []
                puzzles: []
                groups: []
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/PlayerNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/players/{id}/recovery-code:
    parameters:
      - $ref: '#/components/parameters/PlayerId'
    post:
      operationId: createAnyRecoveryCode
      tags: [operator]
      summary: Give a player who is locked out a recovery code
      description: It replaces any that they have. Whoever holds it can play as them, so be sure of who is asking.
      security: [{operatorKey: []}]
      parameters:
        - name: Idempotency-Key
          in: header
          description: 'Makes a retry safe: the same key returns the same code. Make it random, like a UUID, and keep it private.'
          schema: {type: string, minLength: 16, maxLength: 255}
      responses:
        '201':
          description: The code, which is shown only here.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RecoveryCode'}
              example: {code: 7K3M-Q9XD-2B8F-W4TN-H6CR}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/PlayerNotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/groups:
    get:
      operationId: findGroups
      tags: [operator]
      summary: Find groups
      description: Lists groups, newest first. It is searched and paged as `GET /admin/players` is.
      security: [{operatorKey: []}]
      parameters:
        - name: name
          in: query
          description: Any part of the name, in any case. No character is a wildcard.
          schema: {type: string, maxLength: 255}
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/PageCursor'
      responses:
        '200':
          description: A page of groups.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GroupPage'}
              example:
                groups:
                  - {id: 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093, name: Class 4, language: en, owner_id: 0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70, owner_name: Ann, member_count: 1}
                next_cursor: null
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NoOperator'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /admin/groups/{id}:
    parameters:
      - $ref: '#/components/parameters/GroupId'
    get:
      operationId: inspectGroup
      tags: [operator]
      summary: See who is in a group
      security: [{operatorKey: []}]
      responses:
        '200':
          description: The group, with its `members`.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ModeratedGroup'}
              example:
                {id: 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093, name: Class 4, language: en, owner_id: 0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70, owner_name: Ann, member_count: 1,
                 members: [{player_id: 0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70, name: Ann, spectator: false, banned: false, can_own: true}]}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: moderateGroup
      tags: [operator]
      summary: Rename a group, or choose its owner
      security: [{operatorKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GroupModeration'}
            example: {name: Class 4}
      responses:
        '200':
          description: The group, as it now is.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ModeratedGroup'}
              example:
                {id: 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093, name: Class 4, language: en, owner_id: 0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70, owner_name: Ann, member_count: 1}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/NameRefused'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: removeGroup
      tags: [operator]
      summary: Delete a group
      description: Its members keep their games.
      security: [{operatorKey: []}]
      responses:
        '204':
          description: The group is gone.
          headers:
            Cache-Control: {$ref: '#/components/headers/NoStore'}
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/GroupNotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /healthz:
    get:
      operationId: checkHealth
      tags: [service]
      summary: Check that the process is alive
      description: Does not touch the store, and is not rate limited.
      responses:
        '200': {$ref: '#/components/responses/Healthy'}
        '500': {$ref: '#/components/responses/InternalError'}

  /readyz:
    get:
      operationId: checkReadiness
      tags: [service]
      summary: Check that games can be served
      description: Asks the store, and is not rate limited. Beyond ten a second, checks share the latest answer.
      responses:
        '200': {$ref: '#/components/responses/Healthy'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /openapi.yaml:
    get:
      operationId: getSpec
      tags: [service]
      summary: Download this description
      responses:
        '200':
          description: The OpenAPI document.
          headers:
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/yaml:
              # ogen cannot decode YAML, so its client hands over the reply as it came.
              x-ogen-raw-response: true
              schema: {type: object}
              example: {openapi: 3.0.3, info: {title: The game, version: 1.0.0}, paths: {}}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}

  /openapi.json:
    get:
      operationId: getSpecAsJson
      tags: [service]
      summary: Download this description as JSON
      responses:
        '200':
          description: The OpenAPI document.
          headers:
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            application/json:
              schema: {type: object, additionalProperties: true}
              example: {openapi: 3.0.3, info: {title: The game, version: 1.0.0}, paths: {}}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}

  /docs:
    get:
      operationId: getDocs
      tags: [service]
      summary: Try the API in a browser
      responses:
        '200':
          description: An interactive page that works offline.
          headers:
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            text/html:
              schema: {type: string}
              example: <!DOCTYPE html><title>The game</title>
        '429': {$ref: '#/components/responses/PageRateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}

  /:
    get:
      operationId: getPage
      tags: [service]
      summary: Play in a browser
      description: |
        `/?game=ID` opens a game, `/?puzzle=ID` a puzzle, `/?language=CODE` a word list, and `/?date=DATE` that day's word.
      responses:
        '200':
          description: The game's page or, from a server built without it, a page that says how to get it.
          headers:
            X-Request-Id: {$ref: '#/components/headers/RequestId'}
          content:
            text/html:
              schema: {type: string}
              example: <!DOCTYPE html><title>The game</title>
        '429': {$ref: '#/components/responses/PageRateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}

components:
  securitySchemes:
    playerToken:
      type: http
      scheme: bearer
      description: The `token` from `POST /players` or `POST /sign-in`. A wrong token gets 401, even where a token is optional.
    operatorKey:
      type: http
      scheme: bearer
      description: |
        The server's `--operator-key`. Without `Fivesix-Player`, it gets 401 where a player's token is needed, and is
        anonymous where one is optional.

        Each address may send 20 wrong keys at once and then one a second, after which the right key gets 429 too. A wrong
        key is any other bearer token that is sent to `/admin` or with `Fivesix-Player`, or on any route one of 32
        characters or more.
    actingFor:
      type: apiKey
      in: header
      name: Fivesix-Player
      description: |
        Your own id for a user: 1 to 255 characters of UTF-8, compared exactly. With the operator's key, the request acts
        as that player, who is made at first use. Without the key it gets 401.

        `POST /players` then gets 400, as it is not needed, and no device is `current`. Once the player is deleted or has
        expired, the id starts a new one. Each user has their own turn in the queues for hints and other slow work.

  parameters:
    FromDate:
      name: from
      in: query
      required: true
      description: The first date.
      schema: {type: string, format: date}
      example: '2026-12-01'
    ToDate:
      name: to
      in: query
      required: true
      description: The last date.
      schema: {type: string, format: date}
      example: '2026-12-31'
    GameId:
      name: id
      in: path
      required: true
      description: The game's `id`.
      schema: {type: string, format: uuid}
      example: 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: The `ETag` of the copy you hold. The reply is 304 if nothing has changed since.
      schema: {type: string}
    GroupId:
      name: id
      in: path
      required: true
      description: The group's `id`.
      schema: {type: string, format: uuid}
      example: 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
    RaceId:
      name: id
      in: path
      required: true
      description: The race's `id`.
      schema: {type: string, format: uuid}
      example: 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
    PuzzleId:
      name: id
      in: path
      required: true
      description: The puzzle's `id`.
      schema: {type: string, format: uuid}
      example: 6d1f0c3a-8b27-4e95-a0d4-71c9e5b2f368
    PlayerId:
      name: id
      in: path
      required: true
      description: The player's `id`.
      schema: {type: string, format: uuid}
      example: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
    DeviceId:
      name: id
      in: path
      required: true
      description: The device's `id`.
      schema: {type: string, format: uuid}
      example: 3c1e9a70-64b2-5d8f-a1c7-0e5b92d4f683
    BoardCount:
      name: board_count
      in: query
      description: 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables.
      schema: {type: integer}
    ListCode:
      name: code
      in: path
      required: true
      description: The list's `code`, in any case.
      schema: {type: string}
      example: list-7k3mq4xd2b
    OfferedLanguage:
      name: language
      in: path
      required: true
      description: A code from `GET /languages`.
      schema: {type: string}
      example: en
    Word:
      name: word
      in: path
      required: true
      description: A word of 2 to 15 letters, in any case.
      schema: {type: string}
      example: yeets
    PageLimit:
      name: limit
      in: query
      description: The most items in a page.
      schema: {type: integer, minimum: 1, maximum: 100, default: 20}
    PageCursor:
      name: cursor
      in: query
      description: The `next_cursor` of the page before.
      schema: {type: string}
    LanguageCode:
      name: language
      in: query
      description: A code from `GET /languages`. Defaults to its `default_language`.
      schema: {type: string}
    TimeZone:
      name: time_zone
      in: query
      description: The IANA name of the zone that decides which date is today, such as `Europe/Madrid`.
      schema: {type: string, default: UTC}

  headers:
    GameLocation:
      description: The game's path.
      required: true
      schema: {type: string, example: /games/0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10}
    ETag:
      description: |
        The game's version, a number that rises with every move and every hint that counts.
      required: true
      schema: {type: string, example: '"3"'}
    ContentTag:
      description: Changes whenever the reply does. Send it back as `If-None-Match`.
      required: true
      schema: {type: string}
    CacheControl:
      description: Always `private, no-cache`.
      required: true
      schema: {type: string, example: 'private, no-cache'}
    NoStore:
      description: Always `no-store`.
      required: true
      schema: {type: string, example: no-store}
    RequestId:
      description: Names this request in the server's log. The server makes it, and ignores one that a client sends.
      required: true
      schema: {type: string, example: 5f2c9a7e41d03b68}
    RetryAfter:
      description: Seconds to wait before trying again.
      required: true
      schema: {type: integer, minimum: 1, example: 1}

  # The server writes the fields of a reply in the order of its `required` list, and scripts rely on that.
  schemas:
    Game:
      type: object
      description: A game as its player may see it. With several boards, `secret`, `history` and `keyboard` are the first's, with a row for every guess.
      required:
        [id, status, message, secret, history, keyboard, attempts_left, max_attempts, word_length, language,
         difficulty, dictionary, secret_from, hints_used, created_at, kind, resigned, hints, finished_at, clue, note, link,
         board_count]
      properties:
        id: {type: string, format: uuid}
        status: {$ref: '#/components/schemas/Status'}
        message:
          type: string
          description: Empty during play, then `You win!` or, with the secret, `You lost! CRANE`. While its race goes on, just `You lost!`. Several boards name each word that was not found.
        secret:
          type: string
          nullable: true
          description: Null unless the status is `game_over` or several boards are won, even if the caller chose the secret. In a race, null until the race is finished.
        history:
          type: array
          description: The valid guesses, oldest first.
          items: {$ref: '#/components/schemas/Row'}
        keyboard:
          type: object
          description: Each letter guessed so far, in upper case, with its best result.
          additionalProperties: {$ref: '#/components/schemas/LetterResult'}
        attempts_left: {type: integer, minimum: 0}
        max_attempts: {type: integer, minimum: 1}
        word_length: {type: integer, minimum: 1}
        language:
          type: string
          description: The code of the game's language, such as `en`.
        difficulty: {$ref: '#/components/schemas/Difficulty'}
        dictionary:
          type: boolean
          description: Whether a guess must be in the word list.
        secret_from: {$ref: '#/components/schemas/SecretFrom'}
        hints_used: {type: integer, minimum: 0, description: The number of turns that had a hint.}
        created_at:
          type: string
          format: date-time
          description: UTC, in whole seconds. In a race, it is the race's `starts_at`.
        kind:
          type: string
          description: One of `practice`, `daily`, `challenge` and `race`. More kinds may be added.
          x-extensible-enum: [practice, daily, challenge, race]
        resigned: {type: boolean, description: Whether the player gave up.}
        hints: {type: boolean, description: Whether hints are allowed. A puzzle or a list may forbid them. A race always does.}
        finished_at:
          type: string
          format: date-time
          nullable: true
          description: UTC, in whole seconds. Null in play, and for a game with no player.
        puzzle_id:
          type: string
          format: uuid
          description: Only in a game of a puzzle.
        race_id:
          type: string
          format: uuid
          description: Only in a game of a race.
        puzzle_date:
          type: string
          format: date
          description: Only in a game of a daily.
        puzzle_number:
          type: integer
          minimum: 1
          description: Only in a game of a daily, and not if the operator has since moved the first daily past its date.
        share:
          type: string
          description: |
            The text to paste in a chat, which only a finished game has. It starts with a line such as
            `NAME 724 3/6* (1 hint)`, where NAME is the site's, 724 is a daily's number, `*` marks hard or ultra, and a loss
            has `X` in place of the 3. A daily names its language unless that is English, as in `NAME ES 724 X/6`.
            A blank line follows, and then a row of 🟩, 🟨 and ⬛ for each guess. Several boards begin `NAME ×4`, and give only
            the attempt that solved each, as in `🟩4 ⬛X`.
        keys:
          type: array
          description: Only if it was stored before its language had digraphs or jamo. Use these in place of the language's `keys`.
          items: {type: array, items: {type: string}}
        spelling:
          type: string
          description: Only once the game is won, or its `secret` is shown. The word as its list writes it, with its accents.
          example: méchant
        board_count: {type: integer, minimum: 1}
        boards:
          type: array
          description: Only if there are several. The game is won when all of them are.
          items: {$ref: '#/components/schemas/Board'}
        clue: {type: string, nullable: true, description: Shown from the start.}
        note: {type: string, nullable: true, description: "Null until the caller's game is over."}
        link: {type: string, nullable: true, description: "An http or https address that goes with the note, and is null for as long."}

    Board:
      type: object
      description: One of several boards. Its `status` is `win` as soon as it is solved.
      required: [status, secret, history, keyboard]
      properties:
        status: {$ref: '#/components/schemas/Status'}
        secret: {type: string, nullable: true, description: 'Null until the game is won, or is lost and any race of it is finished.'}
        spelling: {type: string, description: 'Only with `secret`, as in a game.'}
        history:
          type: array
          description: Its rows, up to the one that solved it.
          items: {$ref: '#/components/schemas/Row'}
        keyboard:
          type: object
          additionalProperties: {$ref: '#/components/schemas/LetterResult'}

    BoardFeedback:
      type: object
      required: [feedback]
      properties:
        feedback:
          type: array
          description: A string for each row, up to the one that solved it.
          items: {type: string}

    BoardDefinition:
      type: object
      description: As a `Definition`.
      required: [word, senses]
      properties:
        word: {type: string}
        senses: {type: array, items: {$ref: '#/components/schemas/Sense'}}
        source: {type: string}

    Row:
      type: object
      description: One guess and its feedback.
      required: [guess, feedback]
      properties:
        guess:
          type: string
          description: In upper case.
          example: CANDY
        feedback:
          type: string
          pattern: '^[CPA]+$'
          description: |
            For each letter, `C` (correct), `P` (present elsewhere) or `A` (absent). A letter is marked `C` or `P`
            only as many times as the secret holds it, and letters in the correct place are marked first.
          example: CPPAA
        tiles:
          type: array
          x-go-type-skip-optional-pointer: true
          description: The guess letter by letter, only if some letter is more than one code point. `feedback` has a mark for each.
          items: {type: string}
          example: [LJ, U, B, A, V]

    Status:
      type: string
      description: '`game_over` is a loss, by running out of attempts, by running out of time in a race, or by resigning.'
      enum: [incomplete, win, game_over]

    Difficulty:
      type: string
      description: |
        - `normal`: a guess need not use the clues.
        - `hard`: correct letters stay in place, and each letter appears at least as often as one row showed it
          correct or present.
        - `ultra`: the guess could itself be the secret, given every row so far.
      enum: [normal, hard, ultra]

    SecretFrom:
      type: string
      nullable: true
      description: |
        Where the secret was when the game or puzzle was made. It is null for a daily, and where it was not recorded.
        - `answers`: among the words that secrets are drawn from.
        - `guesses`: it was chosen, and is an accepted guess but no answer.
        - `anything`: it was chosen, and is outside the word list, as a name may be.

        More may be added.
      x-extensible-enum: [answers, guesses, anything]
      example: answers

    Vocabulary:
      type: string
      description: |
        - `any`: the solver may suggest any accepted guess, however obscure.
        - `familiar`: it suggests only answers, or a word that could be the secret if `secret_from` rules those out.
          That is a rare word only once no common one fits.
      enum: [any, familiar]

    LetterResult:
      type: string
      description: '`correct` is better than `present`, which is better than `absent`.'
      enum: [correct, present, absent]

    NewGame:
      type: object
      description: The options of a game. Null means the same as leaving a field out.
      additionalProperties: false
      properties:
        secret:
          type: string
          nullable: true
          description: "`word_length` letters of the game's language, in any case. Drawn at random if left out."
        secrets:
          type: array
          nullable: true
          description: In place of `secret`, a word for each board, all different and of one length.
          items: {type: string}
        board_count:
          type: integer
          nullable: true
          description: 1, 2, 4 or 8 words to find with the same guesses. It defaults to the number of `secrets`, or 1. Several allow only the `normal` difficulty.
        dictionary:
          type: boolean
          nullable: true
          description: |
            Whether a guess must be in the word list. If it is false, any letters are accepted. It defaults to true,
            unless the chosen secret is outside the list. Asking for true with such a secret gets `invalid_secret`.
        difficulty:
          type: string
          nullable: true
          # This is no enum, because one that holds null breaks the generators for Kotlin and Swift.
          description: One of `normal` (the default), `hard` and `ultra`, as `Difficulty` describes. It cannot change later.
          example: hard
        language:
          type: string
          nullable: true
          description: A code from `GET /languages`. Defaults to its `default_language`.
        word_length:
          type: integer
          nullable: true
          minimum: 2
          maximum: 15
          description: |
            One of the language's `word_lengths`. It defaults to 5, but for a list that mixes its lengths. There a
            chosen secret gives the length, and a random one is drawn from all of them.
        max_attempts:
          type: integer
          nullable: true
          minimum: 1
          maximum: 13
          description: |
            Defaults to `board_count` + 5. Any other number must be among the `max_attempts` of `GET /languages`. With several
            boards, a server that allows variants takes from `board_count` to 13.
        any_length:
          type: boolean
          nullable: true
          description: |
            If true, the secret is drawn from all the language's `word_lengths`, or a chosen one may have any of them.
            It cannot come with `word_length`.
        no_repeats:
          type: boolean
          nullable: true
          description: |
            If true, the secret is one that the player's practice games in this language have not had, until all have
            been used. Only their latest 500 games are looked at. It needs a token, and cannot come with `secret`.
        puzzle_id:
          type: string
          format: uuid
          nullable: true
          description: |
            The puzzle to play. The request then needs a token, and may have no other option but `difficulty`, which
            defaults to the puzzle's own, and `if_guess_valid`.
        if_guess_valid:
          type: string
          nullable: true
          description: |
            Only with `puzzle_id`. The game is begun only if it would accept this word as its first guess; otherwise the
            reply is that guess's own error. The word is not played, and is ignored if the game was begun before.

    Guess:
      type: object
      additionalProperties: false
      required: [guess]
      properties:
        guess:
          type: string
          description: A word of the game's length and alphabet, in any case. Surrounding white space is trimmed.
        turn:
          type: integer
          nullable: true
          minimum: 1
          description: |
            The row that this is meant for, counted from 1. If the game's next row is any other, as after a guess from
            another device, the reply is `wrong_turn` and nothing changes.

    HintRequest:
      type: object
      additionalProperties: false
      properties:
        vocabulary:
          type: string
          nullable: true
          description: Either `any` (the default) or `familiar`, as `Vocabulary` describes.
          example: familiar
        turn:
          type: integer
          nullable: true
          minimum: 1
          description: |
            The row that this is meant for, counted from 1. If the game's next row is any other, as after a guess from
            another device, the reply is `wrong_turn` and nothing changes.

    Hint:
      type: object
      required: [suggestion, remaining, could_be_answer, secret_known]
      properties:
        suggestion:
          type: string
          nullable: true
          description: |
            The best next guess, in upper case and legal at the game's difficulty. It is never a blocked word, such as
            an obscenity. It is null if no listed word fits, or only blocked ones do.
        remaining:
          type: integer
          minimum: 0
          description: |
            The number of listed words that fit the feedback so far, among those that `secret_from` allows: the answers,
            the other accepted guesses, or for `anything` all of them. If no answer fits where one should, it is the
            number of accepted guesses that do.
        remaining_by_board:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Only if there are several, when `remaining` is their sum. A board that is solved has 0.
          items: {type: integer, minimum: 0}
        could_be_answer:
          type: boolean
          description: Whether the suggestion could be the secret, or any board's. It is false for a word that only rules letters out.
        secret_known: {$ref: '#/components/schemas/SecretKnown'}

    SecretKnown:
      type: boolean
      description: |
        False if `secret_from` is `anything`, or if the secret has since left the word lists. The solver then cannot
        know the secret: its counts leave it out, and its suggestions only help to find letters.

    Analysis:
      type: object
      required: [turns, secret_known]
      properties:
        turns:
          type: array
          description: One for each guess, oldest first.
          items: {$ref: '#/components/schemas/Turn'}
        secret_known: {$ref: '#/components/schemas/SecretKnown'}

    Turn:
      type: object
      required: [guess, remaining_before, remaining_after, best_guess, skill, luck]
      properties:
        guess: {type: string}
        remaining_before: {type: integer, minimum: 0, description: A hint's `remaining` before this guess.}
        remaining_after: {type: integer, minimum: 0, description: The same count after it.}
        remaining_before_by_board:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Only if there are several, as in a hint.
          items: {type: integer, minimum: 0}
        remaining_after_by_board:
          type: array
          x-go-type-skip-optional-pointer: true
          description: The same counts after it. A board that this guess solved has 1.
          items: {type: integer, minimum: 0}
        best_guess:
          type: string
          nullable: true
          description: |
            What a hint would have suggested. A winning guess takes its place if it was one of the last two words, or
            was the last attempt. It is null if there was nothing to suggest, or that guess is blocked or unlisted.
        skill:
          type: integer
          minimum: 0
          maximum: 100
          description: |
            How good the guess was, given what the player knew at the time. A winning guess gets 100. It is the guess's
            progress as a percentage of that of the solver's choice, or 50 if the solver had none. Progress is how many
            times a guess halves the remaining words on average, with a win counted as one halving more. On the last
            attempt only a win counts. It looks just one guess ahead.
        luck:
          type: integer
          minimum: 0
          maximum: 100
          description: |
            How helpful the feedback was, compared with the other feedback that this guess could have had. It is the
            percentage of the remaining words that, as the secret, would have left more words than the real one did, with
            ties counted as half. It is 50 if no listed word fits.

    Definition:
      type: object
      required: [word, senses]
      properties:
        word: {type: string, description: 'The secret, in upper case.'}
        senses:
          type: array
          description: Empty if the list has no meaning for the word, or blocks it.
          items: {$ref: '#/components/schemas/Sense'}
        boards:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Only if there are several, when the other fields are the first's.
          items: {$ref: '#/components/schemas/BoardDefinition'}
        source:
          type: string
          description: The work to credit for the senses, which for a built-in language is `Model-written`. It is left out for a list's own.

    Sense:
      type: object
      required: [part_of_speech, text]
      properties:
        part_of_speech:
          type: string
          description: As the list gives it, such as `noun`. Empty if it gives none.
        text: {type: string}

    Player:
      type: object
      required: [id, name]
      properties:
        id: {type: string, format: uuid}
        name:
          type: string
          description: Empty if the player has given none.

    PlayerWithToken:
      type: object
      required: [id, name, token]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. Whoever has it is the player.'

    NewPlayer:
      type: object
      additionalProperties: false
      properties:
        name:
          type: string
          nullable: true
          description: The name follows the rules in `PlayerChange`, and is empty by default.

    ModeratedPlayer:
      type: object
      description: A player as the operator sees them.
      required: [id, name, external_id, banned, name_locked]
      properties:
        id: {type: string, format: uuid}
        name:
          type: string
          description: Empty if the player has given none.
        external_id:
          type: string
          nullable: true
          description: Their `Fivesix-Player`, or the `sub` of their ID token. It is null for a guest.
        banned: {type: boolean}
        name_locked: {type: boolean}

    PlayerPage:
      type: object
      required: [players, next_cursor]
      properties:
        players:
          type: array
          items: {$ref: '#/components/schemas/ModeratedPlayer'}
        next_cursor:
          type: string
          nullable: true
          description: The `cursor` of the next page, or null on the last.

    Moderation:
      type: object
      description: What to change in a player. A field that is left out stays as it is.
      additionalProperties: false
      properties:
        name:
          type: string
          description: A name by the same rules as a player's own. It may be empty.
        name_locked:
          type: boolean
          description: While it is true, only the operator can rename the player.
        banned:
          type: boolean
          description: |
            While it is true, their name shows to nobody, and they may only export and delete their data. They cannot sign
            in either, so that takes a device that is signed in already. If they have an external id and delete
            themselves, the id stays banned.

    PlayerChange:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name:
          type: string
          description: |
            The name that is shown in rankings. It may have up to 32 characters in any script, counted after it is
            trimmed and composed (Unicode NFC). Control characters, and those that override the direction of text,
            are refused.

    PairingCode:
      type: object
      required: [code, expires_at]
      properties:
        code:
          type: string
          description: Eight random digits and letters of Crockford's base 32, with a hyphen in the middle.
        expires_at: {type: string, format: date-time}

    Credentials:
      type: object
      additionalProperties: false
      description: One of these, or none with the operator's key and `Fivesix-Player`.
      properties:
        id_token:
          type: string
          description: |
            An OpenID Connect ID token from the server's `--oidc-issuer`. Its `sub` is the player's `external_id`.

            It must be signed with one of the provider's public keys, be unexpired, and name one of `--oidc-audience` in
            `aud`. If `aud` names several, `azp` must be one of the server's audiences, or with no `azp` they must all be.
            A nonce is not checked. A player is bound to the issuer of their first ID token, and the same subject from
            another is refused.

            Access tokens and logout tokens are refused. The first rule that applies decides:

            - A `typ` header that ends in `+jwt` is refused, unless it is `id_token+jwt`.
            - A `firebase` claim is accepted.
            - A `token_use` claim, or a `typ` claim other than `JWT`, is accepted only if it is `id` or `id_token`, in any
              case.
            - An `events` claim is refused.
            - An `at_hash` or `c_hash` claim is accepted.
            - A `scope`, `scp`, `azpacr` or `appidacr` claim is refused.
        pairing_code:
          type: string
          description: A `code` in any case, with or without spaces and hyphens. O is read as 0, and I and L as 1.
        recovery_code: {type: string, description: Typed as freely as a pairing code.}
        passkey: {$ref: '#/components/schemas/PasskeyResponse'}

    GuestCredentials:
      type: object
      additionalProperties: false
      description: One of these, as for signing in.
      properties:
        pairing_code: {type: string}
        recovery_code: {type: string}
        passkey: {$ref: '#/components/schemas/PasskeyResponse'}

    RecoveryCode:
      type: object
      required: [code]
      properties:
        code:
          type: string
          description: Twenty random digits and letters of Crockford's base 32, which is 100 bits, with a hyphen after each four.

    PasskeyOptions:
      type: object
      required: [publicKey]
      properties:
        publicKey: {type: object, additionalProperties: true}

    PasskeyResponse:
      type: object
      additionalProperties: true
      description: The browser's `PublicKeyCredential`, as its `toJSON` writes it.

    NewPasskey:
      type: object
      additionalProperties: false
      required: [passkey]
      properties:
        passkey: {$ref: '#/components/schemas/PasskeyResponse'}

    Passkey:
      type: object
      required: [id, label, created_at]
      properties:
        id: {type: string, format: uuid}
        label: {type: string, nullable: true, description: That of the device on which it was made.}
        created_at: {type: string, format: date-time}

    PasskeyList:
      type: object
      required: [passkeys]
      properties:
        passkeys:
          type: array
          description: Oldest first.
          items: {$ref: '#/components/schemas/Passkey'}

    Device:
      type: object
      description: One of a player's tokens.
      required: [id, label, created_at, current]
      properties:
        id: {type: string, format: uuid}
        label:
          type: string
          nullable: true
          description: Such as "Safari on iPhone", from the `User-Agent` that it signed in with. Null if that names no known system.
        created_at:
          type: string
          format: date-time
          description: |
            When it got its token. A release before devices did not record that, so for its tokens this is the earliest
            time at which the player is known to have existed.
        current: {type: boolean, description: Whether this request came with its token.}

    DeviceList:
      type: object
      required: [devices, passkeys, recovery_code_created_at]
      properties:
        devices:
          type: array
          description: Oldest first.
          items: {$ref: '#/components/schemas/Device'}
        passkeys:
          type: array
          items: {$ref: '#/components/schemas/Passkey'}
        recovery_code_created_at: {type: string, format: date-time, nullable: true, description: Null if there is no recovery code.}

    PuzzlePage:
      type: object
      required: [puzzles, next_cursor]
      properties:
        puzzles:
          type: array
          description: The challenges that the player made, newest first. Each has `played`, `secret` and `created_at`.
          items: {$ref: '#/components/schemas/Puzzle'}
        next_cursor:
          type: string
          nullable: true
          description: The `cursor` of the next page, or null on the last.

    Export:
      type: object
      description: All that is kept about a player, less the secrets of games in play and of challenges that were drawn.
      required: [player, devices, games, puzzles, groups]
      properties:
        player: {$ref: '#/components/schemas/ExportedPlayer'}
        devices:
          type: array
          items: {$ref: '#/components/schemas/Device'}
        passkeys:
          type: array
          items: {$ref: '#/components/schemas/Passkey'}
        recovery_code_created_at: {type: string, format: date-time, nullable: true}
        games:
          type: array
          description: Newest first.
          items: {$ref: '#/components/schemas/Game'}
        puzzles:
          type: array
          description: The challenges that the player made, as `GET /players/me/puzzles` lists them.
          items: {$ref: '#/components/schemas/Puzzle'}
        groups:
          type: array
          items: {$ref: '#/components/schemas/Group'}
        lists:
          type: array
          items: {$ref: '#/components/schemas/List'}
        refusals:
          type: array
          items: {$ref: '#/components/schemas/Refusals'}

    ExportedPlayer:
      type: object
      required: [id, name, expires_at]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        expires_at:
          type: string
          format: date-time
          description: When the player will be deleted, unless they play again.
        external_id:
          type: string
          nullable: true
          description: The operator's id for the player, or null for a guest.
        issuer:
          type: string
          nullable: true
          description: The provider whose ID token the player has signed in with, if any.
        banned: {type: boolean}
        name_locked: {type: boolean}

    GamePage:
      type: object
      required: [games, next_cursor]
      properties:
        games:
          type: array
          description: The player's games, newest first, including those that are unfinished.
          items: {$ref: '#/components/schemas/Game'}
        next_cursor:
          type: string
          nullable: true
          description: The `cursor` of the next page, or null on the last.

    PlayerStatistics:
      type: object
      description: |
        `practice` is every game that is neither a daily nor a race's, challenges included.
      required: [daily, practice]
      properties:
        daily: {$ref: '#/components/schemas/Statistics'}
        practice: {$ref: '#/components/schemas/Statistics'}

    StatisticsList:
      type: object
      required: [languages]
      properties:
        languages:
          type: array
          description: Each language in which a game counts, in the order of their codes. One may no longer be on offer.
          items: {$ref: '#/components/schemas/LanguageStatistics'}

    LanguageStatistics:
      type: object
      description: A language's code, with its `PlayerStatistics`.
      required: [language, daily, practice]
      properties:
        language: {type: string}
        daily: {$ref: '#/components/schemas/Statistics'}
        practice: {$ref: '#/components/schemas/Statistics'}

    Statistics:
      type: object
      description: The figures count finished games, except those whose secret the player chose.
      required: [played, won, distribution, current_streak, max_streak]
      properties:
        played: {type: integer, minimum: 0}
        won: {type: integer, minimum: 0}
        distribution:
          type: array
          description: The wins in one attempt, in two, and so on.
          minItems: 6
          items: {type: integer, minimum: 0}
        current_streak:
          type: integer
          minimum: 0
          description: |
            For dailies, this is the number of consecutive dates that were won. A game counts only if it was begun
            while its date was today somewhere on Earth, and the streak is not broken while today is still unplayed.
            For practice, it is the number of wins in a row.
        max_streak: {type: integer, minimum: 0}

    NewPuzzle:
      type: object
      description: The options of a game, without `puzzle_id` and `no_repeats`, and with `hints`, `clue` and `note`.
      additionalProperties: false
      properties:
        secret:
          type: string
          nullable: true
          description: "`word_length` letters of the game's language, in any case. Drawn at random if left out."
        secrets:
          type: array
          nullable: true
          description: In place of `secret`, a word for each board, all different and of one length.
          items: {type: string}
        board_count:
          type: integer
          nullable: true
          description: 1, 2, 4 or 8 words to find with the same guesses. It defaults to the number of `secrets`, or 1. Several allow only the `normal` difficulty.
        dictionary:
          type: boolean
          nullable: true
          description: |
            Whether a guess must be in the word list. If it is false, any letters are accepted. It defaults to true,
            unless the chosen secret is outside the list. Asking for true with such a secret gets `invalid_secret`.
        difficulty:
          type: string
          nullable: true
          # This is no enum, because one that holds null breaks the generators for Kotlin and Swift.
          description: One of `normal` (the default), `hard` and `ultra`, as `Difficulty` describes. It cannot change later.
          example: hard
        language:
          type: string
          nullable: true
          description: A code from `GET /languages`. Defaults to its `default_language`.
        word_length:
          type: integer
          nullable: true
          minimum: 2
          maximum: 15
          description: |
            One of the language's `word_lengths`. It defaults to 5, but for a list that mixes its lengths. There a
            chosen secret gives the length, and a random one is drawn from all of them.
        max_attempts:
          type: integer
          nullable: true
          minimum: 1
          maximum: 13
          description: |
            Defaults to `board_count` + 5. Any other number must be among the `max_attempts` of `GET /languages`. With several
            boards, a server that allows variants takes from `board_count` to 13.
        any_length:
          type: boolean
          nullable: true
          description: |
            If true, the secret is drawn from all the language's `word_lengths`, or a chosen one may have any of them.
            It cannot come with `word_length`.
        hints:
          type: boolean
          nullable: true
          description: If false, a hint in a game of this challenge gets `hints_not_allowed`. Defaults to true.
        clue: {type: string, nullable: true, maxLength: 200, description: "Shown from the start, with the secret itself blanked out. It needs a `secret`."}
        note: {type: string, nullable: true, maxLength: 1000, description: Shown to a player whose game is over.}

    Puzzle:
      type: object
      description: A puzzle's rules. Play it with `POST /games` and its `puzzle_id`.
      required:
        [id, date, number, language, word_length, max_attempts, difficulty, dictionary, secret_from, game_id, game,
         author_name, expires_at, hints, clue, note, link, board_count]
      properties:
        id: {type: string, format: uuid}
        date:
          type: string
          format: date
          nullable: true
          description: Null for a challenge.
        number:
          type: integer
          minimum: 1
          nullable: true
          description: |
            The daily's number, counted from 1 on the site's `first_daily`. Null for a challenge.
        language: {type: string}
        word_length: {type: integer, minimum: 1}
        max_attempts: {type: integer, minimum: 1}
        difficulty: {$ref: '#/components/schemas/Difficulty'}
        board_count: {type: integer, minimum: 1}
        secrets:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Each board's, if there are several, and only with `secret`.
          items: {type: string}
        dictionary: {type: boolean}
        secret_from: {$ref: '#/components/schemas/SecretFrom'}
        game_id:
          type: string
          format: uuid
          nullable: true
          description: The caller's game of this puzzle, if a token was sent and one was begun.
        game:
          type: object
          nullable: true
          description: The caller's game of this puzzle, or null if they have not begun one.
          allOf: [{$ref: '#/components/schemas/Game'}] # OpenAPI 3.0 cannot make a bare $ref nullable
        author_name:
          type: string
          nullable: true
          description: The author's name as it is now, which may be empty. Null for a daily, and once the author has expired.
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: When a challenge will be deleted, unless someone plays it. Null for a daily.
        hints: {type: boolean, description: Whether its games allow hints.}
        keys:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Only if it was stored before its language had digraphs or jamo. Use these in place of the language's `keys`.
          items: {type: array, items: {type: string}}
        clue: {type: string, nullable: true, description: Shown from the start.}
        note: {type: string, nullable: true, description: "Null until the caller's game is over, but for its author's list and export."}
        link: {type: string, nullable: true, description: "An http or https address that goes with the note, and is null for as long."}
        played:
          type: integer
          minimum: 0
          description: Only in its author's list and export. The number of finished games, as its results count them.
        secret:
          type: string
          nullable: true
          description: Only in its author's list and export. The secret that they chose, or null if it was drawn.
        created_at:
          type: string
          format: date-time
          nullable: true
          description: Only in its author's list and export. Null where it was not recorded.

    DailyList:
      type: object
      required: [dailies]
      properties:
        dailies:
          type: array
          description: The dates that are open or in the archive, earliest first.
          items: {$ref: '#/components/schemas/DailyEntry'}

    DailyEntry:
      type: object
      required: [date, number, counts_for_streak, status, attempts]
      properties:
        date: {type: string, format: date}
        number: {type: integer, minimum: 1}
        counts_for_streak:
          type: boolean
          description: |
            Whether the caller's game was begun while its date was today somewhere on Earth. If they have none, whether
            a game begun now would be.
        status:
          type: string
          nullable: true
          # This is no enum, because one that holds null breaks the generators for Kotlin and Swift.
          description: The `Status` of the caller's game, or null if they have not begun one.
        attempts: {type: integer, minimum: 0, description: The number of guesses that the caller has made.}

    Results:
      type: object
      description: The finished games of a puzzle. An author who chose the secret is neither counted nor ranked.
      required: [played, won, distribution, ranking, me, lost]
      properties:
        played: {type: integer, minimum: 0}
        won: {type: integer, minimum: 0}
        distribution:
          type: array
          description: The wins in one attempt, in two, and so on up to `max_attempts`.
          items: {type: integer, minimum: 0}
        ranking:
          type: array
          description: The best 100 wins, by attempts plus hints, then by fewer hints, then by time.
          maxItems: 100
          items: {$ref: '#/components/schemas/Standing'}
        me: {$ref: '#/components/schemas/MyResult'}
        lost:
          type: array
          nullable: true
          description: The first 100 to begin a challenge, of those who lost it or gave it up. Null for a daily.
          maxItems: 100
          items: {$ref: '#/components/schemas/Loser'}

    Loser:
      type: object
      required: [name]
      properties:
        name: {type: string, description: 'Empty if they have given none, or are banned.'}

    Standing:
      type: object
      required: [rank, name, attempts, duration_ms, difficulty, hints_used]
      properties:
        rank: {type: integer, minimum: 1}
        name: {type: string}
        attempts: {type: integer, minimum: 1}
        duration_ms:
          type: integer
          minimum: 0
          description: The time from the game's creation to its end.
        difficulty: {$ref: '#/components/schemas/Difficulty'}
        hints_used: {type: integer, minimum: 0, description: The number of turns that had a hint.}
        player_id: {type: string, format: uuid, description: "Only with the operator's key, and without `Fivesix-Player`."}

    MyResult:
      type: object
      nullable: true
      description: The caller's finished game, or null if there is none.
      required: [rank, status, attempts, duration_ms, hints_used]
      properties:
        rank:
          type: integer
          minimum: 1
          nullable: true
          description: Null for a loss, and for the author of a chosen secret.
        status: {$ref: '#/components/schemas/Status'}
        attempts: {type: integer, minimum: 0}
        duration_ms: {type: integer, minimum: 0}
        hints_used: {type: integer, minimum: 0, description: The number of turns that had a hint.}

    NewGroup:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {type: string, description: 'From 1 to 32 characters, with no control characters.'}
        language: {type: string, nullable: true, description: 'The language whose dailies count, if not the default. It cannot be changed.'}
        spectator:
          type: boolean
          nullable: true
          default: false
          description: If true, the caller runs the group but is not among its members, as a bot or a teacher may.

    GroupChange:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {type: string, description: 'From 1 to 32 characters, with no control characters.'}

    Invitation:
      type: object
      additionalProperties: false
      required: [invite_code]
      properties:
        invite_code: {type: string, description: 'In any case, with or without spaces and dashes.'}

    Group:
      type: object
      required: [id, name, language, invite_code, owner_id, members, member_count]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        language: {type: string}
        invite_code: {type: string, description: Whoever has it can join. It is empty in a banned player's export.}
        owner_id:
          type: string
          format: uuid
          description: |
            Whoever the operator chose, or else has been in the group longest. A player is passed over while they are banned, or
            have no device, recovery code, passkey or external id. A spectator is its owner without being a member. Reading
            the group keeps its owner from expiring.
        members:
          type: array
          description: In the order in which they joined.
          items: {$ref: '#/components/schemas/Member'}
        member_count: {type: integer, minimum: 0}

    Member:
      type: object
      required: [player_id, name]
      properties:
        player_id: {type: string, format: uuid}
        name: {type: string, description: 'Empty if they have given none, or are banned.'}

    GroupList:
      type: object
      required: [groups]
      properties:
        groups:
          type: array
          items: {$ref: '#/components/schemas/Group'}

    ModeratedGroup:
      type: object
      required: [id, name, language, owner_id, owner_name, member_count]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        language: {type: string}
        owner_id: {type: string, format: uuid}
        owner_name: {type: string, description: 'Empty if they have given none, or are banned.'}
        member_count: {type: integer, minimum: 0, description: It does not count a spectator.}
        members:
          type: array
          description: Only in `GET /admin/groups/{id}`. Everyone in the group, even a spectator, in the order in which they joined.
          items: {$ref: '#/components/schemas/ModeratedMember'}

    ModeratedMember:
      type: object
      required: [player_id, name, spectator, banned, can_own]
      properties:
        player_id: {type: string, format: uuid}
        name: {type: string, description: 'Empty if they have given none, or are banned.'}
        spectator: {type: boolean}
        banned: {type: boolean}
        can_own: {type: boolean, description: 'False if they are banned, or have no device, recovery code, passkey or external id.'}

    GroupPage:
      type: object
      required: [groups, next_cursor]
      properties:
        groups:
          type: array
          items: {$ref: '#/components/schemas/ModeratedGroup'}
        next_cursor:
          type: string
          nullable: true
          description: The `cursor` of the next page, or null on the last.

    GroupModeration:
      type: object
      description: What to change in a group. A field that is left out stays as it is.
      additionalProperties: false
      properties:
        name: {type: string, description: A name by the same rules as the owner's.}
        owner_id: {type: string, format: uuid, description: Someone in the group who `can_own` it. The former owner stays in it.}

    Leaderboard:
      type: object
      required: [standings]
      properties:
        standings:
          type: array
          items: {$ref: '#/components/schemas/MemberStanding'}

    MemberStanding:
      type: object
      required: [rank, player_id, name, played, won, points]
      properties:
        rank: {type: integer, minimum: 1, description: 'Equal points share a rank, as in 1, 1, 3.'}
        player_id: {type: string, format: uuid}
        name: {type: string, description: 'Empty if they have given none, or are banned.'}
        played: {type: integer, minimum: 0, description: The dailies that they finished.}
        won: {type: integer, minimum: 0}
        points: {type: integer, minimum: 0}

    GroupDay:
      type: object
      required: [members]
      properties:
        members:
          type: array
          items: {$ref: '#/components/schemas/MemberBoard'}

    MemberBoard:
      type: object
      required: [player_id, name, status, hints_used, points, feedback, guesses, late]
      properties:
        player_id: {type: string, format: uuid}
        name: {type: string, description: 'Empty if they have given none, or are banned.'}
        status:
          type: string
          nullable: true
          description: As a game's `status`, or null if they have not begun that daily, or began it in the archive.
        hints_used: {type: integer, minimum: 0}
        points: {type: integer, minimum: 0, description: What the game adds to the table. It is 0 without a win.}
        feedback:
          type: array
          description: A string for each row, such as `CPPAA`.
          items: {type: string}
        guesses:
          type: array
          nullable: true
          description: Null until the caller has finished that daily.
          items: {type: string}
        boards:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Only if there are several, when `feedback` is the first's.
          items: {$ref: '#/components/schemas/BoardFeedback'}
        tiles:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Each guess letter by letter, only if some letter is more than one code point.
          items: {type: array, items: {type: string}}
        late: {type: boolean, description: 'Whether they finished after the date had ended everywhere, which earns no points.'}

    NewRace:
      type: object
      description: The options of a game, as `NewGame` describes them, less those for a puzzle.
      additionalProperties: false
      properties:
        secret: {type: string, nullable: true, description: "The host's own word. It needs `spectator`."}
        secrets:
          type: array
          nullable: true
          description: In place of `secret`, a word for each board, all different and of one length.
          items: {type: string}
        board_count:
          type: integer
          nullable: true
          description: 1, 2, 4 or 8 words to find with the same guesses. It defaults to the number of `secrets`, or 1. Several allow only the `normal` difficulty.
        dictionary: {type: boolean, nullable: true}
        difficulty: {type: string, nullable: true, description: 'One of `normal` (the default), `hard` and `ultra`.', example: hard}
        language: {type: string, nullable: true}
        word_length: {type: integer, nullable: true, minimum: 2, maximum: 15}
        max_attempts: {type: integer, nullable: true, minimum: 1, maximum: 13}
        any_length: {type: boolean, nullable: true}
        no_repeats: {type: boolean, nullable: true, description: "If true, the word is one that the caller's races have not had. A spectator's rematch goes by the first racer's."}
        time_limit_seconds: {type: integer, nullable: true, minimum: 5, maximum: 3600, description: Defaults to 300.}
        spectator:
          type: boolean
          nullable: true
          description: If true, the caller hosts the race but is not among its racers, as a bot or a teacher may.

    Rematch:
      type: object
      additionalProperties: false
      properties:
        secrets: {type: array, nullable: true, items: {type: string}, description: "In place of `secret`, a word for each board."}
        secret:
          type: string
          nullable: true
          description: |
            A spectator's own word, of any length on offer. Until the rematch starts, it replaces the word that was drawn or
            given before. If it is outside the word list, that race alone has no `dictionary`.

    Race:
      type: object
      required:
        [game_id, spectator, id, status, host_id, starts_at, ends_at, next_race_id, racers, language, word_length, any_length,
         max_attempts, difficulty, dictionary, time_limit_seconds, secret, chosen, ended_by_host, removed, board_count]
      properties:
        id: {type: string, format: uuid}
        status: {$ref: '#/components/schemas/RaceStatus'}
        host_id:
          type: string
          format: uuid
          description: The spectator, who is not a racer, or else whoever has been in the race longest. A banned player is passed over.
        starts_at: {type: string, format: date-time, nullable: true, description: 'When guesses begin, in whole seconds. Null while waiting.'}
        ends_at: {type: string, format: date-time, nullable: true, description: When the games in play are lost. Null while waiting.}
        game_id: {type: string, format: uuid, nullable: true, description: "The caller's game. Null while waiting, and for anyone but a racer."}
        spectator: {type: boolean, description: 'Whether the caller is in the race without racing, as its host.'}
        next_race_id: {type: string, format: uuid, nullable: true, description: 'The rematch, once someone has asked for it. If everyone has left that race, it is gone until someone asks again.'}
        racers:
          type: array
          description: In the order in which they joined. A player races if their id is here.
          items: {$ref: '#/components/schemas/Racer'}
        language: {type: string}
        word_length: {type: integer, minimum: 1}
        any_length: {type: boolean, description: 'Whether the length was drawn too, as it will be for a rematch.'}
        max_attempts: {type: integer, minimum: 1}
        difficulty: {$ref: '#/components/schemas/Difficulty'}
        dictionary: {type: boolean}
        time_limit_seconds: {type: integer, minimum: 5}
        secret: {type: string, nullable: true, description: Null until the race is finished.}
        board_count: {type: integer, minimum: 1}
        secrets:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Each board's, if there are several, and only with `secret`.
          items: {type: string}
        chosen: {type: boolean, description: Whether the host chose the word.}
        ended_by_host: {type: boolean, description: Whether the host ended it before `ends_at`.}
        removed: {type: boolean, description: 'Whether the host has removed the caller from this race, or from one before it.'}

    RaceStatus:
      type: string
      description: A race is `running` from the start of its countdown, and `finished` once all its games are.
      enum: [waiting, running, finished]

    Racer:
      type: object
      required: [player_id, name, status, feedback, rank, duration_ms, guesses]
      properties:
        player_id: {type: string, format: uuid}
        name: {type: string, description: 'Empty if they have given none, or are banned.'}
        status: {$ref: '#/components/schemas/Status'}
        feedback:
          type: array
          description: A string for each row, as in a game's `history`.
          items: {type: string}
        rank: {type: integer, minimum: 1, nullable: true, description: 'The first to win is 1, and no rank ever changes. Null without a win.'}
        duration_ms:
          type: integer
          minimum: 0
          nullable: true
          description: From `starts_at` to the win, and never less than that of an earlier rank. Null without a win.
        boards:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Only if there are several, when `feedback` is the first's.
          items: {$ref: '#/components/schemas/BoardFeedback'}
        tiles:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Each guess letter by letter, only if some letter is more than one code point.
          items: {type: array, items: {type: string}}
        guesses:
          type: array
          nullable: true
          description: Null until the race is finished.
          items: {type: string}

    SimulationRequest:
      type: object
      additionalProperties: false
      required: [secret, guesses]
      properties:
        secret:
          type: string
          description: Five letters, A to Z in any case.
        guesses:
          type: array
          items: {type: string}

    Simulation:
      type: object
      required: [history, status, secret]
      properties:
        history:
          type: array
          description: The guesses that were played, in order.
          items: {$ref: '#/components/schemas/Row'}
        status: {$ref: '#/components/schemas/Status'}
        secret:
          type: string
          nullable: true
          description: Null unless the status is `game_over`.

    Problem:
      type: object
      description: An error, as RFC 9457 describes.
      required: [type, title, status, detail, code]
      properties:
        type:
          type: string
          description: '`urn:fivesix:problem:` followed by the code.'
        title:
          type: string
          description: A short name for this kind of error.
        status:
          type: integer
          description: The HTTP status.
        detail:
          type: string
          description: The cause, for a person to read. Its wording may change.
        code:
          type: string
          description: The stable name to branch on. More codes may be added.
          x-extensible-enum:
            [banned, body_too_large, device_not_found, forbidden, game_finished, game_not_finished, game_not_found,
             group_full, group_not_found, hints_not_allowed, idempotency_key_reused, ignores_clue, internal_error,
             invalid_guess, invalid_id_token, invalid_pairing_code, invalid_passkey, invalid_recovery_code,
             invalid_request, invalid_secret, list_not_found, method_not_allowed, name_not_allowed, no_playable_words,
             not_found, not_valid_word, passkey_not_found,
             player_not_found, puzzle_in_play, puzzle_not_found, race_empty, race_full,
             race_not_finished, race_not_found, race_not_started, race_started, rate_limited, removed_from_race,
             too_many_groups, too_many_lists, unauthorized, unavailable, word_taken, wrong_turn]
        field:
          type: string
          description: The request field, query parameter or header at fault, if there is one.
        clue: {$ref: '#/components/schemas/Clue'}

    Clue:
      type: object
      description: An `ignores_clue` error says here what the guess must do, so that a client can put it in its own words.
      required: [demand, letter]
      properties:
        demand:
          type: string
          description: |
            - `must_be_at`, `must_not_be_at`: the letter must, or must not, be at `place`.
            - `at_least`, `at_most`: the guess must hold the letter at least, or at most, `count` times.
          enum: [must_be_at, must_not_be_at, at_least, at_most]
        letter: {type: string}
        place: {type: integer, minimum: 1, description: Counted from 1.}
        count: {type: integer, minimum: 0}

    Languages:
      type: object
      required: [languages, default_language, max_attempts]
      properties:
        languages:
          type: array
          items: {$ref: '#/components/schemas/Language'}
        default_language:
          type: string
          description: The code of the language that is played when a request names none.
        max_attempts:
          type: array
          description: The values that a new game may ask for. Only 6, unless the server allows variants.
          items: {type: integer}

    Language:
      type: object
      required: [code, name, word_lengths, keyboard_rows, keys, folds, expansions, direction, daily_lengths, extends, built_in, stored, author_sees_plays]
      properties:
        code: {type: string}
        name: {type: string}
        direction:
          type: string
          description: Whether its words are written from left to right, or from right to left.
          enum: [ltr, rtl]
        word_lengths:
          type: array
          description: The lengths that a new game may ask for.
          items: {type: integer}
        daily_lengths:
          type: array
          description: The lengths that its dailies are drawn from.
          items: {type: integer}
        keyboard_rows:
          type: array
          description: The rows of `keys`, each as one string.
          items: {type: string}
        keys:
          type: array
          description: |
            The keyboard's rows, key by key. A key of several characters is a digraph, and takes one tile wherever its
            characters come together. A key that is a mark, or Thai or Lao AM, joins the tile before it, as does a consonant after
            a virama in Devanagari, Bengali, Gujarati, Oriya, Telugu and Malayalam.
          items: {type: array, items: {type: string}}
        folds:
          type: object
          description: |
            Maps each other character that may be typed, including lower case, to the letter that it counts as.
            Compose what is typed (Unicode NFC) before looking it up.
          additionalProperties: {type: string}
        expansions:
          type: object
          description: Maps each character that counts as several letters to those letters, such as `œ` to `OE`. Decompose a Korean syllable (NFD) first.
          additionalProperties: {type: string}
        extends: {type: string, nullable: true, description: The code of the language that it builds on.}
        built_in: {type: boolean, description: "True for a language that comes with the server, even if a folder has replaced its words."}
        stored: {type: boolean, description: "True for a player's list or the operator's, which no other list can extend."}
        author_sees_plays: {type: boolean, description: "True for a player's list, whose author sees each player's name and guesses."}

    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, enum: [ok]}

  # Generators name a type after each component, so no response or parameter may share a schema's name.
    Site:
      type: object
      required: [name, url, first_daily, player_lists]
      properties:
        name: {type: string}
        url:
          type: string
          nullable: true
          description: The site's public address, with no final slash. It is null unless the operator has set one.
        first_daily: {type: string, format: date, description: The date of daily number 1.}
        player_lists: {type: boolean, description: Whether players may make word lists.}

    Schedule:
      type: object
      required: [dailies]
      properties:
        dailies:
          type: array
          items: {$ref: '#/components/schemas/ScheduleEntry'}

    ScheduleEntry:
      type: object
      required: [date, number, opens_at, secret, scheduled, begun, played, won, clue, note, link, hints, void, replaced]
      properties:
        date: {type: string, format: date}
        number: {type: integer, minimum: 1}
        opens_at: {type: string, format: date-time, description: 'When the date begins in the earliest time zone, and can first be played.'}
        secret: {type: string, nullable: true, description: Null until it is set or drawn.}
        secrets:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Each board's, if there are several, and only with `secret`.
          items: {type: string}
        scheduled: {type: boolean, description: Whether the operator chose the word.}
        begun: {type: integer, minimum: 0, description: 'The number of games, finished or not.'}
        played: {type: integer, minimum: 0, description: The number of finished games.}
        won: {type: integer, minimum: 0}
        clue: {type: string, nullable: true}
        note: {type: string, nullable: true}
        link: {type: string, nullable: true}
        hints: {type: boolean}
        void: {type: boolean, description: Whether the day breaks no streak.}
        replaced:
          type: array
          description: Its earlier words that someone began. Their games are among `begun`.
          items: {$ref: '#/components/schemas/ReplacedWord'}

    ScheduleRequest:
      type: object
      additionalProperties: false
      description: It needs `secret` or `secrets`.
      properties:
        secret:
          type: string
          nullable: true
          description: In any case, and of one of the language's `daily_lengths`.
        secrets:
          type: array
          nullable: true
          description: In place of `secret`, a word for each board, all different and of one length.
          items: {type: string}
        board_count:
          type: integer
          nullable: true
          description: 1, 2, 4 or 8 words to find with the same guesses. It defaults to the number of `secrets`, or 1.
        dictionary:
          type: boolean
          nullable: true
          default: true
          description: If false, the word need not be in the word list, and nor need that day's guesses.
        replace:
          type: boolean
          nullable: true
          default: false
          description: Changes the word even if someone has begun the day. Games already begun keep their word, and still count.
        clue: {type: string, nullable: true, maxLength: 200, description: "Shown from the start, with the secret itself blanked out."}
        note: {type: string, nullable: true, maxLength: 1000, description: Shown to a player whose game is over.}
        link: {type: string, nullable: true, maxLength: 2000, description: An http or https address that is shown with the note.}
        hints: {type: boolean, nullable: true, default: true}

    NewList:
      type: object
      additionalProperties: false
      properties:
        name: {type: string, description: Up to 32 characters. Only a preview may leave it out.}
        extends:
          type: string
          nullable: true
          description: |
            The language whose keyboard, guesses, blocked words and meanings it takes. It defaults to that of the list which
            is replaced, or else to `default_language`. For a length that it has no words of, any letters are accepted.
        hints: {type: boolean, nullable: true, description: Defaults to false. A hint is worked out from the words of `extends`.}
        words:
          type: array
          nullable: true
          items: {$ref: '#/components/schemas/NewListWord'}
        text:
          type: string
          nullable: true
          description: In place of `words`, a list as it is typed, or as a spreadsheet is copied or saved as CSV.

    NewListWord:
      type: object
      additionalProperties: false
      required: [word]
      properties:
        word: {type: string, description: 2 to 15 letters.}
        clue: {type: string, nullable: true, maxLength: 200, description: "Shown from the start, with the word itself blanked out."}
        spelling: {type: string, nullable: true, description: The word with its accents and capitals.}

    OperatorList:
      type: object
      description: A list, with the settings of a `language.json`. One that has any of those extends nothing by default, and accepts any letters.
      additionalProperties: false
      properties:
        name: {type: string, description: Up to 32 characters. Only a preview may leave it out.}
        extends:
          type: string
          nullable: true
          description: |
            The language whose keyboard, guesses, blocked words and meanings it takes. It defaults to that of the list which
            is replaced, or else to `default_language`. For a length that it has no words of, any letters are accepted.
        hints: {type: boolean, nullable: true, description: Defaults to false. A hint is worked out from the words of `extends`.}
        words:
          type: array
          nullable: true
          items: {$ref: '#/components/schemas/NewListWord'}
        text:
          type: string
          nullable: true
          description: In place of `words`, a list as it is typed, or as a spreadsheet is copied or saved as CSV.
        alphabet: {type: string, nullable: true}
        letters: {type: array, nullable: true, items: {type: string}}
        keyboard_rows: {type: array, nullable: true, items: {type: string}}
        folds: {type: object, nullable: true, additionalProperties: {type: string}}
        fold_accents: {type: boolean, nullable: true}
        expansions: {type: object, nullable: true, additionalProperties: {type: string}}
        openers: {type: array, nullable: true, items: {type: string}}
        daily_lengths: {type: array, nullable: true, items: {type: integer}}
        skip_capitalised: {type: boolean, nullable: true}

    ListSummary:
      type: object
      required: [code, name, extends, hints, word_count, author_id, created_at, updated_at]
      properties:
        code: {type: string, description: It works wherever a `language` does.}
        name: {type: string}
        extends: {type: string, nullable: true}
        hints: {type: boolean}
        word_count: {type: integer}
        author_id: {type: string, format: uuid, nullable: true, description: Null for the operator's.}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}

    ListPreview:
      type: object
      required: [words, skipped]
      properties:
        words:
          type: array
          items: {$ref: '#/components/schemas/ListWord'}
        skipped:
          type: array
          description: What was left out of the request's words.
          items: {$ref: '#/components/schemas/SkippedEntry'}

    List:
      type: object
      required: [code, name, extends, hints, word_count, author_id, created_at, updated_at, words, skipped]
      properties:
        code: {type: string, description: It works wherever a `language` does.}
        name: {type: string}
        extends: {type: string, nullable: true}
        hints: {type: boolean}
        word_count: {type: integer}
        author_id: {type: string, format: uuid, nullable: true, description: Null for the operator's.}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        words:
          type: array
          items: {$ref: '#/components/schemas/ListWord'}
        skipped:
          type: array
          description: What was left out of the request's words.
          items: {$ref: '#/components/schemas/SkippedEntry'}
        settings: {type: object, additionalProperties: true, description: Only in a list of the operator's that has any.}

    ListWord:
      type: object
      required: [word, spelling, clue]
      properties:
        word: {type: string, description: As the board spells it.}
        spelling: {type: string, description: As it was written.}
        clue: {type: string, nullable: true}

    SkippedEntry:
      type: object
      required: [entry, reason, line]
      properties:
        entry: {type: string}
        reason:
          type: string
          description: More reasons may be added. `garbled` is for text that was not saved as UTF-8.
          x-extensible-enum:
            [blocked, capitalised, duplicate, garbled, has_punctuation, has_space, heading, not_a_word, other_letter, too_long, too_short]
        line: {type: integer, description: "Its line of `text`, or its place in `words`, counted from 1."}

    ListPage:
      type: object
      required: [lists, next_cursor]
      properties:
        lists:
          type: array
          items: {$ref: '#/components/schemas/ListSummary'}
        next_cursor: {type: string, nullable: true}

    ListReport:
      type: object
      required: [plays, next_cursor]
      properties:
        plays:
          type: array
          items: {$ref: '#/components/schemas/ListPlay'}
        next_cursor: {type: string, nullable: true}

    ListPlay:
      type: object
      required: [player_id, name, word, status, guesses, refused, hints_used, created_at]
      properties:
        player_id: {type: string, format: uuid}
        name: {type: string}
        word: {type: string}
        status: {$ref: '#/components/schemas/Status'}
        guesses:
          type: array
          items: {type: string}
        refused:
          type: array
          description: The first few dozen spellings that were not in the word list, each once.
          items: {type: string}
        hints_used: {type: integer}
        created_at: {type: string, format: date-time}

    ListProgress:
      type: object
      required: [word_count, played, won]
      properties:
        word_count: {type: integer}
        played: {type: integer, description: Those that the caller has finished a game of.}
        won: {type: integer, description: Those that they have found.}

    Refusals:
      type: object
      description: The spellings that a game of a player's list turned away.
      required: [game_id, refused]
      properties:
        game_id: {type: string, format: uuid}
        refused:
          type: array
          items: {type: string}

    WordReport:
      type: object
      additionalProperties: false
      required: [word, reason]
      properties:
        language: {type: string, nullable: true}
        word: {type: string}
        reason: {type: string, enum: [missing, unfit, wrong_meaning]}

    ReportedWords:
      type: object
      required: [words]
      properties:
        words:
          type: array
          items: {$ref: '#/components/schemas/ReportedWord'}

    ReportedWord:
      type: object
      required: [word, status, reports, refusals, missing, unfit, wrong_meaning]
      properties:
        word: {type: string}
        status: {type: string, nullable: true, description: '`answer`, `guess` or `blocked`, or null if it is not accepted.'}
        reports: {type: integer, description: The sum of the three reasons.}
        refusals: {type: integer}
        missing: {type: integer}
        unfit: {type: integer}
        wrong_meaning: {type: integer}

    Correction:
      type: object
      additionalProperties: false
      required: [status]
      properties:
        status: {type: string, enum: [answer, guess, blocked, default], description: '`default` undoes an earlier change.'}

    Corrections:
      type: object
      required: [words]
      properties:
        words:
          type: array
          items: {$ref: '#/components/schemas/WordStatus'}

    WordStatus:
      type: object
      required: [word, status]
      properties:
        word: {type: string}
        status: {type: string, nullable: true, description: '`answer`, `guess` or `blocked`, or null if it is not accepted.'}

    Audience:
      type: object
      required: [days]
      properties:
        days:
          type: array
          items: {$ref: '#/components/schemas/AudienceDay'}

    AudienceDay:
      type: object
      required: [date, players, new, returning]
      properties:
        date: {type: string, format: date}
        players: {type: integer, description: "Those who finished that date's daily, less any who began it in the archive or have since been deleted."}
        new: {type: integer, description: Those for whom it was the first daily in its language.}
        returning: {type: integer}

    ReplacedWord:
      type: object
      required: [secret, begun]
      properties:
        secret: {type: string}
        secrets:
          type: array
          x-go-type-skip-optional-pointer: true
          description: Each board's, if there are several, and only with `secret`.
          items: {type: string}
        begun: {type: integer, description: The games that have this word.}

    SheetRequest:
      type: object
      additionalProperties: false
      required: [text]
      properties:
        text: {type: string}

    Sheet:
      type: object
      required: [rows, skipped]
      properties:
        rows:
          type: array
          items: {$ref: '#/components/schemas/SheetRow'}
        skipped:
          type: array
          description: Headings, and rows with no word.
          items: {$ref: '#/components/schemas/SkippedEntry'}

    SheetRow:
      type: object
      required: [word, position, date, written_date, clue, note, link]
      properties:
        word: {type: string, description: As it was written.}
        position: {type: integer, description: "How many days it comes after the first row, going by the rows between."}
        date: {type: string, format: date, nullable: true, description: "Null if the row has none, or it cannot be read."}
        written_date: {type: string, nullable: true}
        clue: {type: string, nullable: true}
        note: {type: string, nullable: true}
        link: {type: string, nullable: true}

    WordChecksRequest:
      type: object
      additionalProperties: false
      required: [words]
      properties:
        language: {type: string, nullable: true, description: 'A code from `GET /languages`, if not the default.'}
        words:
          type: array
          maxItems: 400
          items: {type: string}

    WordChecks:
      type: object
      required: [words]
      properties:
        words:
          type: array
          items: {$ref: '#/components/schemas/WordCheck'}

    WordCheck:
      type: object
      required: [secret, fault, secret_from, blocked, dates]
      properties:
        secret: {type: string, nullable: true, description: 'The word as the board would spell it, or null if it has a fault.'}
        fault: {type: string, nullable: true, description: 'Why it cannot be a daily at all, such as its length.'}
        secret_from: {$ref: '#/components/schemas/SecretFrom'}
        blocked: {type: boolean, description: Whether it is one of the words that are never drawn or suggested.}
        dates:
          type: array
          description: The dates, past and future, whose daily has this word.
          items: {type: string, format: date}

  responses:
    NoOperator:
      description: '`not_found`: the server has no `--operator-key`.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:not_found
            title: Not found
            status: 404
            detail: There is no such route; /docs lists them
            code: not_found

    PuzzleInPlay:
      description: |
        - `puzzle_in_play`: someone has begun that day, and `replace` is not true.
        - `word_taken`: the day's daily of another number of boards has the word, and was chosen or has been begun.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:puzzle_in_play
            title: Puzzle in play
            status: 409
            detail: Someone has begun that daily; set replace to true to change it for those who have not
            code: puzzle_in_play

    GameReply:
      description: The game.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/CacheControl'}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Game'}
          examples:
            inPlay: {$ref: '#/components/examples/GameInPlay'}
            won: {$ref: '#/components/examples/WonGame'}

    PlayerReply:
      description: The player.
      headers:
        Cache-Control: {$ref: '#/components/headers/NoStore'}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Player'}
          example: {id: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946, name: Ada}

    PuzzleReply:
      description: The puzzle.
      headers:
        Cache-Control: {$ref: '#/components/headers/NoStore'}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Puzzle'}
          examples:
            daily: {$ref: '#/components/examples/Daily'}
            challenge: {$ref: '#/components/examples/Challenge'}

    Healthy:
      description: All is well.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Health'}
          example: {status: ok}

    InvalidRequest:
      description: '`invalid_request`: not JSON, a wrong type, an unknown or missing field, or a value out of range.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:invalid_request
            title: Invalid request
            status: 400
            detail: '"gues" is not a known field; this request takes guess'
            code: invalid_request
            field: gues

    Unauthorized:
      description: '`unauthorized`: the token or key is missing or wrong, its device was signed out, or its player is gone.'
      headers:
        WWW-Authenticate:
          description: Always `Bearer`.
          required: true
          schema: {type: string, example: Bearer}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:unauthorized
            title: Unauthorized
            status: 401
            detail: 'This needs a token from POST /players, sent as Authorization: Bearer TOKEN'
            code: unauthorized

    Forbidden:
      description: '`forbidden`: only its author may delete a challenge, and nobody a daily. `banned`: the player is banned.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:forbidden
            title: Forbidden
            status: 403
            detail: Only its author may delete a challenge
            code: forbidden

    Banned:
      description: '`banned`: the operator has banned the player, who may only export and delete their data.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:banned
            title: Banned
            status: 403
            detail: This player is banned, and may only export or delete their data
            code: banned

    NameLocked:
      description: '`forbidden`: the operator has locked the name. `banned`: the operator has banned the player.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:forbidden
            title: Forbidden
            status: 403
            detail: This name has been locked by whoever runs the site
            code: forbidden

    PlayerNotFound:
      description: '`player_not_found`: there is no such player. `not_found`: the server has no `--operator-key`.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:player_not_found
            title: Player not found
            status: 404
            detail: There is no such player
            code: player_not_found

    Unchanged:
      description: Nothing has changed.
      headers:
        ETag: {$ref: '#/components/headers/ContentTag'}
        Cache-Control: {$ref: '#/components/headers/CacheControl'}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}

    GroupReply:
      description: The group.
      headers:
        Cache-Control: {$ref: '#/components/headers/NoStore'}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Group'}
          examples:
            group: {$ref: '#/components/examples/Group'}

    GroupNotFound:
      description: '`group_not_found`: there is no such group, the caller is not in it, or the invite code is wrong.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:group_not_found
            title: Group not found
            status: 404
            detail: There is no such group, or you are not in it
            code: group_not_found

    NotOwner:
      description: |
        - `forbidden`: only the group's owner may do this.
        - `banned`: the operator has banned this player.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:forbidden
            title: Forbidden
            status: 403
            detail: Only the group's owner may do this
            code: forbidden

    GroupLimit:
      description: |
        - `group_full`: the group has 1,000 members.
        - `too_many_groups`: the player is in 50 groups.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:group_full
            title: Group full
            status: 409
            detail: The group has as many members as it may
            code: group_full

    RaceReply:
      description: The race.
      headers:
        Cache-Control: {$ref: '#/components/headers/NoStore'}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Race'}
          examples:
            race: {$ref: '#/components/examples/Race'}

    RaceNotFound:
      description: '`race_not_found`: the race is unknown, was left unstarted for too long, or has nobody in it.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            race_not_found:
              value: {type: 'urn:fivesix:problem:race_not_found', title: Race not found, status: 404, detail: "There is no such race; it may have expired, or everyone may have left", code: race_not_found}

    NotInCharge:
      description: '`forbidden`: only the host may do this. Or `banned`.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            forbidden:
              value: {type: 'urn:fivesix:problem:forbidden', title: Forbidden, status: 403, detail: "Only the race's host may do this", code: forbidden}
            banned:
              value: {type: 'urn:fivesix:problem:banned', title: Banned, status: 403, detail: "This player is banned, and may only export or delete their data", code: banned}

    NotAdmitted:
      description: '`removed_from_race`; `forbidden`, for a rematch of a race that the caller was not in; or `banned`.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            removed_from_race:
              value: {type: 'urn:fivesix:problem:removed_from_race', title: Removed from race, status: 403, detail: "The host has removed you from this race and its rematches", code: removed_from_race}

    RaceNotStarted:
      description: '`race_not_started`: the race is still waiting.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            race_not_started:
              value: {type: 'urn:fivesix:problem:race_not_started', title: Race not started, status: 409, detail: "The race has not started; wait for its starts_at", code: race_not_started}

    RaceClosed:
      description: '`race_started`, or `race_full` when 50 have joined, or 500 with those who were removed.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            race_started:
              value: {type: 'urn:fivesix:problem:race_started', title: Race started, status: 409, detail: "The race has started", code: race_started}
            race_full:
              value: {type: 'urn:fivesix:problem:race_full', title: Race full, status: 409, detail: "The race has as many racers as it may", code: race_full}

    RaceEmpty:
      description: '`race_empty`: the host is a spectator, and nobody has joined.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            race_empty:
              value: {type: 'urn:fivesix:problem:race_empty', title: Race empty, status: 409, detail: "Nobody has joined the race yet", code: race_empty}

    RematchRefused:
      description: '`race_not_finished`; or `race_started` or `race_full`, if the next race has no place for the caller.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            race_not_finished:
              value: {type: 'urn:fivesix:problem:race_not_finished', title: Race not finished, status: 409, detail: "The race is not finished, and this must wait until it is", code: race_not_finished}
            race_started:
              value: {type: 'urn:fivesix:problem:race_started', title: Race started, status: 409, detail: "The race has started", code: race_started}
            race_full:
              value: {type: 'urn:fivesix:problem:race_full', title: Race full, status: 409, detail: "The race has as many racers as it may", code: race_full}

    KeyReused:
      description: '`idempotency_key_reused`: the key was already used with another body, or gave a token that has been ended.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:idempotency_key_reused
            title: Idempotency key reused
            status: 422
            detail: This Idempotency-Key was used with other options
            code: idempotency_key_reused

    DeviceNotFound:
      description: '`device_not_found`: the player has no such device, perhaps because it is signed out already.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:device_not_found
            title: Device not found
            status: 404
            detail: You have no such device; it may be signed out already
            code: device_not_found

    PuzzleNotFound:
      description: '`puzzle_not_found`: there is no such puzzle, it has expired, or its date is neither open nor in the archive.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:puzzle_not_found
            title: Puzzle not found
            status: 404
            detail: There is no such puzzle, or it cannot be played now
            code: puzzle_not_found

    GameNotFound:
      description: '`game_not_found`: the game never existed, has expired or is another player''s, or the id is malformed.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:game_not_found
            title: Game not found
            status: 404
            detail: There is no such game; it may have expired
            code: game_not_found

    GameFinished:
      description: '`game_finished`: the game is over. Or `race_not_started`, during the countdown of its race.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            game_finished:
              value: {type: 'urn:fivesix:problem:game_finished', title: Game finished, status: 409, detail: "The game is over", code: game_finished}
            race_not_started:
              value: {type: 'urn:fivesix:problem:race_not_started', title: Race not started, status: 409, detail: "The race has not started; wait for its starts_at", code: race_not_started}

    GuessOutOfTurn:
      description: |
        The guess used no attempt.
        - `game_finished`: the game is already won or lost.
        - `race_not_started`: the game's race is still counting down.
        - `wrong_turn`: `turn` is not the game's next row. Read the game again.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:wrong_turn
            title: Wrong turn
            status: 409
            detail: The game is at another turn; read it again
            code: wrong_turn
            field: turn

    HintRefused:
      description: |
        No hint was given or counted.
        - `game_finished`: the game is already won or lost.
        - `hints_not_allowed`: the game's challenge forbids hints.
        - `wrong_turn`: `turn` is not the game's next row. Read the game again.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:hints_not_allowed
            title: Hints not allowed
            status: 409
            detail: This game does not allow hints
            code: hints_not_allowed

    GameNotFinished:
      description: '`game_not_finished`: the game is still in play. Or `race_not_finished`: its race is.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            game_not_finished:
              value: {type: 'urn:fivesix:problem:game_not_finished', title: Game not finished, status: 409, detail: "The game is still in play, and this is only for a finished one", code: game_not_finished}
            race_not_finished:
              value: {type: 'urn:fivesix:problem:race_not_finished', title: Race not finished, status: 409, detail: "The race is not finished, and this must wait until it is", code: race_not_finished}

    BodyTooLarge:
      description: '`body_too_large`: the body is over 64 KiB.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:body_too_large
            title: Body too large
            status: 413
            detail: The body is over 64 KiB
            code: body_too_large

    InvalidSecret:
      description: '`invalid_secret`: the wrong length, or not letters.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:invalid_secret
            title: Invalid secret
            status: 422
            detail: 'The secret cannot be played: it must have 5 letters, not 6'
            code: invalid_secret
            field: secret

    GameRefused:
      description: |
        No game was begun.
        - `invalid_secret`: the wrong length, not letters, or outside the word list although `dictionary` is true.
        - `invalid_guess`: `if_guess_valid` has the wrong length, or is not letters.
        - `not_valid_word`: `if_guess_valid` is not in the word list.
        - `idempotency_key_reused`: the key was already used with other options.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:invalid_secret
            title: Invalid secret
            status: 422
            detail: 'The secret cannot be played: it must have 5 letters, not 6'
            code: invalid_secret
            field: secret

    PuzzleRefused:
      description: |
        No challenge or race was made.
        - `invalid_secret`: the wrong length, not letters, or outside the word list although `dictionary` is true.
        - `idempotency_key_reused`: the key was already used with other options.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:invalid_secret
            title: Invalid secret
            status: 422
            detail: 'The secret cannot be played: it must have 5 letters, not 6'
            code: invalid_secret
            field: secret

    ListReply:
      description: The list.
      headers:
        Cache-Control: {$ref: '#/components/headers/NoStore'}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/List'}
          example:
            code: list-7k3mq4xd2b
            name: Week 12
            extends: en
            hints: false
            word_count: 1
            author_id: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
            created_at: '2026-12-25T08:00:00Z'
            updated_at: '2026-12-25T08:00:00Z'
            words: [{word: FRIEND, spelling: friend, clue: someone you like}]
            skipped: [{entry: ice cream, reason: has_space, line: 2}]

    ListNotFound:
      description: '`list_not_found`: there is no such list, or this is only for its author. Under `/admin`, `not_found` if the server has no key.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:list_not_found
            title: List not found
            status: 404
            detail: There is no such list, or this is only for its author
            code: list_not_found

    ListsForbidden:
      description: |
        - `forbidden`: the server was started with `--player-lists=false`.
        - `banned`: the player is banned.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:forbidden
            title: Forbidden
            status: 403
            detail: This site does not let players make lists
            code: forbidden

    TooManyLists:
      description: '`too_many_lists`: the author has as many lists as they may.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:too_many_lists
            title: Too many lists
            status: 409
            detail: You have as many lists as you may; delete one first
            code: too_many_lists

    ListRefused:
      description: |
        - `no_playable_words`: every entry was skipped.
        - `name_not_allowed`: the name is rude, or shows nothing.
        - `idempotency_key_reused`: the key came before with another body.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:no_playable_words
            title: No playable words
            status: 422
            detail: None of the words can be played
            code: no_playable_words
            field: words

    NameRefused:
      description: |
        - `name_not_allowed`: the name is rude, or shows nothing.
        - `idempotency_key_reused`: the request has a key that came before with another body.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:name_not_allowed
            title: Name not allowed
            status: 422
            detail: The name is rude or shows nothing; choose another
            code: name_not_allowed
            field: name

    PasskeyNotFound:
      description: '`passkey_not_found`: the player has no such passkey, perhaps because it is deleted already.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:passkey_not_found
            title: Passkey not found
            status: 404
            detail: You have no such passkey; it may be removed already
            code: passkey_not_found

    NotOwnPage:
      description: '`forbidden`: the request did not come from a page on the API''s own origin.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:forbidden
            title: Forbidden
            status: 403
            detail: The cookie is only for a page on the API's own origin
            code: forbidden

    InvalidCredentials:
      description: |
        - `invalid_pairing_code`: the code is mistyped, used or expired, or its device has been signed out.
        - `invalid_recovery_code`: the code is mistyped, replaced or ended.
        - `invalid_passkey`: the response is malformed, its challenge is used or expired, or the passkey is not known.
        - `invalid_id_token`: the token is forged or expired, is for another issuer or client, or is an access or logout token.
        - `idempotency_key_reused`: the key gave a token that has since been ended.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:invalid_pairing_code
            title: Invalid pairing code
            status: 422
            detail: The code is mistyped, used or expired; get a new one on a device that is signed in
            code: invalid_pairing_code
            field: pairing_code

    GuessRefused:
      description: |
        The guess used no attempt.
        - `invalid_guess`: the wrong length, or not letters.
        - `not_valid_word`: not in the word list.
        - `ignores_clue`: the game's difficulty forbids it; `detail` names the clue.
        - `idempotency_key_reused`: the key was already used for another word.
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            invalid_guess:
              value:
                type: urn:fivesix:problem:invalid_guess
                title: Invalid guess
                status: 422
                detail: 'The guess cannot be played: it must have 5 letters, not 4'
                code: invalid_guess
                field: guess
            not_valid_word:
              value:
                type: urn:fivesix:problem:not_valid_word
                title: Not valid word
                status: 422
                detail: The guess is not in the word list
                code: not_valid_word
                field: guess
            ignores_clue:
              value:
                type: urn:fivesix:problem:ignores_clue
                title: Guess ignores a clue
                status: 422
                detail: 1st letter must be C
                code: ignores_clue
                field: guess
                clue: {demand: must_be_at, letter: C, place: 1}
            idempotency_key_reused:
              value:
                type: urn:fivesix:problem:idempotency_key_reused
                title: Idempotency key reused
                status: 422
                detail: This Idempotency-Key was used for another word in this game
                code: idempotency_key_reused
                field: Idempotency-Key

    RateLimited:
      description: '`rate_limited`: this caller, or its address, has sent too many requests or created too much.'
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:rate_limited
            title: Rate limited
            status: 429
            detail: Too many requests; try again after the seconds in Retry-After
            code: rate_limited

    PageRateLimited:
      description: '`rate_limited`. A request that accepts `text/html` gets a page that loads again by itself.'
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:rate_limited
            title: Rate limited
            status: 429
            detail: Too many requests; try again after the seconds in Retry-After
            code: rate_limited
        text/html:
          schema: {type: string}
          example: <!DOCTYPE html><title>One moment</title>

    InternalError:
      description: '`internal_error`: a fault in the server. Its log has the cause, under the request id.'
      headers:
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:internal_error
            title: Internal error
            status: 500
            detail: The server's log has the cause, under this reply's X-Request-Id
            code: internal_error

    Unavailable:
      description: |
        `unavailable`: the store is down, the solver or a queue for slow reads is busy, no stream can be opened, or the
        identity provider is down. A write may or may not have been saved, so retry it with the same `Idempotency-Key`.
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
        X-Request-Id: {$ref: '#/components/headers/RequestId'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:fivesix:problem:unavailable
            title: Unavailable
            status: 503
            detail: The store is not answering
            code: unavailable

  examples:
    Race:
      summary: A race with one winner so far
      value:
        id: 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
        status: running
        host_id: 0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70
        starts_at: '2026-12-25T08:00:04Z'
        ends_at: '2026-12-25T08:02:04Z'
        game_id: 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
        spectator: false
        next_race_id: null
        racers:
          - {player_id: 0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70, name: Ann, status: incomplete, feedback: [AAPAC], rank: null, duration_ms: null, guesses: null}
          - {player_id: 0198c5b1-02d4-7a61-8c3e-95d7b0f4a218, name: Ben, status: win, feedback: [CPPAA, CCCCC], rank: 1, duration_ms: 21480, guesses: null}
        language: en
        word_length: 5
        any_length: false
        max_attempts: 6
        board_count: 1
        difficulty: normal
        dictionary: true
        time_limit_seconds: 120
        secret: null
        chosen: false
        ended_by_host: false
        removed: false
    Group:
      summary: A group of two
      value:
        id: 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
        name: The Third Floor
        language: en
        invite_code: K7QX2MDP4TVA6HZN
        owner_id: 0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70
        members:
          - {player_id: 0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70, name: Ann}
          - {player_id: 0198c5b1-02d4-7a61-8c3e-95d7b0f4a218, name: Ben}
        member_count: 2
    NewGame:
      summary: A new game
      value:
        id: 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
        status: incomplete
        message: ''
        secret: null
        history: []
        keyboard: {}
        attempts_left: 6
        max_attempts: 6
        board_count: 1
        word_length: 5
        language: en
        difficulty: normal
        dictionary: true
        secret_from: answers
        hints_used: 0
        created_at: '2026-12-25T08:00:00Z'
        kind: practice
        resigned: false
        hints: true
        finished_at: null
        clue: null
        note: null
        link: null

    GameInPlay:
      summary: After one guess
      value:
        id: 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
        status: incomplete
        message: ''
        secret: null
        history:
          - {guess: CANDY, feedback: CPPAA}
        keyboard: {A: present, C: correct, D: absent, 'N': present, 'Y': absent}
        attempts_left: 5
        max_attempts: 6
        board_count: 1
        word_length: 5
        language: en
        difficulty: normal
        dictionary: true
        secret_from: answers
        hints_used: 0
        created_at: '2026-12-25T08:00:00Z'
        kind: practice
        resigned: false
        hints: true
        finished_at: null
        clue: null
        note: null
        link: null

    WonGame:
      summary: Won in two
      value:
        id: 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
        status: win
        message: You win!
        secret: null
        history:
          - {guess: CANDY, feedback: CPPAA}
          - {guess: CRANE, feedback: CCCCC}
        keyboard: {A: correct, C: correct, D: absent, E: correct, 'N': correct, R: correct, 'Y': absent}
        attempts_left: 4
        max_attempts: 6
        board_count: 1
        word_length: 5
        language: en
        difficulty: normal
        dictionary: true
        secret_from: answers
        hints_used: 0
        created_at: '2026-12-25T08:00:00Z'
        kind: practice
        resigned: false
        hints: true
        finished_at: null
        clue: null
        note: null
        link: null
        share: "Daily Word 2/6\n\n🟩🟨🟨⬛⬛\n🟩🟩🟩🟩🟩"

    ResignedGame:
      summary: Resigned after one guess
      value:
        id: 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
        status: game_over
        message: You lost! CRANE
        secret: CRANE
        history:
          - {guess: CANDY, feedback: CPPAA}
        keyboard: {A: present, C: correct, D: absent, 'N': present, 'Y': absent}
        attempts_left: 5
        max_attempts: 6
        board_count: 1
        word_length: 5
        language: en
        difficulty: normal
        dictionary: true
        secret_from: answers
        hints_used: 0
        created_at: '2026-12-25T08:00:00Z'
        kind: practice
        resigned: true
        hints: true
        finished_at: null
        clue: null
        note: null
        link: null
        share: "Daily Word X/6\n\n🟩🟨🟨⬛⬛"

    PlayerWithToken:
      summary: A player and their token
      value:
        id: 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
        name: Ada
        token: EXAMPLE-TOKEN

    Daily:
      summary: A daily
      value:
        id: e4b8a217-5c90-5d3e-9f61-2a7d0c84b1f5
        date: '2026-12-25'
        number: 724
        language: en
        word_length: 5
        max_attempts: 6
        board_count: 1
        difficulty: normal
        dictionary: true
        secret_from: null
        game_id: null
        game: null
        author_name: null
        clue: null
        note: null
        link: null
        expires_at: null
        hints: true

    Challenge:
      summary: A challenge
      value:
        id: 6d1f0c3a-8b27-4e95-a0d4-71c9e5b2f368
        date: null
        number: null
        language: en
        word_length: 5
        max_attempts: 6
        board_count: 1
        difficulty: normal
        dictionary: true
        secret_from: answers
        game_id: null
        game: null
        author_name: Ada
        clue: null
        note: null
        link: null
        expires_at: '2027-01-24T08:00:00Z'
        hints: true
