// Code generated from api/openapi.yaml by "npm run generate". DO NOT EDIT.

export interface paths {
    "/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a game
         * @description With no body, the secret is drawn at random and the difficulty is normal. Playing a puzzle with `puzzle_id`
         *     needs a token. A player's first such request gets 201, and any later one gets 200 with the same game.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        /** Read a game */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games/{id}/guesses": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a guess
         * @description A valid guess uses one attempt, even if it repeats an earlier word. A refused guess uses none.
         *     A win or the last attempt ends the game. A repeated `Idempotency-Key` is looked for first, then whether the game
         *     is finished, and then `turn`.
         */
        post: operations["makeGuess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up
         * @description Ends the game as a loss and reveals the secret, unless its race goes on. A retry gets `game_finished`; read the
         *     game to see how it ended.
         */
        post: operations["resignGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games/{id}/hints": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for the best next guess
         * @description A hint depends only on the rules, `secret_from`, and the guesses and feedback so far, never on the secret. The
         *     first hint in each turn adds one to the game's `hints_used`, unless it has no suggestion. Asking again in the
         *     same turn is free, in either vocabulary, so a retry is safe.
         *
         *     The solver first loses as few answers as it can in the attempts left, and then needs the fewest guesses over them
         *     all. Of words that fit equally well, it names the commonest. A hint is the same on every replica. Its search is
         *     shorter after a guess that it did not suggest, for a secret that is no answer or has over seven letters, and for
         *     a list with over 7,000 answers of one length, so those hints are good but may not be the best. If the word lists
         *     have changed since the game began, it goes by the list that holds the secret now.
         */
        post: operations["takeHint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games/{id}/analysis": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        /** Review a finished game */
        get: operations["analyseGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/games/{id}/definition": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        /** Learn what a finished game's word means */
        get: operations["defineSecret"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Become a player
         * @description The token is shown only here, and the server keeps just its hash. A recovery code or a passkey guards against its loss.
         */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See whose token this is */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        /**
         * Delete everything
         * @description Deletes the player, their games, and the challenges and lists that they made. Their tokens stop working at once. If the
         *     deletion is then interrupted, the server finishes it by itself.
         */
        delete: operations["deletePlayer"];
        options?: never;
        head?: never;
        /** Change your name */
        patch: operations["renamePlayer"];
        trace?: never;
    };
    "/players/me/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a leaked token
         * @description Every token, code and passkey of the player stops working at once, which signs out their other devices.
         */
        post: operations["replaceToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/pairing-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code that signs another device in
         * @description The code works once, for ten minutes, and only while the device that asked for it is signed in. A player has at
         *     most five, and a sixth ends the oldest.
         */
        post: operations["createPairingCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign this device in
         * @description Gives this device a token of its own. The player's other devices keep theirs, up to 100 in all; beyond that, the
         *     oldest is signed out. The proof is a `pairing_code`, a `recovery_code`, a `passkey`, an `id_token`, or the operator's
         *     key and `Fivesix-Player` with no body. A player's token that is sent along never causes a 401.
         *
         *     An `id_token` whose subject is known gives that player, and nothing is merged. A new subject is linked to the
         *     player whose token is sent along, if they have no identity or only that of an anonymous Firebase user, and
         *     otherwise gets a new player. The reply is 503 if the token cannot be checked because its provider is not answering.
         *
         *     Tokens that fit a key which the server already has still sign in during an outage. It fetches the provider's keys
         *     at its start, every 15 minutes, and when a token fits none. During a flood of forged tokens, one with a brand-new
         *     key may be refused for up to 5 seconds.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sign-in/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See whom a code or a passkey would sign in
         * @description Nothing is used up, so an app can ask before it replaces the device's player. It is rate limited as signing in is.
         */
        post: operations["checkCredentials"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sign-in/passkey-options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin to sign in with a passkey
         * @description Give `publicKey` to `navigator.credentials.get`, and send the result to `POST /sign-in` within ten minutes.
         */
        post: operations["beginPasskeySignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See where you are signed in */
        get: operations["listDevices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/devices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The device's `id`.
                 * @example 3c1e9a70-64b2-5d8f-a1c7-0e5b92d4f683
                 */
                id: components["parameters"]["DeviceId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Sign a device out
         * @description Its token and its pairing codes stop working at once. A device may sign itself out. If it is the last and the
         *     player has no external id, passkey or recovery code, only the operator can let them in again.
         */
        delete: operations["signOutDevice"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code that signs you in without another device
         * @description The code works any number of times. It lasts until it is replaced or deleted, or `POST /players/me/token` is
         *     called. The server keeps only its hash.
         */
        post: operations["createRecoveryCode"];
        /** End your recovery code */
        delete: operations["deleteRecoveryCode"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/passkeys/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin to save a passkey
         * @description Give `publicKey` to `navigator.credentials.create`, and send the result to `POST /players/me/passkeys` within ten
         *     minutes. The passkey is for the request's `Origin`, or the site's own if there is none, and works from no other.
         */
        post: operations["beginPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/passkeys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your passkeys */
        get: operations["listPasskeys"];
        put?: never;
        /**
         * Save a passkey
         * @description A player has at most 20, and one more ends the oldest. A retry is safe.
         */
        post: operations["addPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/passkeys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The passkey's `id`.
                 * @example 5d2f8c41-7a09-5e63-9b1d-c84e06f3a752
                 */
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * End a passkey
         * @description The devices that it signed in stay signed in.
         */
        delete: operations["deletePasskey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/browser/cookies/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A frame that has storage of its own uses `framed-player`. Either falls back on the other.
                 * @example player
                 */
                name: "player" | "framed-player";
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Keep this browser's token in a cookie
         * @description The cookie lasts 400 days, so call this at each visit. A device that has no `label` gets one.
         */
        put: operations["setCookie"];
        /** Get this browser's token back from its cookie */
        post: operations["redeemCookie"];
        /** Remove this browser's cookie */
        delete: operations["removeCookie"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/puzzles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Page through the challenges that you made */
        get: operations["listPuzzles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download all your data
         * @description The reply is sent as it is read. If that fails part of the way through, the connection is cut and the JSON is
         *     left unfinished, so a reply that parses is whole.
         *     The client has 30 seconds to take each 100 records. Hashes of tokens, codes and idempotency keys are left out.
         */
        get: operations["exportPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Page through your games
         * @description A page is filled from at most 2,000 games, so with a filter it may be short, or even empty, before the end. Only
         *     a null `next_cursor` marks the last.
         */
        get: operations["listGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read your statistics */
        get: operations["getStatistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/stats/languages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read your statistics in every language */
        get: operations["listStatistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a challenge
         * @description Its id is random, and says nothing of the secret. Send it to friends as `/?puzzle=ID`.
         */
        post: operations["createPuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the daily puzzle
         * @description Each language has one word for each date, of one of its `daily_lengths`, to be found in six attempts. A date is
         *     open while it is today somewhere on Earth, and can be played from the archive for 365 days after that. Any other
         *     date gets 404.
         */
        get: operations["getDaily"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/dailies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a calendar of dailies
         * @description Lists the dates that can be played, from `from` to `to`, which span at most 400 days. It draws no word.
         */
        get: operations["listDailies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The puzzle's `id`.
                 * @example 6d1f0c3a-8b27-4e95-a0d4-71c9e5b2f368
                 */
                id: components["parameters"]["PuzzleId"];
            };
            cookie?: never;
        };
        /** Read a puzzle */
        get: operations["getPuzzle"];
        put?: never;
        post?: never;
        /**
         * Delete a challenge that you made
         * @description Its link and its results stop working. Games of it stay with their players, who can finish them.
         */
        delete: operations["deletePuzzle"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/{id}/results": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The puzzle's `id`.
                 * @example 6d1f0c3a-8b27-4e95-a0d4-71c9e5b2f368
                 */
                id: components["parameters"]["PuzzleId"];
            };
            cookie?: never;
        };
        /**
         * See how everyone did
         * @description Once a puzzle has over 1,000 plays, its counts and ranks may be up to two seconds behind. The caller's own
         *     result never is. Someone can learn a word by losing under a throwaway player, so rankings are for friends,
         *     not prizes.
         */
        get: operations["getResults"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a group
         * @description Send its link to friends as `/#join=INVITE_CODE`. A player may be in 50 groups.
         */
        post: operations["createGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a group
         * @description The player's earlier dailies count at once. Joining twice is harmless. A group may have 1,000 members.
         */
        post: operations["joinGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your groups */
        get: operations["listMyGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        /** Read a group */
        get: operations["getGroup"];
        put?: never;
        post?: never;
        /**
         * Delete a group that you own
         * @description Its members keep their games.
         */
        delete: operations["deleteGroup"];
        options?: never;
        head?: never;
        /** Rename a group that you own */
        patch: operations["renameGroup"];
        trace?: never;
    };
    "/groups/{id}/invite-code": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace the invite code of a group that you own
         * @description The old code stops working.
         */
        post: operations["renewInviteCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/members/{player_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
                /**
                 * @description Your own id, or a member's.
                 * @example 0198c5b1-02d4-7a61-8c3e-95d7b0f4a218
                 */
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Leave a group, or remove a member
         * @description Only the owner may remove another, which also renews the invite code, even if they have just left. A repeat keeps the new
         *     code. A group is deleted when the last player leaves.
         */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        /**
         * See a group's table
         * @description A daily that is won in n attempts earns `board_count` + 6 − n points, less one for each hint, and at least 1. A loss or a missed day
         *     earns none. A game belongs to its puzzle's date, and is left out unless it was finished while that date was today
         *     somewhere on Earth. `from` and `to` span at most 400 days.
         */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/days/{date}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
                /**
                 * @description The daily's date.
                 * @example 2026-12-24
                 */
                date: string;
            };
            cookie?: never;
        };
        /** See the members' boards for one day */
        get: operations["getGroupDay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Host a race
         * @description Send its link to the others as `/?race=ID`. Nobody is shown the word until the race is finished, not even a host who chose it.
         */
        post: operations["createRace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        /**
         * Read a race
         * @description Whoever has the id may watch. A token sets only `game_id`, `spectator` and `removed`. Count down by the reply's
         *     `Date` header, which a page on another origin may read too, and not by the device's clock.
         */
        get: operations["getRace"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        /**
         * Follow a race as it happens
         * @description Server-sent events named `race`. The data of each is the whole `Race`, on one line, and the first is sent at once.
         *     A slow reader skips states, and one that reconnects needs no history. A comment is sent every 15 seconds.
         *
         *     The stream stays open after the finish, to carry `next_race_id`. It ends when the race is gone, and when the server shuts
         *     down; open it again to learn which. If it gets 429 or 503, poll the race with its `ETag`.
         *
         *     A reader that accepts nothing for 10 seconds is dropped. A change of name, a ban or a deletion can take two
         *     seconds to reach a stream, and longer on a server that is following over 200 races. An address with too many
         *     streams gets 429, even behind a trusted proxy, and a server with too many gives 503.
         */
        get: operations["watchRace"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a race
         * @description Up to 50 may race. Someone who is in it already gets the race, even after its start, and a spectator stays one.
         */
        post: operations["joinRace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a race before it starts
         * @description Whoever joined next takes a host's place, and a race is gone once everyone has left. Leaving twice is harmless. After
         *     the start, resign your game instead. A host who chose the word can join again only as a spectator.
         */
        post: operations["leaveRace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the countdown
         * @description Only the host may, and repeating it is harmless. Each racer gets a game, which takes guesses from `starts_at`, a whole
         *     second that is three to four seconds on.
         */
        post: operations["startRace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a race now
         * @description Only the host may, and repeating it is harmless. The games in play are lost, with `resigned` false.
         */
        post: operations["endRace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/racers/{player_id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
                /**
                 * @description A racer's id.
                 * @example 0198c5b1-02d4-7a61-8c3e-95d7b0f4a218
                 */
                player_id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a racer for good
         * @description Only the host may, before, during or after the race, and repeating it is harmless. The racer vanishes from it, loses
         *     any game in play, and cannot join it or its rematches, even if they had just left. The others keep their ranks.
         */
        delete: operations["removeRacer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Race again
         * @description Gives the next race, with the same options, another word, and the caller in it. It is the same one for all who ask.
         *     If that race is gone, a new one takes its place. Once it has started, someone who is not in it gets 409
         *     `race_started`, and can watch it at `next_race_id`.
         *
         *     A host who is a spectator stays both, whoever asks first. If they have not come within ten minutes, the first racer
         *     hosts until they do. Where there is no spectator, the first to ask is the host.
         */
        post: operations["rematchRace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/lists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a word list
         * @description A player may have 100 lists of 2,000 words each. The body may be up to 1 MiB.
         */
        post: operations["createList"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/list-previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** See what a list would hold, and store nothing */
        post: operations["previewList"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/me/lists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your word lists */
        get: operations["listMyLists"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/lists/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        /** Read a list that you made */
        get: operations["getList"];
        /**
         * Replace the words of a list that you made
         * @description Its code stays. Games that have begun keep their word and clue, and so does a daily that has been drawn.
         */
        put: operations["replaceList"];
        post?: never;
        /**
         * Delete a list that you made
         * @description Its report and its dailies go too. Its games stay with their players, and can still be won.
         */
        delete: operations["deleteList"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/lists/{code}/report": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        /**
         * See how everyone did on a list that you made
         * @description Lists each game whose word was drawn from the list, once its player has made a move or had a spelling refused.
         *     With `Accept: text/csv` the reply is a file of all the pages, in which a cell that looks like a formula begins with an
         *     apostrophe.
         */
        get: operations["getListReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/lists/{code}/progress": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        /**
         * See how far you are through a player's list
         * @description Games with `no_repeats` take a player through the list's words.
         */
        get: operations["getListProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/word-reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tell the editor about a word
         * @description Only a count is kept. A report about a player's list goes to the language that it extends.
         */
        post: operations["reportWord"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/simulations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play a whole game at once
         * @description Plays the guesses in order against the secret, and stores nothing. There is no dictionary and nothing
         *     is trimmed. Invalid guesses are skipped, and whatever follows a win or the sixth valid guess is ignored.
         */
        post: operations["simulateGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/languages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See what can be played */
        get: operations["listLanguages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/languages/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        /** See one language or list, even one that is not on offer */
        get: operations["getLanguage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/site": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See what this site calls itself */
        get: operations["getSite"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/dailies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See the dailies' words, and how each day went
         * @description Lists the dates from `from` to `to`, which span at most 400 days, less any before the first daily. It draws no word.
         */
        get: operations["listSchedule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/dailies/{language}/{date}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A code from `GET /languages`.
                 * @example en
                 */
                language: components["parameters"]["OfferedLanguage"];
                /**
                 * @description A date that is in the archive, open, or up to 3,660 days ahead.
                 * @example 2027-12-25
                 */
                date: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Choose a day's word
         * @description The word may repeat another day's, or be a blocked one. Until its date opens, the daily is `puzzle_not_found`
         *     outside `/admin`. Setting the word that a day has already is never refused as in play. A clue, note or link that
         *     is left out is removed. In the reply, `begun` counts the games from before the change.
         */
        put: operations["scheduleDaily"];
        post?: never;
        /**
         * Go back to a drawn word
         * @description A day whose word was drawn keeps it.
         */
        delete: operations["unscheduleDaily"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/dailies/{language}/{date}/void": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A code from `GET /languages`.
                 * @example en
                 */
                language: components["parameters"]["OfferedLanguage"];
                /**
                 * @description A date from the first daily to 3,660 days ahead.
                 * @example 2027-12-25
                 */
                date: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Make a day break no streak
         * @description A loss or a miss on that day is passed over, in past streaks too. A win still counts.
         */
        put: operations["voidDaily"];
        post?: never;
        /** Make a void day count again */
        delete: operations["unvoidDaily"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/sheets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read a paste of dailies
         * @description It changes nothing, and checks no word. A paste may have 400 words, and the body may be up to 1 MiB.
         */
        post: operations["readSheet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/audience": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count each day's new and returning players
         * @description With `Accept: text/csv` the reply is a file for a spreadsheet.
         */
        get: operations["getAudience"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/words": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the words that you have corrected */
        get: operations["listCorrections"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/words/{language}/{word}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A code from `GET /languages`.
                 * @example en
                 */
                language: components["parameters"]["OfferedLanguage"];
                /**
                 * @description A word of 2 to 15 letters, in any case.
                 * @example yeets
                 */
                word: components["parameters"]["Word"];
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Accept a word, make it an answer, or block it
         * @description It takes effect at once, also in the lists that extend the language, and settles the word's reports. A blocked word is
         *     never drawn, hinted or defined, and is refused in names. It may still be guessed, and a daily that has it keeps it.
         */
        put: operations["correctWord"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/word-reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See the reported words and the most refused guesses
         * @description Lists up to 500 of the 2,000 words that are kept. Refusals are a sample: a replica saves them every 15 seconds, and in
         *     that time counts 1,000 different words, of which one client may bring 100.
         */
        get: operations["listWordReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/word-reports/{language}/{word}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A code from `GET /languages`.
                 * @example en
                 */
                language: components["parameters"]["OfferedLanguage"];
                /**
                 * @description A word of 2 to 15 letters, in any case.
                 * @example yeets
                 */
                word: components["parameters"]["Word"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Settle a word with no change
         * @description It is left out of the reports until a player reports it again.
         */
        delete: operations["dismissWord"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/lists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find lists */
        get: operations["findLists"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/list-previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** See what a list of yours would hold, and store nothing */
        post: operations["previewOperatorList"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/lists/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        /** Read any list, even a player's */
        get: operations["getAnyList"];
        /**
         * Make or replace a list that everyone is offered, or correct a player's
         * @description The code is 1 to 32 of a-z, 0-9, - and _, and may not be that of a built-in language or a folder. The operator may have 500
         *     lists of 50,000 words each, and the body may be up to 16 MiB.
         */
        put: operations["putList"];
        post?: never;
        /** Delete any list */
        delete: operations["removeList"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/word-checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check words before scheduling them
         * @description It changes nothing.
         */
        post: operations["checkWords"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find players
         * @description Lists the players who match every parameter, newest first. A page is filled from at most 100,000 players, so
         *     with `name` it may be short, or even empty, before the end. Only a null `next_cursor` marks the last.
         */
        get: operations["findPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's `id`.
                 * @example 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
                 */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        /** Read a player */
        get: operations["inspectPlayer"];
        put?: never;
        post?: never;
        /**
         * Delete a player
         * @description Deletes all that `DELETE /players/me` does, and any ban. Their external id then starts a new player.
         */
        delete: operations["removePlayer"];
        options?: never;
        head?: never;
        /** Rename, lock or ban a player */
        patch: operations["moderatePlayer"];
        trace?: never;
    };
    "/admin/players/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's `id`.
                 * @example 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
                 */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        /**
         * Download a player's data
         * @description The same as the player gets from `GET /players/me/export`.
         */
        get: operations["exportAnyPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/players/{id}/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's `id`.
                 * @example 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
                 */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a player who is locked out a recovery code
         * @description It replaces any that they have. Whoever holds it can play as them, so be sure of who is asking.
         */
        post: operations["createAnyRecoveryCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find groups
         * @description Lists groups, newest first. It is searched and paged as `GET /admin/players` is.
         */
        get: operations["findGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/groups/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        /** See who is in a group */
        get: operations["inspectGroup"];
        put?: never;
        post?: never;
        /**
         * Delete a group
         * @description Its members keep their games.
         */
        delete: operations["removeGroup"];
        options?: never;
        head?: never;
        /** Rename a group, or choose its owner */
        patch: operations["moderateGroup"];
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that the process is alive
         * @description Does not touch the store, and is not rate limited.
         */
        get: operations["checkHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that games can be served
         * @description Asks the store, and is not rate limited. Beyond ten a second, checks share the latest answer.
         */
        get: operations["checkReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.yaml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download this description */
        get: operations["getSpec"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download this description as JSON */
        get: operations["getSpecAsJson"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/docs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Try the API in a browser */
        get: operations["getDocs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Play in a browser
         * @description `/?game=ID` opens a game, `/?puzzle=ID` a puzzle, `/?language=CODE` a word list, and `/?date=DATE` that day's word.
         */
        get: operations["getPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description A game as its player may see it. With several boards, `secret`, `history` and `keyboard` are the first's, with a row for every guess. */
        Game: {
            /** Format: uuid */
            id: string;
            status: components["schemas"]["Status"];
            /** @description Empty during play, then `You win!` or, with the secret, `You lost! CRANE`. While its race goes on, just `You lost!`. Several boards name each word that was not found. */
            message: string;
            /** @description Null unless the status is `game_over` or several boards are won, even if the caller chose the secret. In a race, null until the race is finished. */
            secret: string | null;
            /** @description The valid guesses, oldest first. */
            history: components["schemas"]["Row"][];
            /** @description Each letter guessed so far, in upper case, with its best result. */
            keyboard: {
                [key: string]: components["schemas"]["LetterResult"];
            };
            attempts_left: number;
            max_attempts: number;
            word_length: number;
            /** @description The code of the game's language, such as `en`. */
            language: string;
            difficulty: components["schemas"]["Difficulty"];
            /** @description Whether a guess must be in the word list. */
            dictionary: boolean;
            secret_from: components["schemas"]["SecretFrom"];
            /** @description The number of turns that had a hint. */
            hints_used: number;
            /**
             * Format: date-time
             * @description UTC, in whole seconds. In a race, it is the race's `starts_at`.
             */
            created_at: string;
            /** @description One of `practice`, `daily`, `challenge` and `race`. More kinds may be added. */
            kind: ("practice" | "daily" | "challenge" | "race") | (string & {});
            /** @description Whether the player gave up. */
            resigned: boolean;
            /** @description Whether hints are allowed. A puzzle or a list may forbid them. A race always does. */
            hints: boolean;
            /**
             * Format: date-time
             * @description UTC, in whole seconds. Null in play, and for a game with no player.
             */
            finished_at: string | null;
            /**
             * Format: uuid
             * @description Only in a game of a puzzle.
             */
            puzzle_id?: string;
            /**
             * Format: uuid
             * @description Only in a game of a race.
             */
            race_id?: string;
            /**
             * Format: date
             * @description Only in a game of a daily.
             */
            puzzle_date?: string;
            /** @description Only in a game of a daily, and not if the operator has since moved the first daily past its date. */
            puzzle_number?: number;
            /**
             * @description The text to paste in a chat, which only a finished game has. It starts with a line such as
             *     `NAME 724 3/6* (1 hint)`, where NAME is the site's, 724 is a daily's number, `*` marks hard or ultra, and a loss
             *     has `X` in place of the 3. A daily names its language unless that is English, as in `NAME ES 724 X/6`.
             *     A blank line follows, and then a row of 🟩, 🟨 and ⬛ for each guess. Several boards begin `NAME ×4`, and give only
             *     the attempt that solved each, as in `🟩4 ⬛X`.
             */
            share?: string;
            /** @description Only if it was stored before its language had digraphs or jamo. Use these in place of the language's `keys`. */
            keys?: string[][];
            /**
             * @description Only once the game is won, or its `secret` is shown. The word as its list writes it, with its accents.
             * @example méchant
             */
            spelling?: string;
            board_count: number;
            /** @description Only if there are several. The game is won when all of them are. */
            boards?: components["schemas"]["Board"][];
            /** @description Shown from the start. */
            clue: string | null;
            /** @description Null until the caller's game is over. */
            note: string | null;
            /** @description An http or https address that goes with the note, and is null for as long. */
            link: string | null;
        };
        /** @description One of several boards. Its `status` is `win` as soon as it is solved. */
        Board: {
            status: components["schemas"]["Status"];
            /** @description Null until the game is won, or is lost and any race of it is finished. */
            secret: string | null;
            /** @description Only with `secret`, as in a game. */
            spelling?: string;
            /** @description Its rows, up to the one that solved it. */
            history: components["schemas"]["Row"][];
            keyboard: {
                [key: string]: components["schemas"]["LetterResult"];
            };
        };
        BoardFeedback: {
            /** @description A string for each row, up to the one that solved it. */
            feedback: string[];
        };
        /** @description As a `Definition`. */
        BoardDefinition: {
            word: string;
            senses: components["schemas"]["Sense"][];
            source?: string;
        };
        /** @description One guess and its feedback. */
        Row: {
            /**
             * @description In upper case.
             * @example CANDY
             */
            guess: string;
            /**
             * @description For each letter, `C` (correct), `P` (present elsewhere) or `A` (absent). A letter is marked `C` or `P`
             *     only as many times as the secret holds it, and letters in the correct place are marked first.
             * @example CPPAA
             */
            feedback: string;
            /**
             * @description The guess letter by letter, only if some letter is more than one code point. `feedback` has a mark for each.
             * @example [
             *       "LJ",
             *       "U",
             *       "B",
             *       "A",
             *       "V"
             *     ]
             */
            tiles?: string[];
        };
        /**
         * @description `game_over` is a loss, by running out of attempts, by running out of time in a race, or by resigning.
         * @enum {string}
         */
        Status: "incomplete" | "win" | "game_over";
        /**
         * @description - `normal`: a guess need not use the clues.
         *     - `hard`: correct letters stay in place, and each letter appears at least as often as one row showed it
         *       correct or present.
         *     - `ultra`: the guess could itself be the secret, given every row so far.
         * @enum {string}
         */
        Difficulty: "normal" | "hard" | "ultra";
        /**
         * @description Where the secret was when the game or puzzle was made. It is null for a daily, and where it was not recorded.
         *     - `answers`: among the words that secrets are drawn from.
         *     - `guesses`: it was chosen, and is an accepted guess but no answer.
         *     - `anything`: it was chosen, and is outside the word list, as a name may be.
         *
         *     More may be added.
         */
        SecretFrom: (("answers" | "guesses" | "anything") | (string & {})) | null;
        /**
         * @description - `any`: the solver may suggest any accepted guess, however obscure.
         *     - `familiar`: it suggests only answers, or a word that could be the secret if `secret_from` rules those out.
         *       That is a rare word only once no common one fits.
         * @enum {string}
         */
        Vocabulary: "any" | "familiar";
        /**
         * @description `correct` is better than `present`, which is better than `absent`.
         * @enum {string}
         */
        LetterResult: "correct" | "present" | "absent";
        /** @description The options of a game. Null means the same as leaving a field out. */
        NewGame: {
            /** @description `word_length` letters of the game's language, in any case. Drawn at random if left out. */
            secret?: string | null;
            /** @description In place of `secret`, a word for each board, all different and of one length. */
            secrets?: string[] | null;
            /** @description 1, 2, 4 or 8 words to find with the same guesses. It defaults to the number of `secrets`, or 1. Several allow only the `normal` difficulty. */
            board_count?: number | null;
            /**
             * @description Whether a guess must be in the word list. If it is false, any letters are accepted. It defaults to true,
             *     unless the chosen secret is outside the list. Asking for true with such a secret gets `invalid_secret`.
             */
            dictionary?: boolean | null;
            /**
             * @description One of `normal` (the default), `hard` and `ultra`, as `Difficulty` describes. It cannot change later.
             * @example hard
             */
            difficulty?: string | null;
            /** @description A code from `GET /languages`. Defaults to its `default_language`. */
            language?: string | null;
            /**
             * @description One of the language's `word_lengths`. It defaults to 5, but for a list that mixes its lengths. There a
             *     chosen secret gives the length, and a random one is drawn from all of them.
             */
            word_length?: number | null;
            /**
             * @description Defaults to `board_count` + 5. Any other number must be among the `max_attempts` of `GET /languages`. With several
             *     boards, a server that allows variants takes from `board_count` to 13.
             */
            max_attempts?: number | null;
            /**
             * @description If true, the secret is drawn from all the language's `word_lengths`, or a chosen one may have any of them.
             *     It cannot come with `word_length`.
             */
            any_length?: boolean | null;
            /**
             * @description If true, the secret is one that the player's practice games in this language have not had, until all have
             *     been used. Only their latest 500 games are looked at. It needs a token, and cannot come with `secret`.
             */
            no_repeats?: boolean | null;
            /**
             * Format: uuid
             * @description The puzzle to play. The request then needs a token, and may have no other option but `difficulty`, which
             *     defaults to the puzzle's own, and `if_guess_valid`.
             */
            puzzle_id?: string | null;
            /**
             * @description Only with `puzzle_id`. The game is begun only if it would accept this word as its first guess; otherwise the
             *     reply is that guess's own error. The word is not played, and is ignored if the game was begun before.
             */
            if_guess_valid?: string | null;
        };
        Guess: {
            /** @description A word of the game's length and alphabet, in any case. Surrounding white space is trimmed. */
            guess: string;
            /**
             * @description The row that this is meant for, counted from 1. If the game's next row is any other, as after a guess from
             *     another device, the reply is `wrong_turn` and nothing changes.
             */
            turn?: number | null;
        };
        HintRequest: {
            /**
             * @description Either `any` (the default) or `familiar`, as `Vocabulary` describes.
             * @example familiar
             */
            vocabulary?: string | null;
            /**
             * @description The row that this is meant for, counted from 1. If the game's next row is any other, as after a guess from
             *     another device, the reply is `wrong_turn` and nothing changes.
             */
            turn?: number | null;
        };
        Hint: {
            /**
             * @description The best next guess, in upper case and legal at the game's difficulty. It is never a blocked word, such as
             *     an obscenity. It is null if no listed word fits, or only blocked ones do.
             */
            suggestion: string | null;
            /**
             * @description The number of listed words that fit the feedback so far, among those that `secret_from` allows: the answers,
             *     the other accepted guesses, or for `anything` all of them. If no answer fits where one should, it is the
             *     number of accepted guesses that do.
             */
            remaining: number;
            /** @description Only if there are several, when `remaining` is their sum. A board that is solved has 0. */
            remaining_by_board?: number[];
            /** @description Whether the suggestion could be the secret, or any board's. It is false for a word that only rules letters out. */
            could_be_answer: boolean;
            secret_known: components["schemas"]["SecretKnown"];
        };
        /**
         * @description False if `secret_from` is `anything`, or if the secret has since left the word lists. The solver then cannot
         *     know the secret: its counts leave it out, and its suggestions only help to find letters.
         */
        SecretKnown: boolean;
        Analysis: {
            /** @description One for each guess, oldest first. */
            turns: components["schemas"]["Turn"][];
            secret_known: components["schemas"]["SecretKnown"];
        };
        Turn: {
            guess: string;
            /** @description A hint's `remaining` before this guess. */
            remaining_before: number;
            /** @description The same count after it. */
            remaining_after: number;
            /** @description Only if there are several, as in a hint. */
            remaining_before_by_board?: number[];
            /** @description The same counts after it. A board that this guess solved has 1. */
            remaining_after_by_board?: number[];
            /**
             * @description What a hint would have suggested. A winning guess takes its place if it was one of the last two words, or
             *     was the last attempt. It is null if there was nothing to suggest, or that guess is blocked or unlisted.
             */
            best_guess: string | null;
            /**
             * @description How good the guess was, given what the player knew at the time. A winning guess gets 100. It is the guess's
             *     progress as a percentage of that of the solver's choice, or 50 if the solver had none. Progress is how many
             *     times a guess halves the remaining words on average, with a win counted as one halving more. On the last
             *     attempt only a win counts. It looks just one guess ahead.
             */
            skill: number;
            /**
             * @description How helpful the feedback was, compared with the other feedback that this guess could have had. It is the
             *     percentage of the remaining words that, as the secret, would have left more words than the real one did, with
             *     ties counted as half. It is 50 if no listed word fits.
             */
            luck: number;
        };
        Definition: {
            /** @description The secret, in upper case. */
            word: string;
            /** @description Empty if the list has no meaning for the word, or blocks it. */
            senses: components["schemas"]["Sense"][];
            /** @description Only if there are several, when the other fields are the first's. */
            boards?: components["schemas"]["BoardDefinition"][];
            /** @description The work to credit for the senses, which for a built-in language is `Model-written`. It is left out for a list's own. */
            source?: string;
        };
        Sense: {
            /** @description As the list gives it, such as `noun`. Empty if it gives none. */
            part_of_speech: string;
            text: string;
        };
        Player: {
            /** Format: uuid */
            id: string;
            /** @description Empty if the player has given none. */
            name: string;
        };
        PlayerWithToken: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Send it as `Authorization: Bearer TOKEN`. Whoever has it is the player. */
            token: string;
        };
        NewPlayer: {
            /** @description The name follows the rules in `PlayerChange`, and is empty by default. */
            name?: string | null;
        };
        /** @description A player as the operator sees them. */
        ModeratedPlayer: {
            /** Format: uuid */
            id: string;
            /** @description Empty if the player has given none. */
            name: string;
            /** @description Their `Fivesix-Player`, or the `sub` of their ID token. It is null for a guest. */
            external_id: string | null;
            banned: boolean;
            name_locked: boolean;
        };
        PlayerPage: {
            players: components["schemas"]["ModeratedPlayer"][];
            /** @description The `cursor` of the next page, or null on the last. */
            next_cursor: string | null;
        };
        /** @description What to change in a player. A field that is left out stays as it is. */
        Moderation: {
            /** @description A name by the same rules as a player's own. It may be empty. */
            name?: string;
            /** @description While it is true, only the operator can rename the player. */
            name_locked?: boolean;
            /**
             * @description While it is true, their name shows to nobody, and they may only export and delete their data. They cannot sign
             *     in either, so that takes a device that is signed in already. If they have an external id and delete
             *     themselves, the id stays banned.
             */
            banned?: boolean;
        };
        PlayerChange: {
            /**
             * @description The name that is shown in rankings. It may have up to 32 characters in any script, counted after it is
             *     trimmed and composed (Unicode NFC). Control characters, and those that override the direction of text,
             *     are refused.
             */
            name: string;
        };
        PairingCode: {
            /** @description Eight random digits and letters of Crockford's base 32, with a hyphen in the middle. */
            code: string;
            /** Format: date-time */
            expires_at: string;
        };
        /** @description One of these, or none with the operator's key and `Fivesix-Player`. */
        Credentials: {
            /**
             * @description An OpenID Connect ID token from the server's `--oidc-issuer`. Its `sub` is the player's `external_id`.
             *
             *     It must be signed with one of the provider's public keys, be unexpired, and name one of `--oidc-audience` in
             *     `aud`. If `aud` names several, `azp` must be one of the server's audiences, or with no `azp` they must all be.
             *     A nonce is not checked. A player is bound to the issuer of their first ID token, and the same subject from
             *     another is refused.
             *
             *     Access tokens and logout tokens are refused. The first rule that applies decides:
             *
             *     - A `typ` header that ends in `+jwt` is refused, unless it is `id_token+jwt`.
             *     - A `firebase` claim is accepted.
             *     - A `token_use` claim, or a `typ` claim other than `JWT`, is accepted only if it is `id` or `id_token`, in any
             *       case.
             *     - An `events` claim is refused.
             *     - An `at_hash` or `c_hash` claim is accepted.
             *     - A `scope`, `scp`, `azpacr` or `appidacr` claim is refused.
             */
            id_token?: string;
            /** @description A `code` in any case, with or without spaces and hyphens. O is read as 0, and I and L as 1. */
            pairing_code?: string;
            /** @description Typed as freely as a pairing code. */
            recovery_code?: string;
            passkey?: components["schemas"]["PasskeyResponse"];
        };
        /** @description One of these, as for signing in. */
        GuestCredentials: {
            pairing_code?: string;
            recovery_code?: string;
            passkey?: components["schemas"]["PasskeyResponse"];
        };
        RecoveryCode: {
            /** @description Twenty random digits and letters of Crockford's base 32, which is 100 bits, with a hyphen after each four. */
            code: string;
        };
        PasskeyOptions: {
            publicKey: {
                [key: string]: unknown;
            };
        };
        /** @description The browser's `PublicKeyCredential`, as its `toJSON` writes it. */
        PasskeyResponse: {
            [key: string]: unknown;
        };
        NewPasskey: {
            passkey: components["schemas"]["PasskeyResponse"];
        };
        Passkey: {
            /** Format: uuid */
            id: string;
            /** @description That of the device on which it was made. */
            label: string | null;
            /** Format: date-time */
            created_at: string;
        };
        PasskeyList: {
            /** @description Oldest first. */
            passkeys: components["schemas"]["Passkey"][];
        };
        /** @description One of a player's tokens. */
        Device: {
            /** Format: uuid */
            id: string;
            /** @description Such as "Safari on iPhone", from the `User-Agent` that it signed in with. Null if that names no known system. */
            label: string | null;
            /**
             * Format: date-time
             * @description When it got its token. A release before devices did not record that, so for its tokens this is the earliest
             *     time at which the player is known to have existed.
             */
            created_at: string;
            /** @description Whether this request came with its token. */
            current: boolean;
        };
        DeviceList: {
            /** @description Oldest first. */
            devices: components["schemas"]["Device"][];
            passkeys: components["schemas"]["Passkey"][];
            /**
             * Format: date-time
             * @description Null if there is no recovery code.
             */
            recovery_code_created_at: string | null;
        };
        PuzzlePage: {
            /** @description The challenges that the player made, newest first. Each has `played`, `secret` and `created_at`. */
            puzzles: components["schemas"]["Puzzle"][];
            /** @description The `cursor` of the next page, or null on the last. */
            next_cursor: string | null;
        };
        /** @description All that is kept about a player, less the secrets of games in play and of challenges that were drawn. */
        Export: {
            player: components["schemas"]["ExportedPlayer"];
            devices: components["schemas"]["Device"][];
            passkeys?: components["schemas"]["Passkey"][];
            /** Format: date-time */
            recovery_code_created_at?: string | null;
            /** @description Newest first. */
            games: components["schemas"]["Game"][];
            /** @description The challenges that the player made, as `GET /players/me/puzzles` lists them. */
            puzzles: components["schemas"]["Puzzle"][];
            groups: components["schemas"]["Group"][];
            lists?: components["schemas"]["List"][];
            refusals?: components["schemas"]["Refusals"][];
        };
        ExportedPlayer: {
            /** Format: uuid */
            id: string;
            name: string;
            /**
             * Format: date-time
             * @description When the player will be deleted, unless they play again.
             */
            expires_at: string;
            /** @description The operator's id for the player, or null for a guest. */
            external_id?: string | null;
            /** @description The provider whose ID token the player has signed in with, if any. */
            issuer?: string | null;
            banned?: boolean;
            name_locked?: boolean;
        };
        GamePage: {
            /** @description The player's games, newest first, including those that are unfinished. */
            games: components["schemas"]["Game"][];
            /** @description The `cursor` of the next page, or null on the last. */
            next_cursor: string | null;
        };
        /** @description `practice` is every game that is neither a daily nor a race's, challenges included. */
        PlayerStatistics: {
            daily: components["schemas"]["Statistics"];
            practice: components["schemas"]["Statistics"];
        };
        StatisticsList: {
            /** @description Each language in which a game counts, in the order of their codes. One may no longer be on offer. */
            languages: components["schemas"]["LanguageStatistics"][];
        };
        /** @description A language's code, with its `PlayerStatistics`. */
        LanguageStatistics: {
            language: string;
            daily: components["schemas"]["Statistics"];
            practice: components["schemas"]["Statistics"];
        };
        /** @description The figures count finished games, except those whose secret the player chose. */
        Statistics: {
            played: number;
            won: number;
            /** @description The wins in one attempt, in two, and so on. */
            distribution: number[];
            /**
             * @description For dailies, this is the number of consecutive dates that were won. A game counts only if it was begun
             *     while its date was today somewhere on Earth, and the streak is not broken while today is still unplayed.
             *     For practice, it is the number of wins in a row.
             */
            current_streak: number;
            max_streak: number;
        };
        /** @description The options of a game, without `puzzle_id` and `no_repeats`, and with `hints`, `clue` and `note`. */
        NewPuzzle: {
            /** @description `word_length` letters of the game's language, in any case. Drawn at random if left out. */
            secret?: string | null;
            /** @description In place of `secret`, a word for each board, all different and of one length. */
            secrets?: string[] | null;
            /** @description 1, 2, 4 or 8 words to find with the same guesses. It defaults to the number of `secrets`, or 1. Several allow only the `normal` difficulty. */
            board_count?: number | null;
            /**
             * @description Whether a guess must be in the word list. If it is false, any letters are accepted. It defaults to true,
             *     unless the chosen secret is outside the list. Asking for true with such a secret gets `invalid_secret`.
             */
            dictionary?: boolean | null;
            /**
             * @description One of `normal` (the default), `hard` and `ultra`, as `Difficulty` describes. It cannot change later.
             * @example hard
             */
            difficulty?: string | null;
            /** @description A code from `GET /languages`. Defaults to its `default_language`. */
            language?: string | null;
            /**
             * @description One of the language's `word_lengths`. It defaults to 5, but for a list that mixes its lengths. There a
             *     chosen secret gives the length, and a random one is drawn from all of them.
             */
            word_length?: number | null;
            /**
             * @description Defaults to `board_count` + 5. Any other number must be among the `max_attempts` of `GET /languages`. With several
             *     boards, a server that allows variants takes from `board_count` to 13.
             */
            max_attempts?: number | null;
            /**
             * @description If true, the secret is drawn from all the language's `word_lengths`, or a chosen one may have any of them.
             *     It cannot come with `word_length`.
             */
            any_length?: boolean | null;
            /** @description If false, a hint in a game of this challenge gets `hints_not_allowed`. Defaults to true. */
            hints?: boolean | null;
            /** @description Shown from the start, with the secret itself blanked out. It needs a `secret`. */
            clue?: string | null;
            /** @description Shown to a player whose game is over. */
            note?: string | null;
        };
        /** @description A puzzle's rules. Play it with `POST /games` and its `puzzle_id`. */
        Puzzle: {
            /** Format: uuid */
            id: string;
            /**
             * Format: date
             * @description Null for a challenge.
             */
            date: string | null;
            /** @description The daily's number, counted from 1 on the site's `first_daily`. Null for a challenge. */
            number: number | null;
            language: string;
            word_length: number;
            max_attempts: number;
            difficulty: components["schemas"]["Difficulty"];
            board_count: number;
            /** @description Each board's, if there are several, and only with `secret`. */
            secrets?: string[];
            dictionary: boolean;
            secret_from: components["schemas"]["SecretFrom"];
            /**
             * Format: uuid
             * @description The caller's game of this puzzle, if a token was sent and one was begun.
             */
            game_id: string | null;
            /** @description The caller's game of this puzzle, or null if they have not begun one. */
            game: components["schemas"]["Game"] | null;
            /** @description The author's name as it is now, which may be empty. Null for a daily, and once the author has expired. */
            author_name: string | null;
            /**
             * Format: date-time
             * @description When a challenge will be deleted, unless someone plays it. Null for a daily.
             */
            expires_at: string | null;
            /** @description Whether its games allow hints. */
            hints: boolean;
            /** @description Only if it was stored before its language had digraphs or jamo. Use these in place of the language's `keys`. */
            keys?: string[][];
            /** @description Shown from the start. */
            clue: string | null;
            /** @description Null until the caller's game is over, but for its author's list and export. */
            note: string | null;
            /** @description An http or https address that goes with the note, and is null for as long. */
            link: string | null;
            /** @description Only in its author's list and export. The number of finished games, as its results count them. */
            played?: number;
            /** @description Only in its author's list and export. The secret that they chose, or null if it was drawn. */
            secret?: string | null;
            /**
             * Format: date-time
             * @description Only in its author's list and export. Null where it was not recorded.
             */
            created_at?: string | null;
        };
        DailyList: {
            /** @description The dates that are open or in the archive, earliest first. */
            dailies: components["schemas"]["DailyEntry"][];
        };
        DailyEntry: {
            /** Format: date */
            date: string;
            number: number;
            /**
             * @description Whether the caller's game was begun while its date was today somewhere on Earth. If they have none, whether
             *     a game begun now would be.
             */
            counts_for_streak: boolean;
            /** @description The `Status` of the caller's game, or null if they have not begun one. */
            status: string | null;
            /** @description The number of guesses that the caller has made. */
            attempts: number;
        };
        /** @description The finished games of a puzzle. An author who chose the secret is neither counted nor ranked. */
        Results: {
            played: number;
            won: number;
            /** @description The wins in one attempt, in two, and so on up to `max_attempts`. */
            distribution: number[];
            /** @description The best 100 wins, by attempts plus hints, then by fewer hints, then by time. */
            ranking: components["schemas"]["Standing"][];
            me: components["schemas"]["MyResult"];
            /** @description The first 100 to begin a challenge, of those who lost it or gave it up. Null for a daily. */
            lost: components["schemas"]["Loser"][] | null;
        };
        Loser: {
            /** @description Empty if they have given none, or are banned. */
            name: string;
        };
        Standing: {
            rank: number;
            name: string;
            attempts: number;
            /** @description The time from the game's creation to its end. */
            duration_ms: number;
            difficulty: components["schemas"]["Difficulty"];
            /** @description The number of turns that had a hint. */
            hints_used: number;
            /**
             * Format: uuid
             * @description Only with the operator's key, and without `Fivesix-Player`.
             */
            player_id?: string;
        };
        /** @description The caller's finished game, or null if there is none. */
        MyResult: {
            /** @description Null for a loss, and for the author of a chosen secret. */
            rank: number | null;
            status: components["schemas"]["Status"];
            attempts: number;
            duration_ms: number;
            /** @description The number of turns that had a hint. */
            hints_used: number;
        } | null;
        NewGroup: {
            /** @description From 1 to 32 characters, with no control characters. */
            name: string;
            /** @description The language whose dailies count, if not the default. It cannot be changed. */
            language?: string | null;
            /**
             * @description If true, the caller runs the group but is not among its members, as a bot or a teacher may.
             * @default false
             */
            spectator?: boolean | null;
        };
        GroupChange: {
            /** @description From 1 to 32 characters, with no control characters. */
            name: string;
        };
        Invitation: {
            /** @description In any case, with or without spaces and dashes. */
            invite_code: string;
        };
        Group: {
            /** Format: uuid */
            id: string;
            name: string;
            language: string;
            /** @description Whoever has it can join. It is empty in a banned player's export. */
            invite_code: string;
            /**
             * Format: uuid
             * @description Whoever the operator chose, or else has been in the group longest. A player is passed over while they are banned, or
             *     have no device, recovery code, passkey or external id. A spectator is its owner without being a member. Reading
             *     the group keeps its owner from expiring.
             */
            owner_id: string;
            /** @description In the order in which they joined. */
            members: components["schemas"]["Member"][];
            member_count: number;
        };
        Member: {
            /** Format: uuid */
            player_id: string;
            /** @description Empty if they have given none, or are banned. */
            name: string;
        };
        GroupList: {
            groups: components["schemas"]["Group"][];
        };
        ModeratedGroup: {
            /** Format: uuid */
            id: string;
            name: string;
            language: string;
            /** Format: uuid */
            owner_id: string;
            /** @description Empty if they have given none, or are banned. */
            owner_name: string;
            /** @description It does not count a spectator. */
            member_count: number;
            /** @description Only in `GET /admin/groups/{id}`. Everyone in the group, even a spectator, in the order in which they joined. */
            members?: components["schemas"]["ModeratedMember"][];
        };
        ModeratedMember: {
            /** Format: uuid */
            player_id: string;
            /** @description Empty if they have given none, or are banned. */
            name: string;
            spectator: boolean;
            banned: boolean;
            /** @description False if they are banned, or have no device, recovery code, passkey or external id. */
            can_own: boolean;
        };
        GroupPage: {
            groups: components["schemas"]["ModeratedGroup"][];
            /** @description The `cursor` of the next page, or null on the last. */
            next_cursor: string | null;
        };
        /** @description What to change in a group. A field that is left out stays as it is. */
        GroupModeration: {
            /** @description A name by the same rules as the owner's. */
            name?: string;
            /**
             * Format: uuid
             * @description Someone in the group who `can_own` it. The former owner stays in it.
             */
            owner_id?: string;
        };
        Leaderboard: {
            standings: components["schemas"]["MemberStanding"][];
        };
        MemberStanding: {
            /** @description Equal points share a rank, as in 1, 1, 3. */
            rank: number;
            /** Format: uuid */
            player_id: string;
            /** @description Empty if they have given none, or are banned. */
            name: string;
            /** @description The dailies that they finished. */
            played: number;
            won: number;
            points: number;
        };
        GroupDay: {
            members: components["schemas"]["MemberBoard"][];
        };
        MemberBoard: {
            /** Format: uuid */
            player_id: string;
            /** @description Empty if they have given none, or are banned. */
            name: string;
            /** @description As a game's `status`, or null if they have not begun that daily, or began it in the archive. */
            status: string | null;
            hints_used: number;
            /** @description What the game adds to the table. It is 0 without a win. */
            points: number;
            /** @description A string for each row, such as `CPPAA`. */
            feedback: string[];
            /** @description Null until the caller has finished that daily. */
            guesses: string[] | null;
            /** @description Only if there are several, when `feedback` is the first's. */
            boards?: components["schemas"]["BoardFeedback"][];
            /** @description Each guess letter by letter, only if some letter is more than one code point. */
            tiles?: string[][];
            /** @description Whether they finished after the date had ended everywhere, which earns no points. */
            late: boolean;
        };
        /** @description The options of a game, as `NewGame` describes them, less those for a puzzle. */
        NewRace: {
            /** @description The host's own word. It needs `spectator`. */
            secret?: string | null;
            /** @description In place of `secret`, a word for each board, all different and of one length. */
            secrets?: string[] | null;
            /** @description 1, 2, 4 or 8 words to find with the same guesses. It defaults to the number of `secrets`, or 1. Several allow only the `normal` difficulty. */
            board_count?: number | null;
            dictionary?: boolean | null;
            /**
             * @description One of `normal` (the default), `hard` and `ultra`.
             * @example hard
             */
            difficulty?: string | null;
            language?: string | null;
            word_length?: number | null;
            max_attempts?: number | null;
            any_length?: boolean | null;
            /** @description If true, the word is one that the caller's races have not had. A spectator's rematch goes by the first racer's. */
            no_repeats?: boolean | null;
            /** @description Defaults to 300. */
            time_limit_seconds?: number | null;
            /** @description If true, the caller hosts the race but is not among its racers, as a bot or a teacher may. */
            spectator?: boolean | null;
        };
        Rematch: {
            /** @description In place of `secret`, a word for each board. */
            secrets?: string[] | null;
            /**
             * @description A spectator's own word, of any length on offer. Until the rematch starts, it replaces the word that was drawn or
             *     given before. If it is outside the word list, that race alone has no `dictionary`.
             */
            secret?: string | null;
        };
        Race: {
            /** Format: uuid */
            id: string;
            status: components["schemas"]["RaceStatus"];
            /**
             * Format: uuid
             * @description The spectator, who is not a racer, or else whoever has been in the race longest. A banned player is passed over.
             */
            host_id: string;
            /**
             * Format: date-time
             * @description When guesses begin, in whole seconds. Null while waiting.
             */
            starts_at: string | null;
            /**
             * Format: date-time
             * @description When the games in play are lost. Null while waiting.
             */
            ends_at: string | null;
            /**
             * Format: uuid
             * @description The caller's game. Null while waiting, and for anyone but a racer.
             */
            game_id: string | null;
            /** @description Whether the caller is in the race without racing, as its host. */
            spectator: boolean;
            /**
             * Format: uuid
             * @description The rematch, once someone has asked for it. If everyone has left that race, it is gone until someone asks again.
             */
            next_race_id: string | null;
            /** @description In the order in which they joined. A player races if their id is here. */
            racers: components["schemas"]["Racer"][];
            language: string;
            word_length: number;
            /** @description Whether the length was drawn too, as it will be for a rematch. */
            any_length: boolean;
            max_attempts: number;
            difficulty: components["schemas"]["Difficulty"];
            dictionary: boolean;
            time_limit_seconds: number;
            /** @description Null until the race is finished. */
            secret: string | null;
            board_count: number;
            /** @description Each board's, if there are several, and only with `secret`. */
            secrets?: string[];
            /** @description Whether the host chose the word. */
            chosen: boolean;
            /** @description Whether the host ended it before `ends_at`. */
            ended_by_host: boolean;
            /** @description Whether the host has removed the caller from this race, or from one before it. */
            removed: boolean;
        };
        /**
         * @description A race is `running` from the start of its countdown, and `finished` once all its games are.
         * @enum {string}
         */
        RaceStatus: "waiting" | "running" | "finished";
        Racer: {
            /** Format: uuid */
            player_id: string;
            /** @description Empty if they have given none, or are banned. */
            name: string;
            status: components["schemas"]["Status"];
            /** @description A string for each row, as in a game's `history`. */
            feedback: string[];
            /** @description The first to win is 1, and no rank ever changes. Null without a win. */
            rank: number | null;
            /** @description From `starts_at` to the win, and never less than that of an earlier rank. Null without a win. */
            duration_ms: number | null;
            /** @description Only if there are several, when `feedback` is the first's. */
            boards?: components["schemas"]["BoardFeedback"][];
            /** @description Each guess letter by letter, only if some letter is more than one code point. */
            tiles?: string[][];
            /** @description Null until the race is finished. */
            guesses: string[] | null;
        };
        SimulationRequest: {
            /** @description Five letters, A to Z in any case. */
            secret: string;
            guesses: string[];
        };
        Simulation: {
            /** @description The guesses that were played, in order. */
            history: components["schemas"]["Row"][];
            status: components["schemas"]["Status"];
            /** @description Null unless the status is `game_over`. */
            secret: string | null;
        };
        /** @description An error, as RFC 9457 describes. */
        Problem: {
            /** @description `urn:fivesix:problem:` followed by the code. */
            type: string;
            /** @description A short name for this kind of error. */
            title: string;
            /** @description The HTTP status. */
            status: number;
            /** @description The cause, for a person to read. Its wording may change. */
            detail: string;
            /** @description The stable name to branch on. More codes may be added. */
            code: ("banned" | "body_too_large" | "device_not_found" | "forbidden" | "game_finished" | "game_not_finished" | "game_not_found" | "group_full" | "group_not_found" | "hints_not_allowed" | "idempotency_key_reused" | "ignores_clue" | "internal_error" | "invalid_guess" | "invalid_id_token" | "invalid_pairing_code" | "invalid_passkey" | "invalid_recovery_code" | "invalid_request" | "invalid_secret" | "list_not_found" | "method_not_allowed" | "name_not_allowed" | "no_playable_words" | "not_found" | "not_valid_word" | "passkey_not_found" | "player_not_found" | "puzzle_in_play" | "puzzle_not_found" | "race_empty" | "race_full" | "race_not_finished" | "race_not_found" | "race_not_started" | "race_started" | "rate_limited" | "removed_from_race" | "too_many_groups" | "too_many_lists" | "unauthorized" | "unavailable" | "word_taken" | "wrong_turn") | (string & {});
            /** @description The request field, query parameter or header at fault, if there is one. */
            field?: string;
            clue?: components["schemas"]["Clue"];
        };
        /** @description An `ignores_clue` error says here what the guess must do, so that a client can put it in its own words. */
        Clue: {
            /**
             * @description - `must_be_at`, `must_not_be_at`: the letter must, or must not, be at `place`.
             *     - `at_least`, `at_most`: the guess must hold the letter at least, or at most, `count` times.
             * @enum {string}
             */
            demand: "must_be_at" | "must_not_be_at" | "at_least" | "at_most";
            letter: string;
            /** @description Counted from 1. */
            place?: number;
            count?: number;
        };
        Languages: {
            languages: components["schemas"]["Language"][];
            /** @description The code of the language that is played when a request names none. */
            default_language: string;
            /** @description The values that a new game may ask for. Only 6, unless the server allows variants. */
            max_attempts: number[];
        };
        Language: {
            code: string;
            name: string;
            /**
             * @description Whether its words are written from left to right, or from right to left.
             * @enum {string}
             */
            direction: "ltr" | "rtl";
            /** @description The lengths that a new game may ask for. */
            word_lengths: number[];
            /** @description The lengths that its dailies are drawn from. */
            daily_lengths: number[];
            /** @description The rows of `keys`, each as one string. */
            keyboard_rows: string[];
            /**
             * @description The keyboard's rows, key by key. A key of several characters is a digraph, and takes one tile wherever its
             *     characters come together. A key that is a mark, or Thai or Lao AM, joins the tile before it, as does a consonant after
             *     a virama in Devanagari, Bengali, Gujarati, Oriya, Telugu and Malayalam.
             */
            keys: string[][];
            /**
             * @description Maps each other character that may be typed, including lower case, to the letter that it counts as.
             *     Compose what is typed (Unicode NFC) before looking it up.
             */
            folds: {
                [key: string]: string;
            };
            /** @description Maps each character that counts as several letters to those letters, such as `œ` to `OE`. Decompose a Korean syllable (NFD) first. */
            expansions: {
                [key: string]: string;
            };
            /** @description The code of the language that it builds on. */
            extends: string | null;
            /** @description True for a language that comes with the server, even if a folder has replaced its words. */
            built_in: boolean;
            /** @description True for a player's list or the operator's, which no other list can extend. */
            stored: boolean;
            /** @description True for a player's list, whose author sees each player's name and guesses. */
            author_sees_plays: boolean;
        };
        Health: {
            /** @enum {string} */
            status: "ok";
        };
        Site: {
            name: string;
            /** @description The site's public address, with no final slash. It is null unless the operator has set one. */
            url: string | null;
            /**
             * Format: date
             * @description The date of daily number 1.
             */
            first_daily: string;
            /** @description Whether players may make word lists. */
            player_lists: boolean;
        };
        Schedule: {
            dailies: components["schemas"]["ScheduleEntry"][];
        };
        ScheduleEntry: {
            /** Format: date */
            date: string;
            number: number;
            /**
             * Format: date-time
             * @description When the date begins in the earliest time zone, and can first be played.
             */
            opens_at: string;
            /** @description Null until it is set or drawn. */
            secret: string | null;
            /** @description Each board's, if there are several, and only with `secret`. */
            secrets?: string[];
            /** @description Whether the operator chose the word. */
            scheduled: boolean;
            /** @description The number of games, finished or not. */
            begun: number;
            /** @description The number of finished games. */
            played: number;
            won: number;
            clue: string | null;
            note: string | null;
            link: string | null;
            hints: boolean;
            /** @description Whether the day breaks no streak. */
            void: boolean;
            /** @description Its earlier words that someone began. Their games are among `begun`. */
            replaced: components["schemas"]["ReplacedWord"][];
        };
        /** @description It needs `secret` or `secrets`. */
        ScheduleRequest: {
            /** @description In any case, and of one of the language's `daily_lengths`. */
            secret?: string | null;
            /** @description In place of `secret`, a word for each board, all different and of one length. */
            secrets?: string[] | null;
            /** @description 1, 2, 4 or 8 words to find with the same guesses. It defaults to the number of `secrets`, or 1. */
            board_count?: number | null;
            /**
             * @description If false, the word need not be in the word list, and nor need that day's guesses.
             * @default true
             */
            dictionary?: boolean | null;
            /**
             * @description Changes the word even if someone has begun the day. Games already begun keep their word, and still count.
             * @default false
             */
            replace?: boolean | null;
            /** @description Shown from the start, with the secret itself blanked out. */
            clue?: string | null;
            /** @description Shown to a player whose game is over. */
            note?: string | null;
            /** @description An http or https address that is shown with the note. */
            link?: string | null;
            /** @default true */
            hints?: boolean | null;
        };
        NewList: {
            /** @description Up to 32 characters. Only a preview may leave it out. */
            name?: string;
            /**
             * @description The language whose keyboard, guesses, blocked words and meanings it takes. It defaults to that of the list which
             *     is replaced, or else to `default_language`. For a length that it has no words of, any letters are accepted.
             */
            extends?: string | null;
            /** @description Defaults to false. A hint is worked out from the words of `extends`. */
            hints?: boolean | null;
            words?: components["schemas"]["NewListWord"][] | null;
            /** @description In place of `words`, a list as it is typed, or as a spreadsheet is copied or saved as CSV. */
            text?: string | null;
        };
        NewListWord: {
            /** @description 2 to 15 letters. */
            word: string;
            /** @description Shown from the start, with the word itself blanked out. */
            clue?: string | null;
            /** @description The word with its accents and capitals. */
            spelling?: string | null;
        };
        /** @description A list, with the settings of a `language.json`. One that has any of those extends nothing by default, and accepts any letters. */
        OperatorList: {
            /** @description Up to 32 characters. Only a preview may leave it out. */
            name?: string;
            /**
             * @description The language whose keyboard, guesses, blocked words and meanings it takes. It defaults to that of the list which
             *     is replaced, or else to `default_language`. For a length that it has no words of, any letters are accepted.
             */
            extends?: string | null;
            /** @description Defaults to false. A hint is worked out from the words of `extends`. */
            hints?: boolean | null;
            words?: components["schemas"]["NewListWord"][] | null;
            /** @description In place of `words`, a list as it is typed, or as a spreadsheet is copied or saved as CSV. */
            text?: string | null;
            alphabet?: string | null;
            letters?: string[] | null;
            keyboard_rows?: string[] | null;
            folds?: {
                [key: string]: string;
            } | null;
            fold_accents?: boolean | null;
            expansions?: {
                [key: string]: string;
            } | null;
            openers?: string[] | null;
            daily_lengths?: number[] | null;
            skip_capitalised?: boolean | null;
        };
        ListSummary: {
            /** @description It works wherever a `language` does. */
            code: string;
            name: string;
            extends: string | null;
            hints: boolean;
            word_count: number;
            /**
             * Format: uuid
             * @description Null for the operator's.
             */
            author_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        ListPreview: {
            words: components["schemas"]["ListWord"][];
            /** @description What was left out of the request's words. */
            skipped: components["schemas"]["SkippedEntry"][];
        };
        List: {
            /** @description It works wherever a `language` does. */
            code: string;
            name: string;
            extends: string | null;
            hints: boolean;
            word_count: number;
            /**
             * Format: uuid
             * @description Null for the operator's.
             */
            author_id: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
            words: components["schemas"]["ListWord"][];
            /** @description What was left out of the request's words. */
            skipped: components["schemas"]["SkippedEntry"][];
            /** @description Only in a list of the operator's that has any. */
            settings?: {
                [key: string]: unknown;
            };
        };
        ListWord: {
            /** @description As the board spells it. */
            word: string;
            /** @description As it was written. */
            spelling: string;
            clue: string | null;
        };
        SkippedEntry: {
            entry: string;
            /** @description More reasons may be added. `garbled` is for text that was not saved as UTF-8. */
            reason: ("blocked" | "capitalised" | "duplicate" | "garbled" | "has_punctuation" | "has_space" | "heading" | "not_a_word" | "other_letter" | "too_long" | "too_short") | (string & {});
            /** @description Its line of `text`, or its place in `words`, counted from 1. */
            line: number;
        };
        ListPage: {
            lists: components["schemas"]["ListSummary"][];
            next_cursor: string | null;
        };
        ListReport: {
            plays: components["schemas"]["ListPlay"][];
            next_cursor: string | null;
        };
        ListPlay: {
            /** Format: uuid */
            player_id: string;
            name: string;
            word: string;
            status: components["schemas"]["Status"];
            guesses: string[];
            /** @description The first few dozen spellings that were not in the word list, each once. */
            refused: string[];
            hints_used: number;
            /** Format: date-time */
            created_at: string;
        };
        ListProgress: {
            word_count: number;
            /** @description Those that the caller has finished a game of. */
            played: number;
            /** @description Those that they have found. */
            won: number;
        };
        /** @description The spellings that a game of a player's list turned away. */
        Refusals: {
            /** Format: uuid */
            game_id: string;
            refused: string[];
        };
        WordReport: {
            language?: string | null;
            word: string;
            /** @enum {string} */
            reason: "missing" | "unfit" | "wrong_meaning";
        };
        ReportedWords: {
            words: components["schemas"]["ReportedWord"][];
        };
        ReportedWord: {
            word: string;
            /** @description `answer`, `guess` or `blocked`, or null if it is not accepted. */
            status: string | null;
            /** @description The sum of the three reasons. */
            reports: number;
            refusals: number;
            missing: number;
            unfit: number;
            wrong_meaning: number;
        };
        Correction: {
            /**
             * @description `default` undoes an earlier change.
             * @enum {string}
             */
            status: "answer" | "guess" | "blocked" | "default";
        };
        Corrections: {
            words: components["schemas"]["WordStatus"][];
        };
        WordStatus: {
            word: string;
            /** @description `answer`, `guess` or `blocked`, or null if it is not accepted. */
            status: string | null;
        };
        Audience: {
            days: components["schemas"]["AudienceDay"][];
        };
        AudienceDay: {
            /** Format: date */
            date: string;
            /** @description Those who finished that date's daily, less any who began it in the archive or have since been deleted. */
            players: number;
            /** @description Those for whom it was the first daily in its language. */
            new: number;
            returning: number;
        };
        ReplacedWord: {
            secret: string;
            /** @description Each board's, if there are several, and only with `secret`. */
            secrets?: string[];
            /** @description The games that have this word. */
            begun: number;
        };
        SheetRequest: {
            text: string;
        };
        Sheet: {
            rows: components["schemas"]["SheetRow"][];
            /** @description Headings, and rows with no word. */
            skipped: components["schemas"]["SkippedEntry"][];
        };
        SheetRow: {
            /** @description As it was written. */
            word: string;
            /** @description How many days it comes after the first row, going by the rows between. */
            position: number;
            /**
             * Format: date
             * @description Null if the row has none, or it cannot be read.
             */
            date: string | null;
            written_date: string | null;
            clue: string | null;
            note: string | null;
            link: string | null;
        };
        WordChecksRequest: {
            /** @description A code from `GET /languages`, if not the default. */
            language?: string | null;
            words: string[];
        };
        WordChecks: {
            words: components["schemas"]["WordCheck"][];
        };
        WordCheck: {
            /** @description The word as the board would spell it, or null if it has a fault. */
            secret: string | null;
            /** @description Why it cannot be a daily at all, such as its length. */
            fault: string | null;
            secret_from: components["schemas"]["SecretFrom"];
            /** @description Whether it is one of the words that are never drawn or suggested. */
            blocked: boolean;
            /** @description The dates, past and future, whose daily has this word. */
            dates: string[];
        };
    };
    responses: {
        /** @description `not_found`: the server has no `--operator-key`. */
        NoOperator: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:not_found",
                 *       "title": "Not found",
                 *       "status": 404,
                 *       "detail": "There is no such route; /docs lists them",
                 *       "code": "not_found"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description - `puzzle_in_play`: someone has begun that day, and `replace` is not true.
         *     - `word_taken`: the day's daily of another number of boards has the word, and was chosen or has been begun.
         */
        PuzzleInPlay: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:puzzle_in_play",
                 *       "title": "Puzzle in play",
                 *       "status": 409,
                 *       "detail": "Someone has begun that daily; set replace to true to change it for those who have not",
                 *       "code": "puzzle_in_play"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The game. */
        GameReply: {
            headers: {
                ETag: components["headers"]["ETag"];
                "Cache-Control": components["headers"]["CacheControl"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Game"];
            };
        };
        /** @description The player. */
        PlayerReply: {
            headers: {
                "Cache-Control": components["headers"]["NoStore"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "id": "92c47e5b-0d18-4a63-b7f2-5e8a1c30d946",
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["Player"];
            };
        };
        /** @description The puzzle. */
        PuzzleReply: {
            headers: {
                "Cache-Control": components["headers"]["NoStore"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Puzzle"];
            };
        };
        /** @description All is well. */
        Healthy: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "status": "ok"
                 *     }
                 */
                "application/json": components["schemas"]["Health"];
            };
        };
        /** @description `invalid_request`: not JSON, a wrong type, an unknown or missing field, or a value out of range. */
        InvalidRequest: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:invalid_request",
                 *       "title": "Invalid request",
                 *       "status": 400,
                 *       "detail": "\"gues\" is not a known field; this request takes guess",
                 *       "code": "invalid_request",
                 *       "field": "gues"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unauthorized`: the token or key is missing or wrong, its device was signed out, or its player is gone. */
        Unauthorized: {
            headers: {
                /** @description Always `Bearer`. */
                "WWW-Authenticate": string;
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:unauthorized",
                 *       "title": "Unauthorized",
                 *       "status": 401,
                 *       "detail": "This needs a token from POST /players, sent as Authorization: Bearer TOKEN",
                 *       "code": "unauthorized"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `forbidden`: only its author may delete a challenge, and nobody a daily. `banned`: the player is banned. */
        Forbidden: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:forbidden",
                 *       "title": "Forbidden",
                 *       "status": 403,
                 *       "detail": "Only its author may delete a challenge",
                 *       "code": "forbidden"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `banned`: the operator has banned the player, who may only export and delete their data. */
        Banned: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:banned",
                 *       "title": "Banned",
                 *       "status": 403,
                 *       "detail": "This player is banned, and may only export or delete their data",
                 *       "code": "banned"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `forbidden`: the operator has locked the name. `banned`: the operator has banned the player. */
        NameLocked: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:forbidden",
                 *       "title": "Forbidden",
                 *       "status": 403,
                 *       "detail": "This name has been locked by whoever runs the site",
                 *       "code": "forbidden"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `player_not_found`: there is no such player. `not_found`: the server has no `--operator-key`. */
        PlayerNotFound: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:player_not_found",
                 *       "title": "Player not found",
                 *       "status": 404,
                 *       "detail": "There is no such player",
                 *       "code": "player_not_found"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Nothing has changed. */
        Unchanged: {
            headers: {
                ETag: components["headers"]["ContentTag"];
                "Cache-Control": components["headers"]["CacheControl"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content?: never;
        };
        /** @description The group. */
        GroupReply: {
            headers: {
                "Cache-Control": components["headers"]["NoStore"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Group"];
            };
        };
        /** @description `group_not_found`: there is no such group, the caller is not in it, or the invite code is wrong. */
        GroupNotFound: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:group_not_found",
                 *       "title": "Group not found",
                 *       "status": 404,
                 *       "detail": "There is no such group, or you are not in it",
                 *       "code": "group_not_found"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description - `forbidden`: only the group's owner may do this.
         *     - `banned`: the operator has banned this player.
         */
        NotOwner: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:forbidden",
                 *       "title": "Forbidden",
                 *       "status": 403,
                 *       "detail": "Only the group's owner may do this",
                 *       "code": "forbidden"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description - `group_full`: the group has 1,000 members.
         *     - `too_many_groups`: the player is in 50 groups.
         */
        GroupLimit: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:group_full",
                 *       "title": "Group full",
                 *       "status": 409,
                 *       "detail": "The group has as many members as it may",
                 *       "code": "group_full"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The race. */
        RaceReply: {
            headers: {
                "Cache-Control": components["headers"]["NoStore"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Race"];
            };
        };
        /** @description `race_not_found`: the race is unknown, was left unstarted for too long, or has nobody in it. */
        RaceNotFound: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `forbidden`: only the host may do this. Or `banned`. */
        NotInCharge: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `removed_from_race`; `forbidden`, for a rematch of a race that the caller was not in; or `banned`. */
        NotAdmitted: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `race_not_started`: the race is still waiting. */
        RaceNotStarted: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `race_started`, or `race_full` when 50 have joined, or 500 with those who were removed. */
        RaceClosed: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `race_empty`: the host is a spectator, and nobody has joined. */
        RaceEmpty: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `race_not_finished`; or `race_started` or `race_full`, if the next race has no place for the caller. */
        RematchRefused: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `idempotency_key_reused`: the key was already used with another body, or gave a token that has been ended. */
        KeyReused: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:idempotency_key_reused",
                 *       "title": "Idempotency key reused",
                 *       "status": 422,
                 *       "detail": "This Idempotency-Key was used with other options",
                 *       "code": "idempotency_key_reused"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `device_not_found`: the player has no such device, perhaps because it is signed out already. */
        DeviceNotFound: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:device_not_found",
                 *       "title": "Device not found",
                 *       "status": 404,
                 *       "detail": "You have no such device; it may be signed out already",
                 *       "code": "device_not_found"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `puzzle_not_found`: there is no such puzzle, it has expired, or its date is neither open nor in the archive. */
        PuzzleNotFound: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:puzzle_not_found",
                 *       "title": "Puzzle not found",
                 *       "status": 404,
                 *       "detail": "There is no such puzzle, or it cannot be played now",
                 *       "code": "puzzle_not_found"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game_not_found`: the game never existed, has expired or is another player's, or the id is malformed. */
        GameNotFound: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:game_not_found",
                 *       "title": "Game not found",
                 *       "status": 404,
                 *       "detail": "There is no such game; it may have expired",
                 *       "code": "game_not_found"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game_finished`: the game is over. Or `race_not_started`, during the countdown of its race. */
        GameFinished: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description The guess used no attempt.
         *     - `game_finished`: the game is already won or lost.
         *     - `race_not_started`: the game's race is still counting down.
         *     - `wrong_turn`: `turn` is not the game's next row. Read the game again.
         */
        GuessOutOfTurn: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:wrong_turn",
                 *       "title": "Wrong turn",
                 *       "status": 409,
                 *       "detail": "The game is at another turn; read it again",
                 *       "code": "wrong_turn",
                 *       "field": "turn"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description No hint was given or counted.
         *     - `game_finished`: the game is already won or lost.
         *     - `hints_not_allowed`: the game's challenge forbids hints.
         *     - `wrong_turn`: `turn` is not the game's next row. Read the game again.
         */
        HintRefused: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:hints_not_allowed",
                 *       "title": "Hints not allowed",
                 *       "status": 409,
                 *       "detail": "This game does not allow hints",
                 *       "code": "hints_not_allowed"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `game_not_finished`: the game is still in play. Or `race_not_finished`: its race is. */
        GameNotFinished: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `body_too_large`: the body is over 64 KiB. */
        BodyTooLarge: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:body_too_large",
                 *       "title": "Body too large",
                 *       "status": 413,
                 *       "detail": "The body is over 64 KiB",
                 *       "code": "body_too_large"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `invalid_secret`: the wrong length, or not letters. */
        InvalidSecret: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:invalid_secret",
                 *       "title": "Invalid secret",
                 *       "status": 422,
                 *       "detail": "The secret cannot be played: it must have 5 letters, not 6",
                 *       "code": "invalid_secret",
                 *       "field": "secret"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description No game was begun.
         *     - `invalid_secret`: the wrong length, not letters, or outside the word list although `dictionary` is true.
         *     - `invalid_guess`: `if_guess_valid` has the wrong length, or is not letters.
         *     - `not_valid_word`: `if_guess_valid` is not in the word list.
         *     - `idempotency_key_reused`: the key was already used with other options.
         */
        GameRefused: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:invalid_secret",
                 *       "title": "Invalid secret",
                 *       "status": 422,
                 *       "detail": "The secret cannot be played: it must have 5 letters, not 6",
                 *       "code": "invalid_secret",
                 *       "field": "secret"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description No challenge or race was made.
         *     - `invalid_secret`: the wrong length, not letters, or outside the word list although `dictionary` is true.
         *     - `idempotency_key_reused`: the key was already used with other options.
         */
        PuzzleRefused: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:invalid_secret",
                 *       "title": "Invalid secret",
                 *       "status": 422,
                 *       "detail": "The secret cannot be played: it must have 5 letters, not 6",
                 *       "code": "invalid_secret",
                 *       "field": "secret"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The list. */
        ListReply: {
            headers: {
                "Cache-Control": components["headers"]["NoStore"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "code": "list-7k3mq4xd2b",
                 *       "name": "Week 12",
                 *       "extends": "en",
                 *       "hints": false,
                 *       "word_count": 1,
                 *       "author_id": "92c47e5b-0d18-4a63-b7f2-5e8a1c30d946",
                 *       "created_at": "2026-12-25T08:00:00Z",
                 *       "updated_at": "2026-12-25T08:00:00Z",
                 *       "words": [
                 *         {
                 *           "word": "FRIEND",
                 *           "spelling": "friend",
                 *           "clue": "someone you like"
                 *         }
                 *       ],
                 *       "skipped": [
                 *         {
                 *           "entry": "ice cream",
                 *           "reason": "has_space",
                 *           "line": 2
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["List"];
            };
        };
        /** @description `list_not_found`: there is no such list, or this is only for its author. Under `/admin`, `not_found` if the server has no key. */
        ListNotFound: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:list_not_found",
                 *       "title": "List not found",
                 *       "status": 404,
                 *       "detail": "There is no such list, or this is only for its author",
                 *       "code": "list_not_found"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description - `forbidden`: the server was started with `--player-lists=false`.
         *     - `banned`: the player is banned.
         */
        ListsForbidden: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:forbidden",
                 *       "title": "Forbidden",
                 *       "status": 403,
                 *       "detail": "This site does not let players make lists",
                 *       "code": "forbidden"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too_many_lists`: the author has as many lists as they may. */
        TooManyLists: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:too_many_lists",
                 *       "title": "Too many lists",
                 *       "status": 409,
                 *       "detail": "You have as many lists as you may; delete one first",
                 *       "code": "too_many_lists"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description - `no_playable_words`: every entry was skipped.
         *     - `name_not_allowed`: the name is rude, or shows nothing.
         *     - `idempotency_key_reused`: the key came before with another body.
         */
        ListRefused: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:no_playable_words",
                 *       "title": "No playable words",
                 *       "status": 422,
                 *       "detail": "None of the words can be played",
                 *       "code": "no_playable_words",
                 *       "field": "words"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description - `name_not_allowed`: the name is rude, or shows nothing.
         *     - `idempotency_key_reused`: the request has a key that came before with another body.
         */
        NameRefused: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:name_not_allowed",
                 *       "title": "Name not allowed",
                 *       "status": 422,
                 *       "detail": "The name is rude or shows nothing; choose another",
                 *       "code": "name_not_allowed",
                 *       "field": "name"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `passkey_not_found`: the player has no such passkey, perhaps because it is deleted already. */
        PasskeyNotFound: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:passkey_not_found",
                 *       "title": "Passkey not found",
                 *       "status": 404,
                 *       "detail": "You have no such passkey; it may be removed already",
                 *       "code": "passkey_not_found"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `forbidden`: the request did not come from a page on the API's own origin. */
        NotOwnPage: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:forbidden",
                 *       "title": "Forbidden",
                 *       "status": 403,
                 *       "detail": "The cookie is only for a page on the API's own origin",
                 *       "code": "forbidden"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description - `invalid_pairing_code`: the code is mistyped, used or expired, or its device has been signed out.
         *     - `invalid_recovery_code`: the code is mistyped, replaced or ended.
         *     - `invalid_passkey`: the response is malformed, its challenge is used or expired, or the passkey is not known.
         *     - `invalid_id_token`: the token is forged or expired, is for another issuer or client, or is an access or logout token.
         *     - `idempotency_key_reused`: the key gave a token that has since been ended.
         */
        InvalidCredentials: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:invalid_pairing_code",
                 *       "title": "Invalid pairing code",
                 *       "status": 422,
                 *       "detail": "The code is mistyped, used or expired; get a new one on a device that is signed in",
                 *       "code": "invalid_pairing_code",
                 *       "field": "pairing_code"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description The guess used no attempt.
         *     - `invalid_guess`: the wrong length, or not letters.
         *     - `not_valid_word`: not in the word list.
         *     - `ignores_clue`: the game's difficulty forbids it; `detail` names the clue.
         *     - `idempotency_key_reused`: the key was already used for another word.
         */
        GuessRefused: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `rate_limited`: this caller, or its address, has sent too many requests or created too much. */
        RateLimited: {
            headers: {
                "Retry-After": components["headers"]["RetryAfter"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:rate_limited",
                 *       "title": "Rate limited",
                 *       "status": 429,
                 *       "detail": "Too many requests; try again after the seconds in Retry-After",
                 *       "code": "rate_limited"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `rate_limited`. A request that accepts `text/html` gets a page that loads again by itself. */
        PageRateLimited: {
            headers: {
                "Retry-After": components["headers"]["RetryAfter"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:rate_limited",
                 *       "title": "Rate limited",
                 *       "status": 429,
                 *       "detail": "Too many requests; try again after the seconds in Retry-After",
                 *       "code": "rate_limited"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
                /** @example <!DOCTYPE html><title>One moment</title> */
                "text/html": string;
            };
        };
        /** @description `internal_error`: a fault in the server. Its log has the cause, under the request id. */
        InternalError: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:internal_error",
                 *       "title": "Internal error",
                 *       "status": 500,
                 *       "detail": "The server's log has the cause, under this reply's X-Request-Id",
                 *       "code": "internal_error"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /**
         * @description `unavailable`: the store is down, the solver or a queue for slow reads is busy, no stream can be opened, or the
         *     identity provider is down. A write may or may not have been saved, so retry it with the same `Idempotency-Key`.
         */
        Unavailable: {
            headers: {
                "Retry-After": components["headers"]["RetryAfter"];
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "urn:fivesix:problem:unavailable",
                 *       "title": "Unavailable",
                 *       "status": 503,
                 *       "detail": "The store is not answering",
                 *       "code": "unavailable"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: {
        /**
         * @description The first date.
         * @example 2026-12-01
         */
        FromDate: string;
        /**
         * @description The last date.
         * @example 2026-12-31
         */
        ToDate: string;
        /**
         * @description The game's `id`.
         * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
         */
        GameId: string;
        /** @description The `ETag` of the copy you hold. The reply is 304 if nothing has changed since. */
        IfNoneMatch: string;
        /**
         * @description The group's `id`.
         * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
         */
        GroupId: string;
        /**
         * @description The race's `id`.
         * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
         */
        RaceId: string;
        /**
         * @description The puzzle's `id`.
         * @example 6d1f0c3a-8b27-4e95-a0d4-71c9e5b2f368
         */
        PuzzleId: string;
        /**
         * @description The player's `id`.
         * @example 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
         */
        PlayerId: string;
        /**
         * @description The device's `id`.
         * @example 3c1e9a70-64b2-5d8f-a1c7-0e5b92d4f683
         */
        DeviceId: string;
        /** @description 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables. */
        BoardCount: number;
        /**
         * @description The list's `code`, in any case.
         * @example list-7k3mq4xd2b
         */
        ListCode: string;
        /**
         * @description A code from `GET /languages`.
         * @example en
         */
        OfferedLanguage: string;
        /**
         * @description A word of 2 to 15 letters, in any case.
         * @example yeets
         */
        Word: string;
        /** @description The most items in a page. */
        PageLimit: number;
        /** @description The `next_cursor` of the page before. */
        PageCursor: string;
        /** @description A code from `GET /languages`. Defaults to its `default_language`. */
        LanguageCode: string;
        /** @description The IANA name of the zone that decides which date is today, such as `Europe/Madrid`. */
        TimeZone: string;
    };
    requestBodies: never;
    headers: {
        /** @description The game's path. */
        GameLocation: string;
        /** @description The game's version, a number that rises with every move and every hint that counts. */
        ETag: string;
        /** @description Changes whenever the reply does. Send it back as `If-None-Match`. */
        ContentTag: string;
        /** @description Always `private, no-cache`. */
        CacheControl: string;
        /** @description Always `no-store`. */
        NoStore: string;
        /** @description Names this request in the server's log. The server makes it, and ignores one that a client sends. */
        RequestId: string;
        /** @description Seconds to wait before trying again. */
        RetryAfter: number;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description Makes a retry safe: while the game exists, the same key and options return it as it now stands, with 201.
                 *     Each player's keys are their own. With no token, whoever has the key has the game, so make it random, like a
                 *     UUID; one of under 16 characters is then ignored. With `puzzle_id`, any key is ignored, as none is needed.
                 */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewGame"];
            };
        };
        responses: {
            /** @description The game of this puzzle that the player had already begun. */
            200: {
                headers: {
                    Location: components["headers"]["GameLocation"];
                    ETag: components["headers"]["ETag"];
                    "Cache-Control": components["headers"]["CacheControl"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description The new game. */
            201: {
                headers: {
                    Location: components["headers"]["GameLocation"];
                    ETag: components["headers"]["ETag"];
                    "Cache-Control": components["headers"]["CacheControl"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["PuzzleNotFound"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["GameRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the copy you hold, such as `"2"`. The reply is 304 if the game has not changed since. */
                "If-None-Match"?: string;
            };
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["GameReply"];
            /** @description The game has not changed. */
            304: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Cache-Control": components["headers"]["CacheControl"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["GameNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    makeGuess: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description Makes a retry safe. Use a new key, such as a UUID, for each guess. A request that repeats a key and its word
                 *     uses no attempt, and returns the game as it stood after that guess. This holds however late the retry comes,
                 *     and when several come at once. The key may be written with or without double quotes.
                 */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "guess": "candy"
                 *     }
                 */
                "application/json": components["schemas"]["Guess"];
            };
        };
        responses: {
            200: components["responses"]["GameReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["GameNotFound"];
            409: components["responses"]["GuessOutOfTurn"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["GuessRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    resignGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        /** @description No body, or an empty object. */
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The game, now `game_over`. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Cache-Control": components["headers"]["CacheControl"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["GameNotFound"];
            409: components["responses"]["GameFinished"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    takeHint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "vocabulary": "familiar"
                 *     }
                 */
                "application/json": components["schemas"]["HintRequest"];
            };
        };
        responses: {
            /** @description The hint. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "suggestion": "CRANE",
                     *       "remaining": 2,
                     *       "could_be_answer": true,
                     *       "secret_known": true
                     *     }
                     */
                    "application/json": components["schemas"]["Hint"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["GameNotFound"];
            409: components["responses"]["HintRefused"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    analyseGame: {
        parameters: {
            query?: {
                /** @description The words that `best_guess` is chosen from. Defaults to `any`. */
                vocabulary?: components["schemas"]["Vocabulary"];
            };
            header?: never;
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The solver's view of each turn. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "turns": [
                     *         {
                     *           "guess": "CANDY",
                     *           "remaining_before": 2000,
                     *           "remaining_after": 2,
                     *           "best_guess": "SLATE",
                     *           "skill": 71,
                     *           "luck": 98
                     *         },
                     *         {
                     *           "guess": "CRANE",
                     *           "remaining_before": 2,
                     *           "remaining_after": 1,
                     *           "best_guess": "CRANE",
                     *           "skill": 100,
                     *           "luck": 75
                     *         }
                     *       ],
                     *       "secret_known": true
                     *     }
                     */
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["GameNotFound"];
            409: components["responses"]["GameNotFinished"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    defineSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's `id`.
                 * @example 0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10
                 */
                id: components["parameters"]["GameId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The secret and its meanings. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "word": "CRANE",
                     *       "senses": [
                     *         {
                     *           "part_of_speech": "noun",
                     *           "text": "a machine that lifts and moves heavy things"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Definition"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["GameNotFound"];
            409: components["responses"]["GameNotFinished"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createPlayer: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description Makes a retry safe: for 24 hours, the same key and name return the same player and token. After that, or once
                 *     that token has ended, the key makes a new player. Make it random, like a UUID, and keep it as private as a
                 *     token. One of under 16 characters is ignored.
                 */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["NewPlayer"];
            };
        };
        responses: {
            /** @description The new player, with their token. */
            201: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerWithToken"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["NameRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["PlayerReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deletePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player is gone. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    renamePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["PlayerChange"];
            };
        };
        responses: {
            200: components["responses"]["PlayerReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NameLocked"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["NameRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    replaceToken: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description Makes a retry safe: the old token and the same key return the same new token, so that a lost reply does
                 *     not lose the player. Make it random, like a UUID, and keep it as private as a token.
                 */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player, with their new token. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerWithToken"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["KeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createPairingCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code. */
            201: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "7K3M-Q9XD",
                     *       "expires_at": "2026-12-25T08:10:00Z"
                     *     }
                     */
                    "application/json": components["schemas"]["PairingCode"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description Makes a retry safe: the same proof and the same key return the same token, even if the proof is now spent.
                 *     A token that has been ended stays ended, so use a new key for each sign-in. Make it random, like a UUID,
                 *     and keep it as private as a token.
                 */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "pairing_code": "7K3M-Q9XD"
                 *     }
                 */
                "application/json": components["schemas"]["Credentials"];
            };
        };
        responses: {
            /** @description The player, with this device's token. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerWithToken"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["InvalidCredentials"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    checkCredentials: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "pairing_code": "7K3M-Q9XD"
                 *     }
                 */
                "application/json": components["schemas"]["GuestCredentials"];
            };
        };
        responses: {
            200: components["responses"]["PlayerReply"];
            400: components["responses"]["InvalidRequest"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["InvalidCredentials"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    beginPasskeySignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description WebAuthn's `PublicKeyCredentialRequestOptionsJSON`. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "publicKey": {
                     *         "challenge": "3q2-7w",
                     *         "rpId": "example.com"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["PasskeyOptions"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listDevices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The devices, and all else that can sign in as you. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "devices": [
                     *         {
                     *           "id": "3c1e9a70-64b2-5d8f-a1c7-0e5b92d4f683",
                     *           "label": "Safari on iPhone",
                     *           "created_at": "2026-12-25T08:00:00Z",
                     *           "current": true
                     *         }
                     *       ],
                     *       "passkeys": [],
                     *       "recovery_code_created_at": null
                     *     }
                     */
                    "application/json": components["schemas"]["DeviceList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    signOutDevice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The device's `id`.
                 * @example 3c1e9a70-64b2-5d8f-a1c7-0e5b92d4f683
                 */
                id: components["parameters"]["DeviceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The device is signed out. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["DeviceNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createRecoveryCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key returns the same code. Make it random, like a UUID, and keep it private. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code, which is shown only here. */
            201: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "7K3M-Q9XD-2B8F-W4TN-H6CR"
                     *     }
                     */
                    "application/json": components["schemas"]["RecoveryCode"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteRecoveryCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You have no recovery code now. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    beginPasskey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description WebAuthn's `PublicKeyCredentialCreationOptionsJSON`. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "publicKey": {
                     *         "challenge": "3q2-7w",
                     *         "rp": {
                     *           "id": "example.com"
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["PasskeyOptions"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listPasskeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The passkeys. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "passkeys": [
                     *         {
                     *           "id": "5d2f8c41-7a09-5e63-9b1d-c84e06f3a752",
                     *           "label": "Safari on iPhone",
                     *           "created_at": "2026-12-25T08:05:00Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PasskeyList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    addPasskey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "passkey": {
                 *         "id": "q83v",
                 *         "rawId": "q83v",
                 *         "type": "public-key",
                 *         "response": {}
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["NewPasskey"];
            };
        };
        responses: {
            /** @description The passkey. */
            201: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5d2f8c41-7a09-5e63-9b1d-c84e06f3a752",
                     *       "label": "Safari on iPhone",
                     *       "created_at": "2026-12-25T08:05:00Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Passkey"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["InvalidCredentials"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deletePasskey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The passkey's `id`.
                 * @example 5d2f8c41-7a09-5e63-9b1d-c84e06f3a752
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The passkey works no more. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["PasskeyNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    setCookie: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A frame that has storage of its own uses `framed-player`. Either falls back on the other.
                 * @example player
                 */
                name: "player" | "framed-player";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cookie is set. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NotOwnPage"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    redeemCookie: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A frame that has storage of its own uses `framed-player`. Either falls back on the other.
                 * @example player
                 */
                name: "player" | "framed-player";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player, with the same token as before. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "92c47e5b-0d18-4a63-b7f2-5e8a1c30d946",
                     *       "name": "Ada",
                     *       "token": "5QX7K2M4ZB6RW3HT2NCV7YD4PA"
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerWithToken"];
                };
            };
            /** @description There is no cookie, or its token has ended. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            403: components["responses"]["NotOwnPage"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeCookie: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A frame that has storage of its own uses `framed-player`. Either falls back on the other.
                 * @example player
                 */
                name: "player" | "framed-player";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cookie is removed. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            403: components["responses"]["NotOwnPage"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listPuzzles: {
        parameters: {
            query?: {
                /** @description The most items in a page. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["PageCursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of challenges. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "puzzles": [],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["PuzzlePage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    exportPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All that is kept about the player. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "92c47e5b-0d18-4a63-b7f2-5e8a1c30d946",
                     *         "name": "Ada",
                     *         "expires_at": "2027-01-24T08:00:00Z"
                     *       },
                     *       "devices": [
                     *         {
                     *           "id": "3c1e9a70-64b2-5d8f-a1c7-0e5b92d4f683",
                     *           "label": "Safari on iPhone",
                     *           "created_at": "2026-12-25T08:00:00Z",
                     *           "current": true
                     *         }
                     *       ],
                     *       "passkeys": [],
                     *       "recovery_code_created_at": null,
                     *       "games": [],
                     *       "puzzles": [],
                     *       "groups": []
                     *     }
                     */
                    "application/json": components["schemas"]["Export"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listGames: {
        parameters: {
            query?: {
                /** @description The most items in a page. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["PageCursor"];
                /** @description Only games of this kind, which is one of `practice`, `daily`, `challenge` and `race`. */
                kind?: string;
                /** @description Only games with this status. */
                status?: components["schemas"]["Status"];
                /** @description Only games of so many boards, or `any`. It defaults to 1. */
                board_count?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "games": [],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["GamePage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getStatistics: {
        parameters: {
            query?: {
                /** @description A code from `GET /languages`. Defaults to its `default_language`. */
                language?: components["parameters"]["LanguageCode"];
                /** @description The IANA name of the zone that decides which date is today, such as `Europe/Madrid`. */
                time_zone?: components["parameters"]["TimeZone"];
                /** @description 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables. */
                board_count?: components["parameters"]["BoardCount"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The statistics in one language. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "daily": {
                     *         "played": 5,
                     *         "won": 4,
                     *         "distribution": [
                     *           0,
                     *           0,
                     *           1,
                     *           2,
                     *           1,
                     *           0
                     *         ],
                     *         "current_streak": 1,
                     *         "max_streak": 3
                     *       },
                     *       "practice": {
                     *         "played": 0,
                     *         "won": 0,
                     *         "distribution": [
                     *           0,
                     *           0,
                     *           0,
                     *           0,
                     *           0,
                     *           0
                     *         ],
                     *         "current_streak": 0,
                     *         "max_streak": 0
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerStatistics"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listStatistics: {
        parameters: {
            query?: {
                /** @description The IANA name of the zone that decides which date is today, such as `Europe/Madrid`. */
                time_zone?: components["parameters"]["TimeZone"];
                /** @description 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables. */
                board_count?: components["parameters"]["BoardCount"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The statistics in each language that the player has played. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "languages": [
                     *         {
                     *           "language": "en",
                     *           "daily": {
                     *             "played": 5,
                     *             "won": 4,
                     *             "distribution": [
                     *               0,
                     *               0,
                     *               1,
                     *               2,
                     *               1,
                     *               0
                     *             ],
                     *             "current_streak": 1,
                     *             "max_streak": 3
                     *           },
                     *           "practice": {
                     *             "played": 0,
                     *             "won": 0,
                     *             "distribution": [
                     *               0,
                     *               0,
                     *               0,
                     *               0,
                     *               0,
                     *               0
                     *             ],
                     *             "current_streak": 0,
                     *             "max_streak": 0
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["StatisticsList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createPuzzle: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description Makes a retry safe. For as long as the challenge is kept, the same player, key and options get the same
                 *     challenge, again with 201. This holds when several requests come at once.
                 */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewPuzzle"];
            };
        };
        responses: {
            /** @description The new challenge. */
            201: {
                headers: {
                    /** @description The puzzle's path. */
                    Location: string;
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["PuzzleRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getDaily: {
        parameters: {
            query?: {
                /** @description A code from `GET /languages`. Defaults to its `default_language`. */
                language?: components["parameters"]["LanguageCode"];
                /** @description Defaults to today in `time_zone`. */
                date?: string;
                /** @description The IANA name of the zone that decides which date is today, such as `Europe/Madrid`. */
                time_zone?: components["parameters"]["TimeZone"];
                /** @description 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables. */
                board_count?: components["parameters"]["BoardCount"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["PuzzleReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["PuzzleNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listDailies: {
        parameters: {
            query: {
                /** @description A code from `GET /languages`. Defaults to its `default_language`. */
                language?: components["parameters"]["LanguageCode"];
                /**
                 * @description The first date.
                 * @example 2026-12-01
                 */
                from: components["parameters"]["FromDate"];
                /**
                 * @description The last date.
                 * @example 2026-12-31
                 */
                to: components["parameters"]["ToDate"];
                /** @description 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables. */
                board_count?: components["parameters"]["BoardCount"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The dates. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "dailies": [
                     *         {
                     *           "date": "2026-12-23",
                     *           "number": 722,
                     *           "counts_for_streak": false,
                     *           "status": null,
                     *           "attempts": 0
                     *         },
                     *         {
                     *           "date": "2026-12-24",
                     *           "number": 723,
                     *           "counts_for_streak": true,
                     *           "status": "win",
                     *           "attempts": 3
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["DailyList"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getPuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The puzzle's `id`.
                 * @example 6d1f0c3a-8b27-4e95-a0d4-71c9e5b2f368
                 */
                id: components["parameters"]["PuzzleId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["PuzzleReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["PuzzleNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deletePuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The puzzle's `id`.
                 * @example 6d1f0c3a-8b27-4e95-a0d4-71c9e5b2f368
                 */
                id: components["parameters"]["PuzzleId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The challenge is gone. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["PuzzleNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getResults: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The puzzle's `id`.
                 * @example 6d1f0c3a-8b27-4e95-a0d4-71c9e5b2f368
                 */
                id: components["parameters"]["PuzzleId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The results so far. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "played": 2,
                     *       "won": 1,
                     *       "distribution": [
                     *         0,
                     *         1,
                     *         0,
                     *         0,
                     *         0,
                     *         0
                     *       ],
                     *       "ranking": [
                     *         {
                     *           "rank": 1,
                     *           "name": "Ada",
                     *           "attempts": 2,
                     *           "duration_ms": 41250,
                     *           "difficulty": "hard",
                     *           "hints_used": 0
                     *         }
                     *       ],
                     *       "me": {
                     *         "rank": null,
                     *         "status": "game_over",
                     *         "attempts": 6,
                     *         "duration_ms": 183020,
                     *         "hints_used": 1
                     *       },
                     *       "lost": [
                     *         {
                     *           "name": "Ben"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Results"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["PuzzleNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe. For as long as the player is in the group, the same key and body get it again, with 201. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "The Third Floor"
                 *     }
                 */
                "application/json": components["schemas"]["NewGroup"];
            };
        };
        responses: {
            /** @description The new group. */
            201: {
                headers: {
                    /** @description The group's path. */
                    Location: string;
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Group"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            409: components["responses"]["GroupLimit"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["NameRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    joinGroup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "invite_code": "K7QX2MDP4TVA6HZN"
                 *     }
                 */
                "application/json": components["schemas"]["Invitation"];
            };
        };
        responses: {
            200: components["responses"]["GroupReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["GroupNotFound"];
            409: components["responses"]["GroupLimit"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listMyGroups: {
        parameters: {
            query?: {
                /** @description If false, each group's `members` is empty. With them, 50 full groups take 4 MB. */
                members?: boolean;
            };
            header?: {
                /** @description The `ETag` of the copy you hold. The reply is 304 if nothing has changed since. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of the player's groups, in the order of their names. */
            200: {
                headers: {
                    ETag: components["headers"]["ContentTag"];
                    "Cache-Control": components["headers"]["CacheControl"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "groups": []
                     *     }
                     */
                    "application/json": components["schemas"]["GroupList"];
                };
            };
            304: components["responses"]["Unchanged"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the copy you hold. The reply is 304 if nothing has changed since. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The group. */
            200: {
                headers: {
                    ETag: components["headers"]["ContentTag"];
                    "Cache-Control": components["headers"]["CacheControl"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Group"];
                };
            };
            304: components["responses"]["Unchanged"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["GroupNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The group is gone. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NotOwner"];
            404: components["responses"]["GroupNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    renameGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "The Fourth Floor"
                 *     }
                 */
                "application/json": components["schemas"]["GroupChange"];
            };
        };
        responses: {
            200: components["responses"]["GroupReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NotOwner"];
            404: components["responses"]["GroupNotFound"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["NameRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    renewInviteCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["GroupReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NotOwner"];
            404: components["responses"]["GroupNotFound"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
                /**
                 * @description Your own id, or a member's.
                 * @example 0198c5b1-02d4-7a61-8c3e-95d7b0f4a218
                 */
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player is not in the group. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NotOwner"];
            404: components["responses"]["GroupNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getLeaderboard: {
        parameters: {
            query: {
                /**
                 * @description The first date.
                 * @example 2026-12-01
                 */
                from: components["parameters"]["FromDate"];
                /**
                 * @description The last date.
                 * @example 2026-12-31
                 */
                to: components["parameters"]["ToDate"];
                /** @description 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables. */
                board_count?: components["parameters"]["BoardCount"];
            };
            header?: {
                /** @description The `ETag` of the copy you hold. The reply is 304 if nothing has changed since. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A line for each member, the best first. */
            200: {
                headers: {
                    ETag: components["headers"]["ContentTag"];
                    "Cache-Control": components["headers"]["CacheControl"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "standings": [
                     *         {
                     *           "rank": 1,
                     *           "player_id": "0198c5b1-02d4-7a61-8c3e-95d7b0f4a218",
                     *           "name": "Ben",
                     *           "played": 7,
                     *           "won": 7,
                     *           "points": 23
                     *         },
                     *         {
                     *           "rank": 2,
                     *           "player_id": "0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70",
                     *           "name": "Ann",
                     *           "played": 6,
                     *           "won": 5,
                     *           "points": 16
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Leaderboard"];
                };
            };
            304: components["responses"]["Unchanged"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["GroupNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getGroupDay: {
        parameters: {
            query?: {
                /** @description 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables. */
                board_count?: components["parameters"]["BoardCount"];
            };
            header?: {
                /** @description The `ETag` of the copy you hold. The reply is 304 if nothing has changed since. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
                /**
                 * @description The daily's date.
                 * @example 2026-12-24
                 */
                date: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A board for each member, in the order in which they joined. */
            200: {
                headers: {
                    ETag: components["headers"]["ContentTag"];
                    "Cache-Control": components["headers"]["CacheControl"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "members": [
                     *         {
                     *           "player_id": "0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70",
                     *           "name": "Ann",
                     *           "status": null,
                     *           "hints_used": 0,
                     *           "points": 0,
                     *           "feedback": [],
                     *           "guesses": null,
                     *           "late": false
                     *         },
                     *         {
                     *           "player_id": "0198c5b1-02d4-7a61-8c3e-95d7b0f4a218",
                     *           "name": "Ben",
                     *           "status": "win",
                     *           "hints_used": 0,
                     *           "points": 5,
                     *           "feedback": [
                     *             "CPPAA",
                     *             "CCCCC"
                     *           ],
                     *           "guesses": null,
                     *           "late": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["GroupDay"];
                };
            };
            304: components["responses"]["Unchanged"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["GroupNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createRace: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe. For as long as the player is in the race, the same key and body get it again, with 201. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "time_limit_seconds": 120
                 *     }
                 */
                "application/json": components["schemas"]["NewRace"];
            };
        };
        responses: {
            /** @description The new race, with its host in it. */
            201: {
                headers: {
                    /** @description The race's path. */
                    Location: string;
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Race"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["PuzzleRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getRace: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the copy you hold. The reply is 304 if nothing has changed since. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The race. */
            200: {
                headers: {
                    ETag: components["headers"]["ContentTag"];
                    "Cache-Control": components["headers"]["CacheControl"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Race"];
                };
            };
            304: components["responses"]["Unchanged"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["RaceNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    watchRace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example event: race
                     *     data: {"game_id":null,"id":"8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6","status":"waiting", ...}
                     */
                    "text/event-stream": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["RaceNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    joinRace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["RaceReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NotAdmitted"];
            404: components["responses"]["RaceNotFound"];
            409: components["responses"]["RaceClosed"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    leaveRace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller is not in the race. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["RaceNotFound"];
            409: components["responses"]["RaceClosed"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    startRace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["RaceReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NotInCharge"];
            404: components["responses"]["RaceNotFound"];
            409: components["responses"]["RaceEmpty"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    endRace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["RaceReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NotInCharge"];
            404: components["responses"]["RaceNotFound"];
            409: components["responses"]["RaceNotStarted"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeRacer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
                /**
                 * @description A racer's id.
                 * @example 0198c5b1-02d4-7a61-8c3e-95d7b0f4a218
                 */
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player is not in the race. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NotInCharge"];
            404: components["responses"]["RaceNotFound"];
            409: components["responses"]["RaceClosed"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    rematchRace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The race's `id`.
                 * @example 8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6
                 */
                id: components["parameters"]["RaceId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Rematch"];
            };
        };
        responses: {
            200: components["responses"]["RaceReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["NotAdmitted"];
            404: components["responses"]["RaceNotFound"];
            409: components["responses"]["RematchRefused"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["InvalidSecret"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createList: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key and body return the same list. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Week 12",
                 *       "extends": "en",
                 *       "text": "cat, dog, friend, necessary"
                 *     }
                 */
                "application/json": components["schemas"]["NewList"];
            };
        };
        responses: {
            201: components["responses"]["ListReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["ListsForbidden"];
            409: components["responses"]["TooManyLists"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["ListRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    previewList: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Week 12",
                 *       "extends": "en",
                 *       "text": "cat, dog, friend, necessary"
                 *     }
                 */
                "application/json": components["schemas"]["NewList"];
            };
        };
        responses: {
            /** @description The words, of which there may be none. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "words": [
                     *         {
                     *           "word": "FRIEND",
                     *           "spelling": "friend",
                     *           "clue": "someone you like"
                     *         }
                     *       ],
                     *       "skipped": [
                     *         {
                     *           "entry": "ice cream",
                     *           "reason": "has_space",
                     *           "line": 2
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ListPreview"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listMyLists: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, oldest first. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "lists": [
                     *         {
                     *           "code": "list-7k3mq4xd2b",
                     *           "name": "Week 12",
                     *           "extends": "en",
                     *           "hints": false,
                     *           "word_count": 1,
                     *           "author_id": null,
                     *           "created_at": "2026-12-25T08:00:00Z",
                     *           "updated_at": "2026-12-25T08:00:00Z"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getList: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ListReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["ListNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    replaceList: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Week 12",
                 *       "extends": "en",
                 *       "text": "cat, dog, friend, necessary"
                 *     }
                 */
                "application/json": components["schemas"]["NewList"];
            };
        };
        responses: {
            200: components["responses"]["ListReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["ListsForbidden"];
            404: components["responses"]["ListNotFound"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["ListRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteList: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The list is gone. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["ListNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getListReport: {
        parameters: {
            query?: {
                /** @description The first date on which a game began. Give both this and `to`, at most 400 days in all, or neither. */
                from?: string;
                /** @description The last such date. */
                to?: string;
                /** @description The IANA name of the zone that decides which date is today, such as `Europe/Madrid`. */
                time_zone?: components["parameters"]["TimeZone"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["PageCursor"];
            };
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of up to 2,000 games, newest first. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "plays": [
                     *         {
                     *           "player_id": "92c47e5b-0d18-4a63-b7f2-5e8a1c30d946",
                     *           "name": "Ada",
                     *           "word": "FRIEND",
                     *           "status": "win",
                     *           "guesses": [
                     *             "FRIEND"
                     *           ],
                     *           "refused": [
                     *             "FREIND"
                     *           ],
                     *           "hints_used": 0,
                     *           "created_at": "2026-12-25T08:00:00Z"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListReport"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["ListNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getListProgress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Counts of the list's present words. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "word_count": 10,
                     *       "played": 3,
                     *       "won": 2
                     *     }
                     */
                    "application/json": components["schemas"]["ListProgress"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            404: components["responses"]["ListNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    reportWord: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "language": "en",
                 *       "word": "yeets",
                 *       "reason": "missing"
                 *     }
                 */
                "application/json": components["schemas"]["WordReport"];
            };
        };
        responses: {
            /** @description The report is counted. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Banned"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    simulateGame: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "secret": "crane",
                 *       "guesses": [
                 *         "candy",
                 *         "oops",
                 *         "crane"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["SimulationRequest"];
            };
        };
        responses: {
            /** @description How the game went. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "history": [
                     *         {
                     *           "guess": "CANDY",
                     *           "feedback": "CPPAA"
                     *         },
                     *         {
                     *           "guess": "CRANE",
                     *           "feedback": "CCCCC"
                     *         }
                     *       ],
                     *       "status": "win",
                     *       "secret": null
                     *     }
                     */
                    "application/json": components["schemas"]["Simulation"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["InvalidSecret"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    listLanguages: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The languages, sizes and keyboards on offer. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "languages": [
                     *         {
                     *           "code": "es",
                     *           "name": "Español",
                     *           "direction": "ltr",
                     *           "word_lengths": [
                     *             5
                     *           ],
                     *           "daily_lengths": [
                     *             5
                     *           ],
                     *           "keyboard_rows": [
                     *             "QWERTYUIOP",
                     *             "ASDFGHJKLÑ",
                     *             "ZXCVBNM"
                     *           ],
                     *           "keys": [
                     *             [
                     *               "Q",
                     *               "W",
                     *               "E",
                     *               "R",
                     *               "T",
                     *               "Y",
                     *               "U",
                     *               "I",
                     *               "O",
                     *               "P"
                     *             ],
                     *             [
                     *               "A",
                     *               "S",
                     *               "D",
                     *               "F",
                     *               "G",
                     *               "H",
                     *               "J",
                     *               "K",
                     *               "L",
                     *               "Ñ"
                     *             ],
                     *             [
                     *               "Z",
                     *               "X",
                     *               "C",
                     *               "V",
                     *               "B",
                     *               "N",
                     *               "M"
                     *             ]
                     *           ],
                     *           "folds": {
                     *             "a": "A",
                     *             "á": "A",
                     *             "Á": "A",
                     *             "ñ": "Ñ"
                     *           },
                     *           "expansions": {},
                     *           "extends": null,
                     *           "built_in": true,
                     *           "stored": false,
                     *           "author_sees_plays": false
                     *         }
                     *       ],
                     *       "default_language": "es",
                     *       "max_attempts": [
                     *         6
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Languages"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getLanguage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its entry, which holds no word. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "list-7k3mq4xd2b",
                     *       "name": "Week 12",
                     *       "direction": "ltr",
                     *       "word_lengths": [
                     *         3,
                     *         6,
                     *         9
                     *       ],
                     *       "daily_lengths": [
                     *         3,
                     *         6,
                     *         9
                     *       ],
                     *       "keyboard_rows": [
                     *         "QWERTYUIOP",
                     *         "ASDFGHJKL",
                     *         "ZXCVBNM"
                     *       ],
                     *       "keys": [
                     *         [
                     *           "Q",
                     *           "W",
                     *           "E",
                     *           "R",
                     *           "T",
                     *           "Y",
                     *           "U",
                     *           "I",
                     *           "O",
                     *           "P"
                     *         ],
                     *         [
                     *           "A",
                     *           "S",
                     *           "D",
                     *           "F",
                     *           "G",
                     *           "H",
                     *           "J",
                     *           "K",
                     *           "L"
                     *         ],
                     *         [
                     *           "Z",
                     *           "X",
                     *           "C",
                     *           "V",
                     *           "B",
                     *           "N",
                     *           "M"
                     *         ]
                     *       ],
                     *       "folds": {
                     *         "a": "A"
                     *       },
                     *       "expansions": {},
                     *       "extends": "en",
                     *       "built_in": false,
                     *       "stored": true,
                     *       "author_sees_plays": true
                     *     }
                     */
                    "application/json": components["schemas"]["Language"];
                };
            };
            404: components["responses"]["ListNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getSite: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The operator's settings. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "The Daily Five",
                     *       "url": "https://example.com/puzzle",
                     *       "first_daily": "2026-09-01",
                     *       "player_lists": true
                     *     }
                     */
                    "application/json": components["schemas"]["Site"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    listSchedule: {
        parameters: {
            query: {
                /** @description A code from `GET /languages`. Defaults to its `default_language`. */
                language?: components["parameters"]["LanguageCode"];
                /**
                 * @description The first date.
                 * @example 2026-12-01
                 */
                from: components["parameters"]["FromDate"];
                /**
                 * @description The last date.
                 * @example 2026-12-31
                 */
                to: components["parameters"]["ToDate"];
                /** @description 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables. */
                board_count?: components["parameters"]["BoardCount"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The dates. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "dailies": [
                     *         {
                     *           "date": "2026-12-24",
                     *           "number": 723,
                     *           "opens_at": "2026-12-23T10:00:00Z",
                     *           "secret": "CRANE",
                     *           "scheduled": false,
                     *           "begun": 130,
                     *           "played": 120,
                     *           "won": 111,
                     *           "clue": null,
                     *           "note": null,
                     *           "link": null,
                     *           "hints": true,
                     *           "void": false,
                     *           "replaced": []
                     *         },
                     *         {
                     *           "date": "2026-12-25",
                     *           "number": 724,
                     *           "opens_at": "2026-12-24T10:00:00Z",
                     *           "secret": "HOLLY",
                     *           "scheduled": true,
                     *           "begun": 0,
                     *           "played": 0,
                     *           "won": 0,
                     *           "clue": null,
                     *           "note": null,
                     *           "link": null,
                     *           "hints": true,
                     *           "void": false,
                     *           "replaced": []
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Schedule"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    scheduleDaily: {
        parameters: {
            query?: {
                /** @description 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables. */
                board_count?: components["parameters"]["BoardCount"];
            };
            header?: never;
            path: {
                /**
                 * @description A code from `GET /languages`.
                 * @example en
                 */
                language: components["parameters"]["OfferedLanguage"];
                /**
                 * @description A date that is in the archive, open, or up to 3,660 days ahead.
                 * @example 2027-12-25
                 */
                date: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "secret": "holly"
                 *     }
                 */
                "application/json": components["schemas"]["ScheduleRequest"];
            };
        };
        responses: {
            /** @description That day's entry. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "date": "2027-12-25",
                     *       "number": 1089,
                     *       "opens_at": "2027-12-24T10:00:00Z",
                     *       "secret": "HOLLY",
                     *       "scheduled": true,
                     *       "begun": 0,
                     *       "played": 0,
                     *       "won": 0,
                     *       "clue": null,
                     *       "note": null,
                     *       "link": null,
                     *       "hints": true,
                     *       "void": false,
                     *       "replaced": []
                     *     }
                     */
                    "application/json": components["schemas"]["ScheduleEntry"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            409: components["responses"]["PuzzleInPlay"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["InvalidSecret"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    unscheduleDaily: {
        parameters: {
            query?: {
                /** @description Changes the word even if someone has begun the day. Their games keep theirs. It may also be sent in a body. */
                replace?: boolean;
                /** @description 1 (the default), 2, 4 or 8. Each number of boards has its own dailies, streaks and tables. */
                board_count?: components["parameters"]["BoardCount"];
            };
            header?: never;
            path: {
                /**
                 * @description A code from `GET /languages`.
                 * @example en
                 */
                language: components["parameters"]["OfferedLanguage"];
                /**
                 * @description A date that is in the archive, open, or up to 3,660 days ahead.
                 * @example 2027-12-25
                 */
                date: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The day has no word of the operator's. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            409: components["responses"]["PuzzleInPlay"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    voidDaily: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A code from `GET /languages`.
                 * @example en
                 */
                language: components["parameters"]["OfferedLanguage"];
                /**
                 * @description A date from the first daily to 3,660 days ahead.
                 * @example 2027-12-25
                 */
                date: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The day is void. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    unvoidDaily: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A code from `GET /languages`.
                 * @example en
                 */
                language: components["parameters"]["OfferedLanguage"];
                /**
                 * @description A date from the first daily to 3,660 days ahead.
                 * @example 2027-12-25
                 */
                date: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The day counts. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    readSheet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "Date\tWord\n25/12/2027\tholly"
                 *     }
                 */
                "application/json": components["schemas"]["SheetRequest"];
            };
        };
        responses: {
            /** @description Its rows. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "rows": [
                     *         {
                     *           "word": "holly",
                     *           "position": 0,
                     *           "date": "2027-12-25",
                     *           "written_date": "25/12/2027",
                     *           "clue": null,
                     *           "note": null,
                     *           "link": null
                     *         }
                     *       ],
                     *       "skipped": []
                     *     }
                     */
                    "application/json": components["schemas"]["Sheet"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getAudience: {
        parameters: {
            query: {
                /** @description A code from `GET /languages`. Defaults to its `default_language`. */
                language?: components["parameters"]["LanguageCode"];
                /**
                 * @description The first date.
                 * @example 2026-12-01
                 */
                from: components["parameters"]["FromDate"];
                /**
                 * @description The last date.
                 * @example 2026-12-31
                 */
                to: components["parameters"]["ToDate"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every date of the span. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "days": [
                     *         {
                     *           "date": "2026-12-25",
                     *           "players": 120,
                     *           "new": 20,
                     *           "returning": 100
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Audience"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listCorrections: {
        parameters: {
            query?: {
                /** @description A code from `GET /languages`. Defaults to its `default_language`. */
                language?: components["parameters"]["LanguageCode"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In alphabetical order. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "words": [
                     *         {
                     *           "word": "YEETS",
                     *           "status": "guess"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Corrections"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    correctWord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A code from `GET /languages`.
                 * @example en
                 */
                language: components["parameters"]["OfferedLanguage"];
                /**
                 * @description A word of 2 to 15 letters, in any case.
                 * @example yeets
                 */
                word: components["parameters"]["Word"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "status": "guess"
                 *     }
                 */
                "application/json": components["schemas"]["Correction"];
            };
        };
        responses: {
            /** @description The word as it now stands. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "word": "YEETS",
                     *       "status": "guess"
                     *     }
                     */
                    "application/json": components["schemas"]["WordStatus"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    listWordReports: {
        parameters: {
            query?: {
                /** @description A code from `GET /languages`. Defaults to its `default_language`. */
                language?: components["parameters"]["LanguageCode"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Commonest first. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "words": [
                     *         {
                     *           "word": "YEETS",
                     *           "status": null,
                     *           "reports": 2,
                     *           "refusals": 31,
                     *           "missing": 2,
                     *           "unfit": 0,
                     *           "wrong_meaning": 0
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ReportedWords"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    dismissWord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A code from `GET /languages`.
                 * @example en
                 */
                language: components["parameters"]["OfferedLanguage"];
                /**
                 * @description A word of 2 to 15 letters, in any case.
                 * @example yeets
                 */
                word: components["parameters"]["Word"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is dismissed. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    findLists: {
        parameters: {
            query?: {
                /** @description Whose lists to search. The default is the operator's. */
                by?: "operator" | "players";
                /** @description Any part of a name, however it is spaced or styled, or a whole code. */
                name?: string;
                /** @description The most items in a page. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["PageCursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page, in the order of their codes. It may be short or empty before the last. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "lists": [
                     *         {
                     *           "code": "list-7k3mq4xd2b",
                     *           "name": "Week 12",
                     *           "extends": "en",
                     *           "hints": false,
                     *           "word_count": 1,
                     *           "author_id": null,
                     *           "created_at": "2026-12-25T08:00:00Z",
                     *           "updated_at": "2026-12-25T08:00:00Z"
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    previewOperatorList: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Week 12",
                 *       "extends": "en",
                 *       "text": "cat, dog, friend, necessary"
                 *     }
                 */
                "application/json": components["schemas"]["OperatorList"];
            };
        };
        responses: {
            /** @description The words, of which there may be none. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "words": [
                     *         {
                     *           "word": "FRIEND",
                     *           "spelling": "friend",
                     *           "clue": "someone you like"
                     *         }
                     *       ],
                     *       "skipped": [
                     *         {
                     *           "entry": "ice cream",
                     *           "reason": "has_space",
                     *           "line": 2
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ListPreview"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getAnyList: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ListReply"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["ListNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    putList: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Week 12",
                 *       "extends": "en",
                 *       "text": "cat, dog, friend, necessary"
                 *     }
                 */
                "application/json": components["schemas"]["OperatorList"];
            };
        };
        responses: {
            200: components["responses"]["ListReply"];
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["ListNotFound"];
            409: components["responses"]["TooManyLists"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["ListRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeList: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The list's `code`, in any case.
                 * @example list-7k3mq4xd2b
                 */
                code: components["parameters"]["ListCode"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The list is gone. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["ListNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    checkWords: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "words": [
                 *         "holly",
                 *         "mnago"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["WordChecksRequest"];
            };
        };
        responses: {
            /** @description A check for each word, in order. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "words": [
                     *         {
                     *           "secret": "HOLLY",
                     *           "fault": null,
                     *           "secret_from": "answers",
                     *           "blocked": false,
                     *           "dates": [
                     *             "2026-12-25"
                     *           ]
                     *         },
                     *         {
                     *           "secret": "MNAGO",
                     *           "fault": null,
                     *           "secret_from": "anything",
                     *           "blocked": false,
                     *           "dates": []
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["WordChecks"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    findPlayers: {
        parameters: {
            query?: {
                /** @description Any part of the name, in any case. No character is a wildcard. */
                name?: string;
                /** @description The whole external id, compared exactly. */
                external_id?: string;
                /** @description The most items in a page. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["PageCursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of players. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "players": [
                     *         {
                     *           "id": "92c47e5b-0d18-4a63-b7f2-5e8a1c30d946",
                     *           "name": "Ada",
                     *           "external_id": "U024BE7LH",
                     *           "banned": false,
                     *           "name_locked": false
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    inspectPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's `id`.
                 * @example 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
                 */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "92c47e5b-0d18-4a63-b7f2-5e8a1c30d946",
                     *       "name": "Ada",
                     *       "external_id": null,
                     *       "banned": false,
                     *       "name_locked": false
                     *     }
                     */
                    "application/json": components["schemas"]["ModeratedPlayer"];
                };
            };
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["PlayerNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    removePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's `id`.
                 * @example 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
                 */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player is gone. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["PlayerNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    moderatePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's `id`.
                 * @example 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
                 */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada",
                 *       "name_locked": true
                 *     }
                 */
                "application/json": components["schemas"]["Moderation"];
            };
        };
        responses: {
            /** @description The player, as they now are. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "92c47e5b-0d18-4a63-b7f2-5e8a1c30d946",
                     *       "name": "Ada",
                     *       "external_id": null,
                     *       "banned": false,
                     *       "name_locked": true
                     *     }
                     */
                    "application/json": components["schemas"]["ModeratedPlayer"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["PlayerNotFound"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["NameRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    exportAnyPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's `id`.
                 * @example 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
                 */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All that is kept about the player. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "92c47e5b-0d18-4a63-b7f2-5e8a1c30d946",
                     *         "name": "Ada",
                     *         "expires_at": "2027-01-24T08:00:00Z"
                     *       },
                     *       "devices": [],
                     *       "games": [],
                     *       "puzzles": [],
                     *       "groups": []
                     *     }
                     */
                    "application/json": components["schemas"]["Export"];
                };
            };
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["PlayerNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    createAnyRecoveryCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: the same key returns the same code. Make it random, like a UUID, and keep it private. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The player's `id`.
                 * @example 92c47e5b-0d18-4a63-b7f2-5e8a1c30d946
                 */
                id: components["parameters"]["PlayerId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code, which is shown only here. */
            201: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "7K3M-Q9XD-2B8F-W4TN-H6CR"
                     *     }
                     */
                    "application/json": components["schemas"]["RecoveryCode"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["PlayerNotFound"];
            413: components["responses"]["BodyTooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    findGroups: {
        parameters: {
            query?: {
                /** @description Any part of the name, in any case. No character is a wildcard. */
                name?: string;
                /** @description The most items in a page. */
                limit?: components["parameters"]["PageLimit"];
                /** @description The `next_cursor` of the page before. */
                cursor?: components["parameters"]["PageCursor"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of groups. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "groups": [
                     *         {
                     *           "id": "5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093",
                     *           "name": "Class 4",
                     *           "language": "en",
                     *           "owner_id": "0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70",
                     *           "owner_name": "Ann",
                     *           "member_count": 1
                     *         }
                     *       ],
                     *       "next_cursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["GroupPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NoOperator"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    inspectGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The group, with its `members`. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093",
                     *       "name": "Class 4",
                     *       "language": "en",
                     *       "owner_id": "0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70",
                     *       "owner_name": "Ann",
                     *       "member_count": 1,
                     *       "members": [
                     *         {
                     *           "player_id": "0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70",
                     *           "name": "Ann",
                     *           "spectator": false,
                     *           "banned": false,
                     *           "can_own": true
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ModeratedGroup"];
                };
            };
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["GroupNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The group is gone. */
            204: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["GroupNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    moderateGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The group's `id`.
                 * @example 5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093
                 */
                id: components["parameters"]["GroupId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Class 4"
                 *     }
                 */
                "application/json": components["schemas"]["GroupModeration"];
            };
        };
        responses: {
            /** @description The group, as it now is. */
            200: {
                headers: {
                    "Cache-Control": components["headers"]["NoStore"];
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5b0e7c1d-3f42-4a86-b9d1-27c6e8a4f093",
                     *       "name": "Class 4",
                     *       "language": "en",
                     *       "owner_id": "0198c5a4-7e10-7b3c-9d52-4f8a1e6b2c70",
                     *       "owner_name": "Ann",
                     *       "member_count": 1
                     *     }
                     */
                    "application/json": components["schemas"]["ModeratedGroup"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["GroupNotFound"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["NameRefused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    checkHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Healthy"];
            500: components["responses"]["InternalError"];
        };
    };
    checkReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Healthy"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Unavailable"];
        };
    };
    getSpec: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The OpenAPI document. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "openapi": "3.0.3",
                     *       "info": {
                     *         "title": "The game",
                     *         "version": "1.0.0"
                     *       },
                     *       "paths": {}
                     *     }
                     */
                    "application/yaml": Record<string, never>;
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getSpecAsJson: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The OpenAPI document. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "openapi": "3.0.3",
                     *       "info": {
                     *         "title": "The game",
                     *         "version": "1.0.0"
                     *       },
                     *       "paths": {}
                     *     }
                     */
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getDocs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An interactive page that works offline. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /** @example <!DOCTYPE html><title>The game</title> */
                    "text/html": string;
                };
            };
            429: components["responses"]["PageRateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
    getPage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game's page or, from a server built without it, a page that says how to get it. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /** @example <!DOCTYPE html><title>The game</title> */
                    "text/html": string;
                };
            };
            429: components["responses"]["PageRateLimited"];
            500: components["responses"]["InternalError"];
        };
    };
}
