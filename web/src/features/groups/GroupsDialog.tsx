import { useState } from "react";
import type { Offer } from "../../api/types";
import { GroupDialog } from "./GroupDialog";
import { GroupListDialog } from "./GroupListDialog";
import { forgetInviteCode } from "./invitation";
import { JoinDialog } from "./JoinDialog";
import "./groups.css";

interface Props {
  /** This is null until the server has said which languages it offers. */
  offer: Offer | null;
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
export function GroupsDialog({ offer, language, groupId, date, inviteCode, onPlayDaily, onClose }: Props) {
  const [shownId, setShownId] = useState(groupId);

  function enter(id: string) {
    forgetInviteCode();
    setShownId(id);
  }

  if (shownId) return <GroupDialog id={shownId} date={date} offer={offer} onPlayDaily={onPlayDaily} onClose={onClose} />;
  if (inviteCode !== undefined) return <JoinDialog linkedCode={inviteCode} onJoined={enter} onClose={onClose} />;
  return <GroupListDialog offer={offer} language={language} onPlayDaily={onPlayDaily} onClose={onClose} />;
}
