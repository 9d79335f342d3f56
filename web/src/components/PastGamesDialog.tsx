import { useCallback, useEffect, useState } from "react";
import { readGames } from "../api/players";
import type { Game, GamePage } from "../api/types";
import { localDate } from "../game/dates";
import { text } from "../text";
import { Dialog } from "./Dialog";
import { Fault } from "./fields";
import { kindOf, shortDate } from "./labels";
import { useRequest } from "./useRequest";

const words = text.pastGames;

function score({ status, history, max_attempts }: Game) {
  if (status === "incomplete") return words.inPlay;
  return `${status === "win" ? history.length : "X"}/${max_attempts}`;
}

/** Looking at practice, or changing its rules, draws games that are never played. */
const isWorthListing = ({ puzzle_id, status, history }: Game) => Boolean(puzzle_id) || status !== "incomplete" || history.length > 0;

export function PastGamesDialog({ onOpen, onClose }: { onOpen: (query: string) => void; onClose: () => void }) {
  const [page, setPage] = useState<GamePage>();
  const { fault, run } = useRequest();

  const readAfter = useCallback(
    (before?: GamePage) =>
      run(
        (call) => readGames(before?.next_cursor ?? null, call),
        (next) => setPage({ ...next, games: [...(before?.games ?? []), ...next.games.filter(isWorthListing)] }),
      ),
    [run],
  );
  useEffect(() => readAfter(), [readAfter]);

  return (
    <Dialog title={words.label} onClose={onClose}>
      {page?.games.length === 0 && !page.next_cursor && <p className="hint">{words.none}</p>}
      <ul className="list">
        {page?.games.map((game) => (
          <li key={game.id}>
            <button onClick={() => onOpen(`?game=${game.id}`)}>
              <span>
                <b>{kindOf(game)}</b> <small>{shortDate(game.puzzle_date ?? localDate(new Date(game.created_at)))}</small>
              </span>
              {game.status === "win" ? game.history.at(-1)?.guess : game.secret}{" "}
              <span className={`score ${{ win: "correct", game_over: "absent", incomplete: "" }[game.status]}`}>{score(game)}</span>
            </button>
          </li>
        ))}
      </ul>
      <Fault>{fault}</Fault>
      {page?.next_cursor && (
        <button className="button" onClick={() => readAfter(page)}>
          {words.more}
        </button>
      )}
    </Dialog>
  );
}
