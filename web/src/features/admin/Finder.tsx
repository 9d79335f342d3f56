import type { CallOptions } from "@fivesix/client";
import { useId, useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { Field, Form } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { usePages, type Page } from "../../ui/serverState";
import { AdminRequestStatus } from "./AdminRequestStatus";
import { takeFocus } from "./StepTitle";
import { text } from "messages:editor/common";
import "./finder.css";

const MAX_QUERY_LENGTH = 255;

/** What the dialog of something that was found tells the search. */
export interface Opened<Item> {
  onChange: (item: Item) => void;
  onGone: (message: string) => void;
  onClose: () => void;
}

interface Props<Item> {
  texts: { hint: string; none: string; noMatch: string; all: (count: number) => string; some: (count: number) => string };
  /** `name` is undefined when nothing was typed. */
  find: (name: string | undefined, cursor: string | undefined, call: CallOptions) => Promise<Page<Item>>;
  idOf: (item: Item) => string;
  renderRow: (item: Item) => ReactNode;
  renderDialog: (item: Item, opened: Opened<Item>) => ReactNode;
}

/** A search of players, groups or lists, each of which opens in a dialog. */
export function Finder<Item>(props: Props<Item>) {
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState<{ name?: string; number: number }>({ number: 0 });
  return (
    <div className="stack finder">
      <Form onSubmit={() => setSearch({ name: typed.trim() || undefined, number: search.number + 1 })}>
        <Field label={text().search} hint={props.texts.hint} type="search" dir="auto" maxLength={MAX_QUERY_LENGTH} value={typed} onChange={(event) => setTyped(event.target.value)}>
          <button className="button">{text().find}</button>
        </Field>
      </Form>
      <Matches key={search.number} {...search} {...props} />
    </div>
  );
}

function Matches<Item>({ name, number, texts, find, idOf, renderRow, renderDialog }: Props<Item> & { name?: string; number: number }) {
  /** A search of many records may pass several empty pages on the way. */
  async function findMore(cursor: string | undefined, call: CallOptions): Promise<Page<Item>> {
    const found = await find(name, cursor, call);
    return found.items.length === 0 && found.next_cursor ? findMore(found.next_cursor, call) : found;
  }

  // A search is slow, and what is renamed should stay in its results.
  const page = usePages(["search", useId(), number], findMore, { isStatic: true });
  const summary = useRef<HTMLParagraphElement>(null);
  const [openId, setOpenId] = useState<string>();
  /** What has changed since it was listed, by its id. Null is for what is gone. */
  const [changed, setChanged] = useState(new Map<string, Item | null>());
  const [message, setMessage] = useState("");
  const [shownBefore, setShownBefore] = useState<number>();

  const { items: listed = [], fetchMore } = page;
  const items = listed.flatMap((item) => (changed.get(idOf(item)) === null ? [] : [changed.get(idOf(item)) ?? item]));
  const open = items.find((item) => idOf(item) === openId);
  // The focus goes on to the first of the rows that "Show more" has added.
  const firstAdded = shownBefore === undefined ? undefined : listed[shownBefore];
  const count = fetchMore ? texts.some(items.length) : items.length > 0 ? texts.all(items.length) : name ? texts.noMatch : texts.none;

  const record = (id: string, item: Item | null) => setChanged((known) => new Map(known).set(id, item));

  function remove(id: string, newMessage: string) {
    flushSync(() => {
      record(id, null);
      setMessage(newMessage);
    });
    // The button that opened the dialog has gone with its row.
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
        {page.items && count}
      </p>
      {items.length > 0 && (
        <ul className="list">
          {items.map((item) => (
            <li key={idOf(item)}>
              <button ref={firstAdded && idOf(item) === idOf(firstAdded) ? takeFocus : undefined} onClick={() => setOpenId(idOf(item))}>
                {renderRow(item)}
                <Icon name="onward" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <AdminRequestStatus of={{ ...page, retry: page.items ? undefined : page.retry }} />
      {fetchMore && (
        <button className="button" aria-disabled={page.isPending} onClick={showMore}>
          {text().more}
        </button>
      )}
      {open && renderDialog(open, { onChange: (item) => record(idOf(open), item), onGone: (news) => remove(idOf(open), news), onClose: () => setOpenId(undefined) })}
    </>
  );
}

/** The text of a row in a list: a name, which may be empty, above a few words about it. */
export function Named({ name, children }: { name: string; children?: ReactNode }) {
  return (
    <span>
      <bdi className={name ? undefined : "nameless"}>{name || text().noName}</bdi> <small>{children}</small>
    </span>
  );
}
