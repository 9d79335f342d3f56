import type { Group, Member } from "@fivesix/client";
import { useState } from "react";
import { displayName, numberNamesakes } from "../../text/names";
import { Field } from "../../ui/forms";
import { text } from "messages:game/groups";

const FIRST_MEMBERS = 10;
const MORE_MEMBERS = 100;

/** A search ignores case and accents. */
const folded = (name: string) => name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

interface Props {
  group: Group;
  ownId: string;
  /** This is set only for the owner. */
  onRemove?: (member: Member) => void;
}

/** The player, and then the other members in the order in which they joined. A long list can be searched. */
export function MemberList({ group: { members, owner_id }, ownId, onRemove }: Props) {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(FIRST_MEMBERS);
  const isOwn = ({ player_id }: Member) => player_id === ownId;
  const found = numberNamesakes(members).filter((member) => folded(displayName(member)).includes(folded(search))).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const t = text().members;

  return (
    <>
      {!members.some(isOwn) && <p className="hint">{t.spectating}</p>}
      {(members.length > FIRST_MEMBERS || search) && (
        <Field type="search" label={t.search} dir="auto" value={search} onChange={(event) => setSearch(event.target.value)} />
      )}
      {found.length === 0 ? (
        <p role="status">{search ? t.noneFound : text().day.noMembers}</p>
      ) : (
        <ul className="member-list">
          {found.slice(0, limit).map((member) => (
            <li key={member.player_id}>
              <p>
                <bdi>{displayName(member)}</bdi> <small>{[isOwn(member) && text().you, member.player_id === owner_id && t.owner].filter(Boolean).join(" · ")}</small>
              </p>
              {onRemove && !isOwn(member) && (
                <button className="button" aria-label={`${text().remove.confirm} ${displayName(member)}`} onClick={() => onRemove(member)}>
                  {text().remove.confirm}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {found.length > limit && (
        <button className="button" onClick={() => setLimit(limit + MORE_MEMBERS)}>
          {text().more}
        </button>
      )}
    </>
  );
}
