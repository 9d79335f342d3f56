import { readGames } from "../../api/players";
import type { Call, Reply } from "../../api/retry";
import type { Game, GamePage, Offer } from "../../api/types";
import { localDate } from "../../lib/dates";
import { common } from "../../text/common";
import { shortDate } from "../../text/formats";
import { Dialog } from "../../ui/Dialog";
import { Progress } from "../../ui/Progress";
import { useRead } from "../../ui/useServer";
import { text } from "./text";
import "./statistics.css";

function kindOf({ puzzle_id, puzzle_date, puzzle_number }: Game): string {
  if (puzzle_date) return `${common().kinds.daily} ${puzzle_number}`;
  return puzzle_id ? common().kinds.challenge : common().kinds.practice;
}

function attemptsUsed({ status, history, max_attempts }: Game) {
  if (status === "incomplete") return text().pastGames.inPlay;
  return `${status === "win" ? history.length : "X"}/${max_attempts}`;
}

/** Looking at practice, or changing its rules, creates games that are never played. Those are left out. */
const isWorthListing = ({ puzzle_id, status, history }: Game) => Boolean(puzzle_id) || status !== "incomplete" || history.length > 0;

/** Reads the page after the games that are shown, and returns both together. */
async function readMore(shown: GamePage | undefined, call: Call): Promise<Reply<GamePage>> {
  const reply = await readGames(shown?.next_cursor ?? null, call);
  if (reply.problem) return reply;
  const games = [...(shown?.games ?? []), ...reply.value.games.filter(isWorthListing)];
  return { value: { ...reply.value, games } };
}

interface Props {
  offer: Offer | null;
  onOpenGame: (id: string) => void;
  onClose: () => void;
}

export function PastGamesDialog({ onOpenGame, onClose }: Props) {
  const read = useRead((call) => readMore(undefined, call));
  const { value: page, readNext } = read;
  const words = text().pastGames;

  return (
    <Dialog title={common().titles.pastGames} onClose={onClose}>
      {page?.games.length === 0 && !page.next_cursor && <p className="hint">{words.none}</p>}
      {page && <ul className="list">
        {page?.games.map((game) => (
          <li key={game.id}>
            <button onClick={() => onOpenGame(game.id)}>
              <span>
                <b>{kindOf(game)}</b> <small>{shortDate(game.puzzle_date ?? localDate(new Date(game.created_at)))}</small>
              </span>
              {game.status === "win" ? game.history.at(-1)?.guess : game.secret}{" "}
              <span className={`score ${{ win: "correct", game_over: "absent", incomplete: "" }[game.status]}`}>{attemptsUsed(game)}</span>
            </button>
          </li>
        ))}
      </ul>}
      <Progress of={read} />
      {page?.next_cursor && (
        <button className="button" onClick={() => readNext((call) => readMore(page, call))}>
          {words.more}
        </button>
      )}
    </Dialog>
  );
}
