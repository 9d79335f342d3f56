import type { ReactNode } from "react";
import { readGroup } from "../../api/groups";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { Progress } from "../../ui/Progress";
import { QrCode } from "../../ui/QrCode";
import { ShareButton } from "../game/ShareButton";
import { inFours, inviteLink } from "./inviteCode";
import { text } from "./text";
import { useLiveRead } from "./useLiveRead";

const REFRESH_MS = 30_000;

interface Props {
  groupId: string;
  namePrompt: ReactNode;
  onShutOut: () => void;
  onClose: () => void;
}

/** The ways to hand over a group's link. It reads the group afresh, because the code may just have been renewed. */
export function InviteDialog({ groupId, namePrompt, onShutOut, onClose }: Props) {
  const read = useLiveRead((call) => readGroup(groupId, call), { subject: groupId, everyMs: REFRESH_MS, onShutOut });
  const group = read.value;
  const link = group && inviteLink(group.invite_code);
  const words = text().invite;
  return (
    <Dialog title={words.title} onClose={onClose}>
      {link && (
        <div className="invite">
          <div>
            <QrCode content={link} label={words.qrCode} />
            <p className="invite-code" translate="no">
              {inFours(group.invite_code)}
            </p>
          </div>
          <div>
            {namePrompt}
            <LinkField link={link} hint={words.warning} />
            <ShareButton message={`${words.message(group.name)}\n${link}`} primary />
          </div>
        </div>
      )}
      <Progress of={read} />
    </Dialog>
  );
}
