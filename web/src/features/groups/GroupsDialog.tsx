import type { Catalog } from "@fivesix/client";
import { useState } from "react";
import { GroupDialog } from "./GroupDialog";
import { GroupListDialog } from "./GroupListDialog";
import { clearInviteCode } from "./invitation";
import { JoinDialog } from "./JoinDialog";
import "./groups.css";

interface Props {
  /** Null until the catalog has loaded. */
  catalog: Catalog | null;
  /** The language that a new group starts with. */
  language: string;
  groupId?: string;
  /** The day that this group opens at, if not today. */
  date?: string;
  inviteCode?: string;
  /** The number of boards whose results a group opens at. */
  boardCount: number;
  onPlayDaily: (daily: { language: string; board_count: number }) => void;
  onClose: () => void;
}

/** Opens one group, an invitation, or else the list of the player's groups. */
export function GroupsDialog({ catalog, language, groupId, date, boardCount, inviteCode, onPlayDaily, onClose }: Props) {
  const [shownId, setShownId] = useState(groupId);

  function enter(id: string) {
    clearInviteCode();
    setShownId(id);
  }

  if (shownId) return <GroupDialog id={shownId} date={date} boardCount={boardCount} catalog={catalog} onPlayDaily={onPlayDaily} onClose={onClose} />;
  if (inviteCode !== undefined) return <JoinDialog linkedCode={inviteCode} onJoined={enter} onClose={onClose} />;
  return <GroupListDialog catalog={catalog} language={language} boardCount={boardCount} onPlayDaily={onPlayDaily} onClose={onClose} />;
}
