// What the page opens when its address names no game.

import { contentsOf, hasUnsent, isInPlay, isLoaded, sourceOfSaved, type Play, type PlayState, type RulesInput, type SavedBoard, type Source } from "@fivesix/client";
import { openPractice, savedGame, whenLoaded } from "@fivesix/react";
import { client } from "../api/client";
import { isEarlierDaily } from "../features/game/selection";
import { storageItem } from "../lib/storage";

/** The wait before showing the last game in place of an unreachable daily. One quick retry fits in it. */
const FALLBACK_DELAY_MS = 1000;

/** The game that a reload of this tab returns to: its id, or its key if it has not been created yet. */
export const tabGame = storageItem<{ id?: string }>("sessionStorage", "game");

const { boards } = client.internal;
const isRace = ({ board }: Pick<PlayState, "board">) => board.kind === "game" && Boolean(board.game.race_id);
const isSpent = (shown: Pick<PlayState, "board">) => isEarlierDaily(shown) && !isInPlay(shown.board);

/** The tab's own game, unless it is a finished past daily. */
function ownSource(): Source | undefined {
  const { id } = tabGame.read();
  const saved = id ? savedGame(client, id) : undefined;
  if (!id || (saved && isSpent(saved))) return undefined;
  return (saved && sourceOfSaved(saved)) ?? { kind: "game", id };
}

/** Opens the tab's own game, or else today's daily, or else practice. */
export function openFrontPage(play: Play, rules: RulesInput, typed?: string[]) {
  const open = (source: Source) => play.dispatch({ type: "open", source, rules, typed });

  function openDaily() {
    const [last] = boards.all();
    open({ kind: "daily" });
    whenLoaded(play, ({ board }) => board.kind === "missing" && board.what !== "player" && openPractice(client, play, rules));
    showLastBoardIfUnreachable(play, last, open);
  }

  const own = ownSource();
  if (!own) return openDaily();
  open(own);
  whenLoaded(play, (state) => {
    const isGone = state.board.kind === "missing" && state.board.what !== "player";
    if (isGone || (isSpent(state) && state.notPlayed.length === 0)) openDaily();
  });
}

/**
 * Without a connection, the last board is shown at once if a word is waiting on it. Otherwise a daily that has no saved copy
 * gives way to the last game that has guesses, since an empty one could be mistaken for it. A race's game needs its race.
 */
function showLastBoardIfUnreachable(play: Play, last: SavedBoard | undefined, open: (source: Source) => void) {
  const { opened } = play.getState();

  function showIfUntouched(saved?: SavedBoard) {
    const { input, phase, opened: now } = play.getState();
    const source = saved && sourceOfSaved(saved);
    if (source && now === opened && phase === "load" && !hasUnsent(input) && input.typed.length === 0) open(source);
  }

  function showLastGame() {
    if (play.getState().board.kind !== "blank") return;
    showIfUntouched(boards.all().find((saved) => isLoaded(saved.board) && contentsOf(saved.board).history.length > 0 && !isRace(saved)));
  }

  const stop = play.subscribe(() => {
    const state = play.getState();
    const isLoading = state.opened === opened && state.phase === "load";
    if (isLoading && !state.retryReason) return;
    stop();
    if (isLoading && last && hasUnsent(last.input) && !isRace(last)) showIfUntouched(last);
    else if (isLoading) setTimeout(showLastGame, FALLBACK_DELAY_MS);
  });
}
