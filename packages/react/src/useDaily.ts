import { contentsOf, hasUnsent, isLoaded, localDate, type Difficulty, type Statistics } from "@fivesix/client";
import { useEffect, useState } from "react";
import { useOnReturn } from "./effects.ts";
import { useClient, usePlayerToken } from "./Provider.tsx";
import { readStatistics } from "./statistics.ts";
import { useBoard } from "./usePlay.ts";

interface DailyOptions {
  language?: string;
  /** A past day, as YYYY-MM-DD. The default is today in the player's time zone. */
  date?: string;
  difficulty?: Difficulty;
  /** 1, 2, 4 or 8. Each has its own daily and streak. */
  board_count?: number;
}

/** Plays the daily, and keeps the player's streak up to date. */
export function useDaily(options: DailyOptions = {}) {
  const { language, date, difficulty, board_count } = options;
  const client = useClient();
  const token = usePlayerToken();
  const { view, open } = useBoard(options, (play) => play.dispatch({ type: "open", source: { kind: "daily", date, language, board_count }, rules: { difficulty } }));
  const { boardId, status, state } = view;
  const [read, setRead] = useState<{ token?: string; language?: string; board_count?: number; statistics: Statistics }>();

  useEffect(() => {
    const reading = new AbortController();
    readStatistics(client, { language, board_count }, { signal: reading.signal, maxRetries: Infinity }).then(
      ({ daily }) => setRead({ token, language, board_count, statistics: daily }),
      // The board reports any refusal, and the streak stays unknown.
      () => {},
    );
    return () => reading.abort();
  }, [client, token, language, board_count, boardId, status]);

  /** A player who returns on a later day gets that day's word, unless they are in the middle of the old one. */
  function isOutdated() {
    if (date || !isLoaded(state.board) || hasUnsent(state.input)) return false;
    const { puzzle_date = "", history } = contentsOf(state.board);
    return puzzle_date < localDate() && (status !== "incomplete" || history.length === 0);
  }
  useOnReturn(() => isOutdated() && open());

  const statistics = read?.token === token && read?.language === language && read?.board_count === board_count ? read?.statistics : undefined;
  return {
    ...view,
    /** The player's record in this language's dailies. It is undefined until it has loaded. */
    statistics,
    streak: statistics?.current_streak,
    refresh: () => (isOutdated() ? open() : view.refresh()),
  };
}
