import { useEffect, useState } from "react";
import { readGroup } from "../../api/groups";
import { watchPlayer } from "../../api/token";
import type { Offer } from "../../api/types";
import { localDate } from "../../lib/dates";
import { common } from "../../text/common";
import { Choice } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Progress } from "../../ui/Progress";
import { useCloseOnSwitch } from "../../ui/useCloseOnSwitch";
import { languageNamed } from "../game/rules";
import { NamePrompt } from "../player/NamePrompt";
import { useName } from "../player/useName";
import { DayBoards } from "./DayBoards";
import { GroupFacts } from "./GroupFacts";
import { InviteDialog } from "./InviteDialog";
import { MembersDialog } from "./MembersDialog";
import { daysBack, PERIODS, spanOf, type Period } from "./periods";
import { Stepper } from "./Stepper";
import { Table } from "./Table";
import { text } from "./text";
import { noteChange } from "./useGroups";
import { useLiveRead } from "./useLiveRead";

const REFRESH_MS = 30_000;

interface Props {
  id: string;
  /** A group that has just been made opens with its link. */
  isNew?: boolean;
  /** The day to open at, if not today. */
  date?: string;
  offer: Offer | null;
  onPlayDaily: (language: string) => void;
  onClose: () => void;
}

/** One group, for as long as the server shows it to this device. */
export function GroupDialog(props: Props) {
  const [isSamePlayer] = useState(watchPlayer);
  const [shutOut, setShutOut] = useState<"removed" | "signedOut" | null>(null);
  useCloseOnSwitch(props.onClose);
  useEffect(() => noteChange, []);

  if (!shutOut) return <OpenGroup {...props} onShutOut={() => setShutOut(isSamePlayer() ? "removed" : "signedOut")} />;
  return (
    <Dialog title={common().titles.groups} onClose={props.onClose}>
      <p role="alert">{text()[shutOut]}</p>
      <button className="button primary" onClick={props.onClose}>
        {common().dismiss}
      </button>
    </Dialog>
  );
}

function OpenGroup({ id, isNew, date, offer, onPlayDaily, onShutOut, onClose }: Props & { onShutOut: () => void }) {
  const read = useLiveRead((call) => readGroup(id, call), { subject: id, everyMs: REFRESH_MS, onShutOut });
  const { player } = useName();
  const [{ period, stepsBack }, setDates] = useState<{ period: Period; stepsBack: number }>({ period: "day", stepsBack: date ? daysBack(date, localDate()) : 0 });
  const [step, setStep] = useState<"invite" | "members" | null>(isNew ? "invite" : null);
  const [changes, setChanges] = useState(0);
  const group = read.value;
  const words = text();

  if (!group || !player) {
    return (
      <Dialog title={common().titles.groups} onClose={onClose}>
        <Progress of={{ ...read, busy: true }} />
      </Dialog>
    );
  }

  const span = spanOf(period, localDate(), stepsBack);
  const list = languageNamed(group.language, offer);
  const namePrompt = group.members.some(({ player_id }) => player_id === player.id) && <NamePrompt shownIn="group" onSaved={read.reread} />;
  // The boards and the table start afresh for other dates, and after a change that the player has made.
  const subject = [span.from, span.to, changes, player.name].join();

  function showChange() {
    read.reread();
    setChanges(changes + 1);
  }

  function showMembers() {
    read.reread();
    setStep("members");
  }

  return (
    <Dialog title={group.name} onClose={onClose}>
      <div className="group">
        <div className="group-bar">
          <button className="group-facts" aria-haspopup="dialog" onClick={showMembers}>
            <span>
              <GroupFacts group={group} offer={offer} />
            </span>
            <Icon name="onward" />
          </button>
          <button className={group.members.length < 2 ? "button primary" : "button"} onClick={() => setStep("invite")}>
            {words.invite.open}
          </button>
        </div>
        {namePrompt}
        <div className="group-dates">
          <Choice legend={words.periods.legend} options={PERIODS} labels={words.periods.names} value={period} onChange={(period) => setDates({ period, stepsBack: 0 })} />
          <Stepper period={period} span={span} stepsBack={stepsBack} onStep={(stepsBack) => setDates({ period, stepsBack })} />
        </div>
        {period === "day" ? (
          <DayBoards
            key={subject}
            groupId={id}
            date={span.from}
            isToday={stepsBack === 0}
            ownId={player.id}
            direction={list?.direction ?? "ltr"}
            onPlay={list && (() => onPlayDaily(list.code))}
            onShutOut={onShutOut}
          />
        ) : (
          <Table key={subject} group={group} span={span} ownId={player.id} onShutOut={onShutOut} />
        )}
      </div>
      {step === "invite" && <InviteDialog groupId={id} namePrompt={namePrompt} onShutOut={onShutOut} onClose={() => setStep(null)} />}
      {step === "members" && (
        <MembersDialog group={group} ownId={player.id} progress={<Progress of={read} />} onChanged={showChange} onNewLink={() => setStep("invite")} onLeft={onClose} onClose={() => setStep(null)} />
      )}
    </Dialog>
  );
}
