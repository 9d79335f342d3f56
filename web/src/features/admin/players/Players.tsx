import type { CallOptions } from "@fivesix/client";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { operator, type ModeratedPlayer } from "../../../api/admin";
import { Choice } from "../../../ui/choices";
import { Field, Form } from "../../../ui/forms";
import { Icon } from "../../../ui/Icon";
import { usePages, type Page } from "../../../ui/serverState";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { pluralize } from "../text";
import { displayName, PlayerDialog } from "./PlayerDialog";
import "./players.css";

const FIELDS = ["name", "external_id"] as const;
const LABELS = { name: "Name", external_id: "External ID" };
const HINTS = { name: "Any part of the name, in any case.", external_id: "The whole ID that your own sign-in gives them, exactly." };
const MAX_QUERY_LENGTH = 255;

type Query = Partial<Record<(typeof FIELDS)[number], string>>;

/** Finds the next matches. A search of many players may pass several empty pages on the way. */
async function findMore(query: Query, cursor: string | undefined, call: CallOptions): Promise<Page<ModeratedPlayer>> {
  const { players, next_cursor } = await operator.findPlayers({ ...query, cursor }, call);
  return players.length === 0 && next_cursor ? findMore(query, next_cursor, call) : { items: players, next_cursor };
}

export function Players() {
  const [field, setField] = useState<(typeof FIELDS)[number]>("name");
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState<{ query: Query; number: number }>({ query: {}, number: 0 });

  return (
    <div className="card narrow stack players">
      <h2 className="spoken">Players</h2>
      <Form onSubmit={() => setSearch({ query: { [field]: typed.trim() || undefined }, number: search.number + 1 })}>
        <div className="player-search">
          <Choice legend="Find by" options={FIELDS} labels={LABELS} value={field} onChange={setField} />
          <Field
            label={LABELS[field]}
            hint={HINTS[field]}
            type="search"
            dir="auto"
            maxLength={MAX_QUERY_LENGTH}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          >
            <button className="button primary">Find</button>
          </Field>
        </div>
      </Form>
      <Matches key={search.number} {...search} />
    </div>
  );
}

const focus = (element: HTMLElement | null) => element?.focus();

function describeMatches(query: Query, count: number, more: boolean) {
  if (count === 0 && !more) return query.name || query.external_id ? "No player matches." : "There are no players.";
  return `${more ? "Showing " : ""}${pluralize(count, "player")}${count > 1 ? ", newest first" : ""}.`;
}

function Matches({ query, number }: { query: Query; number: number }) {
  // A search is slow, and a player who is renamed should stay in its results.
  const page = usePages(["players", number], (cursor, call) => findMore(query, cursor, call), { isStatic: true });
  const summary = useRef<HTMLParagraphElement>(null);
  const [openId, setOpenId] = useState<string>();
  /** The players who have changed since they were listed. Null is one who is gone. */
  const [changed, setChanged] = useState<Record<string, ModeratedPlayer | null>>({});
  const [message, setMessage] = useState("");
  const [shownBefore, setShownBefore] = useState<number>();

  const { items: listed = [], fetchMore } = page;
  const players = listed.flatMap((player) => (changed[player.id] === null ? [] : [changed[player.id] ?? player]));
  const open = players.find(({ id }) => id === openId);
  // The focus goes on to the first of the players that "Show more" has added.
  const firstAdded = shownBefore === undefined ? undefined : listed[shownBefore];

  function remove(id: string, newMessage: string) {
    flushSync(() => {
      setChanged((known) => ({ ...known, [id]: null }));
      setMessage(newMessage);
    });
    // The button that opened the dialog has gone with the player.
    summary.current?.focus();
  }

  function showMore() {
    if (page.isPending) return;
    setShownBefore(listed.length);
    fetchMore?.();
  }

  return (
    <>
      <p ref={summary} tabIndex={-1} role="status" className="hint">
        {message && <b>{message} </b>}
        {page.items && describeMatches(query, players.length, Boolean(fetchMore))}
      </p>
      {players.length > 0 && (
        <ul className="list">
          {players.map((player) => (
            <li key={player.id}>
              <button ref={player.id === firstAdded?.id ? focus : undefined} onClick={() => setOpenId(player.id)}>
                <span>
                  <bdi className={player.name ? undefined : "nameless"}>{displayName(player)}</bdi>{" "}
                  <small>
                    <bdi>{player.external_id ?? `Guest ${player.id.slice(-8)}`}</bdi>
                  </small>
                </span>{" "}
                <span className="player-badges">
                  {player.banned && <span className="badge banned">Banned</span>} {player.name_locked && <span className="badge">Name locked</span>}
                </span>
                <Icon name="onward" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <AdminRequestStatus of={{ ...page, retry: page.items ? undefined : page.retry }} />
      {fetchMore && (
        <button className="button" aria-disabled={page.isPending} onClick={showMore}>
          Show more
        </button>
      )}
      {open && (
        <PlayerDialog
          player={open}
          onChange={(player) => setChanged((known) => ({ ...known, [player.id]: player }))}
          onGone={(newMessage) => remove(open.id, newMessage)}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </>
  );
}
