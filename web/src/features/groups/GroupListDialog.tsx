import type { Catalog } from "@fivesix/client";
import { useState } from "react";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useUnreadSignOut } from "../../ui/playerQueries";
import { RequestStatus } from "../../ui/RequestStatus";
import { useCloseOnPlayerChange } from "../../ui/useCloseOnPlayerChange";
import { GroupDialog } from "./GroupDialog";
import { GroupFacts } from "./GroupFacts";
import { JoinDialog } from "./JoinDialog";
import { NewGroupDialog } from "./NewGroupDialog";
import { useGroups } from "./queries";
import { text } from "messages:game/groups";

interface Props {
  catalog: Catalog | null;
  language: string;
  onPlayDaily: (language: string) => void;
  onClose: () => void;
}

type Transition = "new" | "join" | { id: string; isNew?: boolean };

export function GroupListDialog({ catalog, language, onPlayDaily, onClose }: Props) {
  const list = useGroups();
  const [step, setStep] = useState<Transition | null>(null);
  const signedOut = useUnreadSignOut() === "refused";
  const t = text().list;
  // Someone who signs in on the way to joining carries on from there.
  useCloseOnPlayerChange(() => step !== "join" && onClose());
  const back = () => setStep(null);

  return (
    <Dialog title={common().titles.groups} onClose={onClose}>
      {signedOut && <p className="group-note">{isEphemeral ? common().forgotten : text().signedOut}</p>}
      {list.groups?.length === 0 && <p>{t.about}</p>}
      {list.groups && list.groups.length > 0 && (
        <ul className="list group-list">
          {list.groups.map((group) => (
            <li key={group.id}>
              <button onClick={() => setStep({ id: group.id })}>
                <span>
                  <bdi>{group.name}</bdi>{" "}
                  <small>
                    <GroupFacts group={group} catalog={catalog} />
                  </small>
                </span>
                <Icon name="onward" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <RequestStatus of={list} />
      {list.groups && (
        <div className="actions group-list-actions">
          <button className="button primary" onClick={() => setStep("new")}>
            {t.new}
          </button>
          <button className="button" onClick={() => setStep("join")}>
            {t.join}
          </button>
        </div>
      )}
      {step === "new" && <NewGroupDialog catalog={catalog} language={language} onCreated={(id) => setStep({ id, isNew: true })} onClose={back} />}
      {step === "join" && <JoinDialog onJoined={(id) => setStep({ id })} onClose={back} />}
      {step && typeof step === "object" && <GroupDialog {...step} catalog={catalog} onPlayDaily={onPlayDaily} onClose={back} />}
    </Dialog>
  );
}
