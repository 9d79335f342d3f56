import type { Rules } from "@fivesix/client";
import { useEffect } from "react";
import { newGame, openPractice, trackPractice } from "./practice.ts";
import { useClient } from "./Provider.tsx";
import { useBoard } from "./usePlay.ts";

/** Give `id` for a game that exists, `puzzle_id` for a challenge, or the rules of a practice game. */
export interface GameOptions extends Rules {
  id?: string;
  puzzle_id?: string;
}

/** Plays a game. With no id, it resumes the player's unfinished practice game, or starts one. */
export function useGame(options: GameOptions = {}) {
  const { id, puzzle_id, ...rules } = options;
  const client = useClient();
  const isChosen = Boolean(rules.secret || rules.secrets);
  const { view, play } = useBoard(options, (play) => {
    if (!id && !puzzle_id && !isChosen) return openPractice(client, play, rules);
    play.dispatch({ type: "open", source: id ? { kind: "game", id } : puzzle_id ? { kind: "puzzle", id: puzzle_id } : newGame(), rules });
  });
  const isOwn = !id && !isChosen;
  useEffect(() => trackPractice(client, play, () => isOwn), [client, play, isOwn]);
  return { ...view, newGame: () => play.dispatch({ type: "open", source: newGame(), rules }) };
}
