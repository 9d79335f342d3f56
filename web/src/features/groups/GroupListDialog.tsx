import { useState } from "react";
import type { Offer } from "../../api/types";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Progress } from "../../ui/Progress";
import { useCloseOnSwitch } from "../../ui/useCloseOnSwitch";
import { useUnreadNews } from "../player/news";
import { GroupDialog } from "./GroupDialog";
import { GroupFacts } from "./GroupFacts";
import { JoinDialog } from "./JoinDialog";
import { NewGroupDialog } from "./NewGroupDialog";
import { text } from "./text";
import { noteChange, useGroups } from "./useGroups";

interface Props {
  offer: Offer | null;
  language: string;
  onPlayDaily: (language: string) => void;
  onClose: () => void;
}

type Step = "new" | "join" | { id: string; isNew?: boolean };

export function GroupListDialog({ offer, language, onPlayDaily, onClose }: Props) {
  const list = useGroups();
  const [step, setStep] = useState<Step | null>(null);
  const signedOut = useUnreadNews() === "refused";
  const words = text().list;
  // Someone who signs in on the way to joining carries on from there.
  useCloseOnSwitch(() => step !== "join" && onClose());

  // A request that was abandoned may still have arrived.
  function abandon() {
    setStep(null);
    noteChange();
  }

  return (
    <Dialog title={common().titles.groups} onClose={onClose}>
      {signedOut && <p className="group-note">{isEphemeral ? common().forgotten : text().signedOut}</p>}
      {list.groups?.length === 0 && <p>{words.about}</p>}
      {list.groups && list.groups.length > 0 && (
        <ul className="list group-list">
          {list.groups.map((group) => (
            <li key={group.id}>
              <button onClick={() => setStep({ id: group.id })}>
                <span>
                  <bdi>{group.name}</bdi>{" "}
                  <small>
                    <GroupFacts group={group} offer={offer} />
                  </small>
                </span>
                <Icon name="onward" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <Progress of={list} />
      {list.groups && (
        <div className="actions group-list-actions">
          <button className="button primary" onClick={() => setStep("new")}>
            {words.new}
          </button>
          <button className="button" onClick={() => setStep("join")}>
            {words.join}
          </button>
        </div>
      )}
      {step === "new" && <NewGroupDialog offer={offer} language={language} onMade={(id) => setStep({ id, isNew: true })} onClose={abandon} />}
      {step === "join" && <JoinDialog onJoined={(id) => setStep({ id })} onClose={abandon} />}
      {step && typeof step === "object" && <GroupDialog {...step} offer={offer} onPlayDaily={onPlayDaily} onClose={() => setStep(null)} />}
    </Dialog>
  );
}
