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
  onPlayDaily: (language: string) => void;
  onClose: () => void;
}

/** Opens one group, an invitation, or else the list of the player's groups. */
export function GroupsDialog({ catalog, language, groupId, date, inviteCode, onPlayDaily, onClose }: Props) {
  const [shownId, setShownId] = useState(groupId);

  function enter(id: string) {
    clearInviteCode();
    setShownId(id);
  }

  if (shownId) return <GroupDialog id={shownId} date={date} catalog={catalog} onPlayDaily={onPlayDaily} onClose={onClose} />;
  if (inviteCode !== undefined) return <JoinDialog linkedCode={inviteCode} onJoined={enter} onClose={onClose} />;
  return <GroupListDialog catalog={catalog} language={language} onPlayDaily={onPlayDaily} onClose={onClose} />;
}
