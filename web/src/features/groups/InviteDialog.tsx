import type { ReactNode } from "react";
import { fetchGroup } from "../../api/groups";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { QrCode } from "../../ui/QrCode";
import { RequestStatus } from "../../ui/RequestStatus";
import { ShareButton } from "../game/ShareButton";
import { formatInviteCode, inviteLink } from "./inviteCode";
import { text } from "./text";
import { usePollingQuery } from "./usePollingQuery";

const REFRESH_MS = 30_000;

interface Props {
  groupId: string;
  namePrompt: ReactNode;
  onAccessLost: () => void;
  onClose: () => void;
}

/** Shares a group's link. It refetches the group, because the code may just have been renewed. */
export function InviteDialog({ groupId, namePrompt, onAccessLost, onClose }: Props) {
  const query = usePollingQuery((call) => fetchGroup(groupId, call), { queryKey: groupId, intervalMs: REFRESH_MS, onAccessLost });
  const group = query.value;
  const link = group && inviteLink(group.invite_code);
  const t = text().invite;
  return (
    <Dialog title={t.title} onClose={onClose}>
      {link && (
        <div className="invite">
          <div>
            <QrCode content={link} label={t.qrCode} />
            <p className="invite-code" translate="no">
              {formatInviteCode(group.invite_code)}
            </p>
          </div>
          <div>
            {namePrompt}
            <LinkField link={link} hint={t.warning} />
            <ShareButton message={`${t.message(group.name)}\n${link}`} primary />
          </div>
        </div>
      )}
      <RequestStatus of={query} />
    </Dialog>
  );
}
