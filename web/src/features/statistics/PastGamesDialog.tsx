import { localDate, type Catalog, type Game } from "@fivesix/client";
import { useState } from "react";
import { common } from "../../text/common";
import { shortDate } from "../../text/formats";
import { Select } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { RequestStatus } from "../../ui/RequestStatus";
import { usePages } from "../../ui/serverState";
import { languageName } from "../game/rules";
import { fetchNextPage, type Filter } from "./pastGames";
import { text } from "messages:game/statistics";
import "./pastGames.css";

interface Props {
  catalog: Catalog | null;
  onOpenGame: (id: string) => void;
  onClose: () => void;
}

export function PastGamesDialog({ catalog, onOpenGame, onClose }: Props) {
  const [filter, setFilter] = useState<Filter>();
  const query = usePages(["games", filter], (cursor, call) => fetchNextPage(cursor, filter ?? {}, call));
  const { items: games, fetchMore } = query;
  const nothingFound = games?.length === 0 && !fetchMore;
  const t = text().pastGames;

  return (
    <Dialog title={common().titles.pastGames} onClose={onClose}>
      {(filter || (games && !nothingFound)) && (
        <div className="past-games">
          <Filters filter={filter ?? {}} catalog={catalog} onChange={(change) => setFilter({ ...filter, ...change })} />
          <ul className="list">
            {games?.map((game) => (
              <li key={game.id}>
                <PastGame game={game} catalog={catalog} onOpen={() => onOpenGame(game.id)} />
              </li>
            ))}
          </ul>
          {nothingFound && <p className="hint">{t.noneLikeThat}</p>}
          {fetchMore && (
            <button className="button" onClick={fetchMore}>
              {games?.length ? t.more : t.furtherBack}
            </button>
          )}
          <RequestStatus of={query} />
        </div>
      )}
      {!filter && nothingFound && <p className="hint">{t.none}</p>}
      {!filter && !games && <RequestStatus of={query} />}
    </Dialog>
  );
}

function Filters({ filter, catalog, onChange }: { filter: Filter; catalog: Catalog | null; onChange: (change: Filter) => void }) {
  const t = text().pastGames;
  const languages = Object.fromEntries(catalog?.languages.map(({ code, name }) => [code, name]) ?? []);

  function select(field: keyof Filter, label: string, all: string, names: Record<string, string>) {
    const options = [{ value: "", label: all }, ...Object.entries(names).map(([value, label]) => ({ value, label }))];
    return <Select label={label} options={options} value={filter[field] ?? ""} onChange={(value) => onChange({ [field]: value || undefined })} />;
  }

  return (
    <div className="filters">
      {select("kind", t.kind, t.all.kind, common().kinds)}
      {select("status", t.status, t.all.status, t.statuses)}
      {Object.keys(languages).length > 1 && select("language", text().language, t.all.language, languages)}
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

function PastGame({ game, catalog, onOpen }: { game: Game; catalog: Catalog | null; onOpen: () => void }) {
  const details = [
    shortDate(game.puzzle_date ?? localDate(new Date(game.created_at))),
    languageName(game.language, catalog),
    game.difficulty !== "normal" && common().difficulties[game.difficulty],
    game.hints_used > 0 && common().hintsUsed(game.hints_used),
  ].filter(Boolean);

  return (
    <button className="past-game" onClick={onOpen}>
      <b>{titleOf(game)}</b> <bdi translate="no">{game.status === "win" ? game.history.slice(-1)[0]?.guess : game.secret}</bdi>{" "}
      <span className={`score ${SCORE_COLOURS[game.status]}`}>{scoreOf(game)}</span> <small>{details.join(" · ")}</small>
    </button>
  );
}
