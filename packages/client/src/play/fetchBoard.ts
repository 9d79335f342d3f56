// Fetches the game or puzzle for a `Source`.

import type { Client } from "../client.ts";
import { localDate, timeZone } from "../dates.ts";
import { ignoring, isFivesixError } from "../errors.ts";
import type { CallOptions } from "../transport.ts";
import type { Catalog, Game, Puzzle } from "../types.ts";
import { findLanguage } from "./alphabet.ts";
import { contentsOf, isLoaded, unbegunBoard, type LoadedBoard, type MissingBoard } from "./board.ts";
import { rulesFor, type Effect } from "./state.ts";

/** Each client reads the catalog once, for all its boards. */
const freshCatalogs = new WeakMap<Client, Catalog>();

const boardOfGame = (game: Game): LoadedBoard => ({ kind: "game", game });
const missing = (what: MissingBoard["what"]): MissingBoard => ({ kind: "missing", what });

/** A date or a time zone that is refused has no daily. A list that is too short for the boards is an error to show. */
function ignoreBadDay(error: unknown): undefined {
  if (!isFivesixError(error, "puzzle_not_found", "invalid_request") || error.field === "board_count") throw error;
}

export async function fetchBoard(client: Client, load: Effect & { type: "load" }, call: CallOptions, onCatalog: (catalog: Catalog) => void) {
  const { source } = load;
  const { boards } = client.internal;
  // This keeps `onCatalog` out of the step that began the load.
  await client.ready();
  const anonymous = { ...call, token: null };

  function keep(catalog: Catalog) {
    boards.catalog.write({ offer: catalog });
    freshCatalogs.set(client, catalog);
    onCatalog(catalog);
    return catalog;
  }

  /** A player's list joins the catalog when a board needs it. */
  async function including(code: string | undefined, catalog: Catalog) {
    const list = code && !findLanguage(code, catalog) && (await ignoring(client.getLanguage({ code }, anonymous), "list_not_found"));
    return list ? keep({ ...catalog, languages: [...catalog.languages, list] }) : catalog;
  }

  async function fetchWith(offered: Catalog) {
    const catalog = await including((source as { language?: string }).language ?? rulesFor(load.rules, null).language, keep(offered));
    const board = await fetchSource(catalog);
    if (isLoaded(board)) await including(contentsOf(board).language, catalog);
    return board;
  }

  async function fetchSource(catalog: Catalog): Promise<LoadedBoard | MissingBoard> {
    const rules = rulesFor(load.rules, catalog);
    const boardOfPuzzle = (puzzle: Puzzle) => (puzzle.game ? boardOfGame(puzzle.game) : unbegunBoard(puzzle, rules.difficulty));
    switch (source.kind) {
      case "game":
        return source.id ? boardOfGame(await client.getGame({ id: source.id }, call)) : missing("game");
      case "new":
        if (rules.language && !findLanguage(rules.language, catalog)) return missing("list");
        return boardOfGame(await client.createGame({ ...rules, word_length: rules.any_length ? undefined : rules.word_length }, { ...call, idempotencyKey: source.key }));
      case "puzzle": {
        const puzzle = await ignoring(client.getPuzzle({ id: source.id }, call), "puzzle_not_found");
        if (puzzle) return boardOfPuzzle(puzzle);
        // The challenge was deleted, but the player's game of it may remain. Beginning it returns that game, or fails.
        return client.player.get().token ? boardOfGame(await client.createGame({ puzzle_id: source.id }, call)) : missing("game");
      }
      case "daily": {
        const language = findLanguage(source.language ?? rules.language ?? catalog.default_language, catalog)?.code;
        if (!language) return missing("list");
        const read = (day: object) => client.getDaily({ language, board_count: source.board_count ?? rules.board_count, ...day }, call).catch(ignoreBadDay);
        // Today goes by the server's clock, unless that does not know the time zone or has not reached midnight yet.
        const byZone = source.date ? undefined : await read({ time_zone: timeZone() });
        const puzzle = (byZone?.date ?? "") >= localDate() ? byZone : ((await read({ date: source.date ?? localDate() })) ?? byZone);
        return puzzle ? boardOfPuzzle(puzzle) : missing("date");
      }
    }
  }

  // An invalid request may mean a stale catalog: the server may have restarted with fewer languages or sizes.
  const known = freshCatalogs.get(client);
  return (known && (await ignoring(fetchWith(known), "invalid_request"))) || fetchWith(await client.listLanguages({}, anonymous));
}
