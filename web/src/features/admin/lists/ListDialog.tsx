import { localDate, type Schemas } from "@fivesix/client";
import { useState } from "react";
import { operator, type StoredList } from "../../../api/admin";
import { siteUrl } from "../../../lib/site";
import { shortDate } from "../../../text/formats";
import { Dialog } from "../../../ui/Dialog";
import { LinkField } from "../../../ui/forms";
import { useQuery } from "../../../ui/serverState";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { DeleteButton } from "../DeleteButton";
import { LinkedPlayerDialog } from "../people/PlayerDialog";
import { useChange } from "../useChange";
import { ListWords } from "./ListWords";
import { text } from "messages:editor/lists";

interface Props {
  summary: Schemas["ListSummary"];
  onEdit: (list: StoredList) => void;
  onGone: (message: string) => void;
  onClose: () => void;
}

export function ListDialog({ summary, onEdit, onGone, onClose }: Props) {
  const says = text();
  const { code, name, author_id } = summary;
  const query = useQuery(["list", code], (call) => operator.getAnyList({ code }, call));
  const list = query.value;
  const [showsAuthor, setShowsAuthor] = useState(false);
  const change = useChange();

  return (
    <Dialog title={name} onClose={onClose}>
      <AdminRequestStatus of={query} />
      {list && <p className="hint">{says.changed(shortDate(localDate(new Date(list.updated_at))))}</p>}
      {list && (
        <section className="note scrolls" tabIndex={0} aria-label={says.size(list.word_count)}>
          <ListWords words={list.words} />
        </section>
      )}
      {!author_id && <LinkField link={`${siteUrl()}?language=${code}`} hint={says.linkHint} />}
      <div className="actions">
        {author_id ? (
          <button className="button" onClick={() => setShowsAuthor(true)}>
            {says.author}
          </button>
        ) : (
          <button className="button primary" aria-disabled={!list} onClick={() => list && onEdit(list)}>
            {says.edit}
          </button>
        )}
        <DeleteButton texts={says.delete} change={change} request={() => operator.removeList({ code })} notFound="list_not_found" onGone={onGone}>
          <p>{says.delete.warning(name)}</p>
        </DeleteButton>
      </div>
      <AdminRequestStatus of={change} changes />
      {author_id && showsAuthor && <LinkedPlayerDialog id={author_id} onClose={() => setShowsAuthor(false)} />}
    </Dialog>
  );
}
