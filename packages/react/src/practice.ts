// Which practice game to resume. The choice is made from what is saved, so that it needs no connection.

import { hasUnsent, newIdempotencyKey, rulesFor, shapeOf, sourceOfSaved } from "@fivesix/client";
import type { Client, Game, Play, PlayState, Rules, RulesInput, Source } from "@fivesix/client";

export const newGame = (): Source => ({ kind: "new", key: newIdempotencyKey() });

/** Calls back once the board that was just opened has loaded or failed to, unless another is opened first. */
export function whenLoaded(play: Play, callback: (state: PlayState) => void) {
  const { opened } = play.getState();
  const stop = play.subscribe(() => {
    const state = play.getState();
    if (state.opened === opened && state.phase === "load") return;
    stop();
    if (state.opened === opened) callback(state);
  });
}

/** Finds a saved board by its game's id, or by the key that it was opened with as a new game. */
export const savedGame = ({ internal: { boards } }: Client, id: string) => boards.findSource({ kind: "game", id }) ?? boards.findSource({ kind: "new", key: id });

/** Each language has a game to resume for each number of boards. */
const slotOf = (language = "", boardCount = 1) => language.toLowerCase() + (boardCount > 1 ? ` ×${boardCount}` : "");

/**
 * Keeps note of each language's last practice game, whenever one is begun or played in. Merely loading a game does not count, since
 * another tab may have begun a later one. Returns a function that stops it.
 */
export function trackPractice(client: Client, play: Play, isOwn = () => true) {
  let before = play.getState();
  return play.subscribe(() => {
    const state = play.getState();
    const { board, opened } = state;
    const game = board.kind === "game" ? board.game : undefined;
    const earlier = before.opened === opened && before.board.kind === "game" ? before.board.game : undefined;
    const isBegun = opened?.source.kind === "new" && !earlier;
    const isPlayedIn = game?.kind === "practice" && earlier && game.history.length > earlier.history.length;
    before = state;
    const id = game?.id ?? (opened?.source.kind === "new" && board.kind === "blank" ? opened.source.key : undefined);
    if (!id || !(isBegun || isPlayedIn) || !isOwn()) return;
    const { lastPractice } = client.internal.boards;
    const { language, board_count } = shapeOf(state);
    lastPractice.write({ id, byLanguage: { ...lastPractice.read().byLanguage, [slotOf(language, board_count)]: id } });
  });
}

/** Opens the last practice game if it is unfinished and suits the rules, and otherwise a new one. */
export function openPractice(client: Client, play: Play, asked: RulesInput) {
  const { boards } = client.internal;
  const savedCatalog = () => boards.catalog.read().offer ?? null;
  const slotFor = ({ language = savedCatalog()?.default_language, board_count }: Rules) => slotOf(language, board_count);
  const wantedSlot = () => slotFor(rulesFor(asked, savedCatalog()));
  const open = (source: Source) => play.dispatch({ type: "open", source, rules: asked });

  /** A game of the chosen language and number of boards that has been played in is resumed under any rules. */
  function isWorthResuming(game: Game) {
    const rules = rulesFor(asked, savedCatalog());
    const follows = (name: keyof typeof rules & keyof Game) => (rules[name] ?? game[name]) === game[name];
    const followsAll = follows("difficulty") && follows("dictionary") && follows("max_attempts") && (rules.any_length || follows("word_length"));
    const input = savedGame(client, game.id)?.input;
    const isPlayedIn = game.history.length > 0 || game.hints_used > 0 || (input && hasUnsent(input));
    return game.status === "incomplete" && slotOf(game.language, game.board_count) === wantedSlot() && (isPlayedIn || followsAll);
  }

  const last = boards.lastPractice.read();
  const id = last.byLanguage?.[wantedSlot()] ?? last.id;
  const saved = id ? savedGame(client, id) : undefined;
  if (saved?.awaited) return open(slotFor(saved.awaited.rules) === wantedSlot() ? saved.awaited.source : newGame());
  if (!id || (saved?.board.kind === "game" && !isWorthResuming(saved.board.game))) return open(newGame());

  open((saved && sourceOfSaved(saved)) ?? { kind: "game", id });
  whenLoaded(play, ({ board, notPlayed }) => {
    // A game that has ended under a waiting word stays, so that the player sees why it was not played.
    const isOver = board.kind === "game" && !isWorthResuming(board.game) && notPlayed.length === 0;
    if (isOver || (board.kind === "missing" && board.what === "game")) open(newGame());
  });
}
