import type { Group, MemberBoard } from "@fivesix/client";
import { formatNumber } from "../../text/numbers";
import { Icon } from "../../ui/Icon";
import { usePlayer } from "../../ui/playerQueries";
import { isFinished, rankAmong } from "./boards";
import { isAccessLost, useGroupDay, useGroups } from "./queries";
import { text } from "messages:game/groups";
import "./groupsToday.css";

/** The row has room for this many groups, and fetches no others. */
const MAX_GROUPS = 2;

interface Props {
  date: string;
  language: string;
  /** Opens a group, or without an id the list of them all. */
  onOpen: (groupId?: string) => void;
}

/** Shows, after a daily, how the player's groups in that language did. */
export function GroupsToday({ date, language, onOpen }: Props) {
  const { groups = [] } = useGroups();
  const playing = groups.filter((group) => group.language === language);
  const shown = playing.slice(0, MAX_GROUPS);
  const others = playing.length - shown.length;
  if (shown.length === 0) return null;
  return (
    <div className="groups-today">
      <Icon name="groups" />
      {shown.map((group) => (
        <GroupToday key={group.id} group={group} date={date} isOnly={shown.length === 1} onOpen={() => onOpen(group.id)} />
      ))}
      {others > 0 && (
        <button className="more" aria-haspopup="dialog" aria-label={text().ending.others(others)} onClick={() => onOpen()}>
          +{formatNumber(others)}
          <Icon name="onward" />
        </button>
      )}
    </div>
  );
}

interface GroupProps {
  group: Group;
  date: string;
  isOnly: boolean;
  onOpen: () => void;
}

function GroupToday({ group, date, isOnly, onOpen }: GroupProps) {
  const day = useGroupDay(group.id, date);
  const player = usePlayer().value;
  if (isAccessLost(day)) return null;
  const summary = day.value && player ? summaryOf(day.value.members, player.id, isOnly) : day.errorMessage && text().ending.notLoaded;
  return (
    <button className="group-today" aria-haspopup="dialog" onClick={onOpen}>
      <span>
        <bdi>{group.name}</bdi> <small>{summary}</small>
      </span>
      {isOnly && (
        <span className="more">
          <Icon name="onward" />
        </span>
      )}
    </button>
  );
}

function summaryOf(members: MemberBoard[], ownId: string, hasRoom: boolean): string {
  const t = text();
  // The player has just finished this daily, so the group lacks their game only if it was begun in the archive.
  if (members.some(({ player_id, status }) => player_id === ownId && status === null)) return t.ending.fromArchive;
  if (members.some(({ player_id, late }) => player_id === ownId && late)) return t.ending.late;
  const finished = members.filter(isFinished);
  const rank = finished.length > 1 && rankAmong(finished, ownId);
  if (!rank) return t.day.finished({ count: finished.length, members: members.length });
  const toFinish = members.length - finished.length;
  const standing = t.ending.rank({ rank, finished: finished.length });
  return hasRoom && toFinish > 0 ? `${standing} · ${t.ending.unfinished(toFinish)}` : standing;
}
