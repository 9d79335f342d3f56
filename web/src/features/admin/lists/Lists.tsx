import type { CallOptions } from "@fivesix/client";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { operator, type Site, type StoredList } from "../../../api/admin";
import { Choice } from "../../../ui/choices";
import { Finder, Named } from "../Finder";
import { ListDialog } from "./ListDialog";
import { ListEditor } from "./ListEditor";
import { text } from "messages:editor/lists";
import "./lists.css";

const OWNERS = ["operator", "players"] as const;

/** While it is hidden, it keeps a list that is being edited, so that the editor can unblock a word and come back. */
export function Lists({ site, hidden }: { site: Site; hidden: boolean }) {
  const [by, setBy] = useState<(typeof OWNERS)[number]>("operator");
  const [editing, setEditing] = useState<{ list?: StoredList }>();
  const [news, setNews] = useState("");
  const status = useRef<HTMLParagraphElement>(null);

  async function find(name: string | undefined, cursor: string | undefined, call: CallOptions) {
    const { lists, next_cursor } = await operator.findLists({ by, name, cursor }, call);
    return { items: lists, next_cursor };
  }

  function closeEditor(message: string) {
    flushSync(() => {
      setEditing(undefined);
      setNews(message);
    });
    status.current?.focus();
  }

  function show(owner: typeof by) {
    setBy(owner);
    setNews("");
  }

  if (editing) {
    return (
      <div hidden={hidden}>
        <ListEditor site={site} list={editing.list} onClose={closeEditor} />
      </div>
    );
  }
  if (hidden) return null;
  return (
    <div className="card narrow stack">
      <Choice legend={text().whose} options={OWNERS} labels={text().owners} value={by} onChange={show} />
      {by === "players" && !site.player_lists && <p className="note">{text().turnedOff}</p>}
      {by === "operator" && (
        <button className="button primary" onClick={() => setEditing({})}>
          {text().new}
        </button>
      )}
      <p ref={status} tabIndex={-1} role="status" className="done">
        {news}
      </p>
      <Finder
        key={by}
        texts={text()[by]}
        find={find}
        idOf={({ code }) => code}
        renderRow={({ name, word_count }) => <Named name={name}>{text().size(word_count)}</Named>}
        renderDialog={(summary, { onGone, onClose }) => (
          <ListDialog
            summary={summary}
            onEdit={(list) => setEditing({ list })}
            onGone={(message) => {
              setNews("");
              onGone(message);
            }}
            onClose={onClose}
          />
        )}
      />
    </div>
  );
}
