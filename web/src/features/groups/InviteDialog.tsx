import type { ReactNode } from "react";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { QrCode } from "../../ui/QrCode";
import { RequestStatus } from "../../ui/RequestStatus";
import { ShareButton } from "../game/ShareButton";
import { formatInviteCode, inviteLink } from "./inviteCode";
import { useGroup } from "./queries";
import { text } from "messages:game/groups";

interface Props {
  groupId: string;
  namePrompt: ReactNode;
  onClose: () => void;
}

/** Shares a group's link. It shows none until the group has been read again, because the code may just have been renewed. */
export function InviteDialog({ groupId, namePrompt, onClose }: Props) {
  const query = useGroup(groupId);
  const group = query.isRead ? query.value : undefined;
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
