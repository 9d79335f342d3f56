import { useState } from "react";
import type { Group, Member } from "../../api/groups";
import { nameOf } from "../../text/names";
import { Field } from "../../ui/forms";
import { text } from "./text";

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
  const [sought, setSought] = useState("");
  const [most, setMost] = useState(FIRST_MEMBERS);
  const isOwn = ({ player_id }: Member) => player_id === ownId;
  const found = members.filter((member) => folded(nameOf(member)).includes(folded(sought))).toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const words = text().members;

  return (
    <>
      {!members.some(isOwn) && <p className="hint">{words.spectating}</p>}
      {(members.length > FIRST_MEMBERS || sought) && (
        <Field type="search" label={words.search} dir="auto" value={sought} onChange={(event) => setSought(event.target.value)} />
      )}
      {found.length === 0 ? (
        <p role="status">{sought ? words.noneFound : text().day.noMembers}</p>
      ) : (
        <ul className="member-list">
          {found.slice(0, most).map((member) => (
            <li key={member.player_id}>
              <p>
                <bdi>{nameOf(member)}</bdi> <small>{[isOwn(member) && text().you, member.player_id === owner_id && words.owner].filter(Boolean).join(" · ")}</small>
              </p>
              {onRemove && !isOwn(member) && (
                <button className="button" aria-label={`${text().remove.confirm} ${nameOf(member)}`} onClick={() => onRemove(member)}>
                  {text().remove.confirm}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {found.length > most && (
        <button className="button" onClick={() => setMost(most + MORE_MEMBERS)}>
          {text().more}
        </button>
      )}
    </>
  );
}
