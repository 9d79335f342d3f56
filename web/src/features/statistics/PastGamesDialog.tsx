import { useState } from "react";
import type { Game, Offer } from "../../api/types";
import { localDate } from "../../lib/dates";
import { common } from "../../text/common";
import { shortDate } from "../../text/formats";
import { Select } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Progress } from "../../ui/Progress";
import { useRead } from "../../ui/useServer";
import { languageNamed } from "../game/rules";
import { readMore, type Filter } from "./pastGames";
import { text } from "./text";
import "./pastGames.css";

interface Props {
  offer: Offer | null;
  onOpenGame: (id: string) => void;
  onClose: () => void;
}

export function PastGamesDialog({ offer, onOpenGame, onClose }: Props) {
  const [filter, setFilter] = useState<Filter>();
  const read = useRead((call) => readMore(undefined, filter ?? {}, call), JSON.stringify(filter));
  const page = read.outdated ? undefined : read.value;
  const nothingFound = page?.games.length === 0 && !page.next_cursor;
  const words = text().pastGames;

  return (
    <Dialog title={common().titles.pastGames} onClose={onClose}>
      {(filter || (page && !nothingFound)) && (
        <div className="past-games">
          <Filters filter={filter ?? {}} offer={offer} onChange={(change) => setFilter({ ...filter, ...change })} />
          <ul className="list">
            {page?.games.map((game) => (
              <li key={game.id}>
                <PastGame game={game} offer={offer} onOpen={() => onOpenGame(game.id)} />
              </li>
            ))}
          </ul>
          {nothingFound && <p className="hint">{words.noneLikeThat}</p>}
          {page?.next_cursor && (
            <button className="button" onClick={() => read.readNext((call) => readMore(page, filter ?? {}, call))}>
              {page.games.length > 0 ? words.more : words.furtherBack}
            </button>
          )}
          <Progress of={read} />
        </div>
      )}
      {!filter && nothingFound && <p className="hint">{words.none}</p>}
      {!filter && !page && <Progress of={read} />}
    </Dialog>
  );
}

function Filters({ filter, offer, onChange }: { filter: Filter; offer: Offer | null; onChange: (change: Filter) => void }) {
  const words = text().pastGames;
  const languages = Object.fromEntries(offer?.languages.map(({ code, name }) => [code, name]) ?? []);

  function select(field: keyof Filter, label: string, all: string, names: Record<string, string>) {
    const options = [{ value: "", label: all }, ...Object.entries(names).map(([value, label]) => ({ value, label }))];
    return <Select label={label} options={options} value={filter[field] ?? ""} onChange={(value) => onChange({ [field]: value || undefined })} />;
  }

  return (
    <div className="filters">
      {select("kind", words.kind, words.all.kind, common().kinds)}
      {select("status", words.status, words.all.status, words.statuses)}
      {Object.keys(languages).length > 1 && select("language", text().language, words.all.language, languages)}
    </div>
  );
}

function titleOf({ kind, puzzle_number }: Game): string {
  if (kind === "daily") return text().pastGames.daily(puzzle_number ?? 0);
  const names: Record<string, string> = common().kinds;
  return names[kind] ?? text().pastGames.otherKind;
}

function scoreOf({ status, resigned, history, max_attempts }: Game): string {
  if (status === "incomplete") return text().pastGames.statuses.incomplete;
  if (resigned) return text().pastGames.gaveUp;
  return `${status === "win" ? history.length : "X"}/${max_attempts}`;
}

const SCORE_COLOURS = { win: "correct", game_over: "absent", incomplete: "" };

function PastGame({ game, offer, onOpen }: { game: Game; offer: Offer | null; onOpen: () => void }) {
  const details = [
    shortDate(game.puzzle_date ?? localDate(new Date(game.created_at))),
    languageNamed(game.language, offer)?.name ?? game.language,
    game.difficulty !== "normal" && common().difficulties[game.difficulty],
    game.hints_used > 0 && common().hintsUsed(game.hints_used),
  ].filter(Boolean);

  return (
    <button className="past-game" onClick={onOpen}>
      <b>{titleOf(game)}</b> <bdi>{game.status === "win" ? game.history.at(-1)?.guess : game.secret}</bdi>{" "}
      <span className={`score ${SCORE_COLOURS[game.status]}`}>{scoreOf(game)}</span> <small>{details.join(" · ")}</small>
    </button>
  );
}
