import { boardId, contentsOf, createPlay, droppedUnseen, hasUnsent, isLoaded, languageOnBoard } from "@fivesix/client";
import type { Client, Play, PlayState } from "@fivesix/client";
import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { alphabetOf, pressesFor } from "./alphabet.ts";
import { boardsOf, rowsOfState } from "./cells.ts";
import { useHandler, useOnReturn } from "./effects.ts";
import { describe } from "./message.ts";
import { useClient, usePlayerToken } from "./Provider.tsx";

/** What the hooks return, and what `Board` and `Keyboard` take as their `game`. */
export type GameView = ReturnType<typeof viewOf> & {
  /** The index of the board whose results alone colour the keys, if there are several and one is picked. */
  picked: number | null;
  pick: (index: number | null) => void;
};

function viewOf(state: PlayState, { dispatch }: Play) {
  const { board, hint, input } = state;
  const contents = isLoaded(board) ? contentsOf(board) : null;
  const press = (key: string) => dispatch({ type: "key", key });
  return {
    status: contents?.status ?? (board.kind === "missing" ? ("missing" as const) : ("loading" as const)),
    /** The game as the server last sent it. A puzzle has none before its first guess. */
    game: board.kind === "game" ? board.game : null,
    /** Changes when another game is put on the board. It is null until one has loaded. */
    boardId: isLoaded(board) ? boardId(board) : null,
    rows: rowsOfState(state),
    /** Each board's `status`, `history` and `keyboard`, if there are several. `rows` and `keyboard` are then the first's. */
    boards: boardsOf(state),
    /** The result of each letter that has been guessed. */
    keyboard: contents?.keyboard ?? {},
    /** The language's keys and direction. While the game loads, they are those of the language that is expected. */
    alphabet: alphabetOf(state),
    hint: hint === "pending" || hasUnsent(input) ? null : hint,
    /** A line in English to show under the board. For other wording, use `notice`, `retryReason` and `notPlayed` in `state`. */
    message: describe(state),
    state,

    /** Takes "Enter", "Backspace", "Clear" to empty the row, a character, or "_" for a blank that a later letter fills. */
    press,
    /** Puts a whole word in the row, without entering it. */
    fillRow: (word: string) => ["Clear", ...pressesFor(word, languageOnBoard(state))].forEach(press),
    askForHint: () => dispatch({ type: "askForHint" }),
    giveUp: () => dispatch({ type: "giveUp" }),
    /** Reads the game again. In a browser that happens whenever the player returns to the page. */
    refresh: () => dispatch({ type: "refetch" }),
  };
}

/** Follows a board that the app has created with `createPlay`, and opens by itself. */
export function usePlay(play: Play): GameView {
  const state = useSyncExternalStore(play.subscribe, play.getState, play.getState);
  const view = useMemo(() => viewOf(state, play), [state, play]);
  useOnReturn(view.refresh);
  const [choice, setChoice] = useState<{ boardId: string | null; index: number | null }>();
  return useMemo(() => {
    const picked = choice?.boardId === view.boardId ? choice.index : null;
    return { ...view, picked, pick: (index) => setChoice({ boardId: view.boardId, index }) };
  }, [view, choice]);
}

/** Gives a component its own board. `openOn` opens it at first, and again whenever `options` change in value. */
export function useBoard(options: object, openOn: (play: Play) => void) {
  const client = useClient();
  const play = useMemo(() => createPlay(client), [client]);
  const open = useHandler(() => openOn(play));
  const wanted = JSON.stringify(options);
  useEffect(() => {
    let isWanted = true;
    void client.ready().then(() => isWanted && open());
    return () => void (isWanted = false);
  }, [client, open, wanted]);

  // The board closes when the player changes. Opening it again would create a player if there is none, unless it is a daily.
  const view = usePlay(play);
  const { board, opened } = view.state;
  const isClosed = board.kind === "missing" && board.what === "player";
  const needsNoPlayer = opened?.source.kind === "daily" || opened?.source.kind === "puzzle";
  const hasPlayer = Boolean(usePlayerToken());
  useEffect(() => {
    if (isClosed && (needsNoPlayer || hasPlayer)) open();
  }, [isClosed, needsNoPlayer, hasPlayer, open]);

  useEffect(() => () => closeWhenSent(client, play), [client, play]);
  return { view, play, open };
}

/** Words that are still waiting are delivered after their component has gone. The next board names any that are refused. */
function closeWhenSent(client: Client, play: Play) {
  const before = play.getState();
  if (!hasUnsent(before.input)) return play.close();
  const stop = play.subscribe(() => {
    const state = play.getState();
    if (hasUnsent(state.input)) return;
    client.internal.boards.discarded.push(...droppedUnseen(before, state));
    stop();
    play.close();
  });
}
