import { findLanguage, localDate, type Catalog } from "@fivesix/client";
import { useEffect, useState } from "react";
import { client } from "../../api/client";
import { common } from "../../text/common";
import { Choice } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { usePlayer } from "../../ui/playerQueries";
import { RequestStatus } from "../../ui/RequestStatus";
import { refetchAll } from "../../ui/serverState";
import { useCloseOnPlayerChange } from "../../ui/useCloseOnPlayerChange";
import { NamePrompt } from "../player/NamePrompt";
import { DayBoards } from "./DayBoards";
import { GroupFacts } from "./GroupFacts";
import { InviteDialog } from "./InviteDialog";
import { Leaderboard } from "./Leaderboard";
import { MembersDialog } from "./MembersDialog";
import { daysBack, PERIODS, spanOf, type Period } from "./periods";
import { useGroup, useOnAccessLost } from "./queries";
import { Stepper } from "./Stepper";
import { text } from "messages:game/groups";

interface Props {
  id: string;
  /** A group that has just been made opens with its link. */
  isNew?: boolean;
  /** The day to open at, if not today. */
  date?: string;
  catalog: Catalog | null;
  onPlayDaily: (language: string) => void;
  onClose: () => void;
}

/** One group, for as long as the server shows it to this device. */
export function GroupDialog(props: Props) {
  const [isSamePlayer] = useState(client.player.capture);
  const [accessLost, setAccessLost] = useState<"removed" | "signedOut" | null>(null);
  useCloseOnPlayerChange(props.onClose);
  // What is behind this dialog must be no older than what it showed.
  useEffect(() => () => void refetchAll(), []);

  if (!accessLost) return <OpenGroup {...props} onAccessLost={() => setAccessLost(isSamePlayer() ? "removed" : "signedOut")} />;
  return (
    <Dialog title={common().titles.groups} onClose={props.onClose}>
      <p role="alert">{text()[accessLost]}</p>
      <button className="button primary" onClick={props.onClose}>
        {common().dismiss}
      </button>
    </Dialog>
  );
}

function OpenGroup({ id, isNew, date, catalog, onPlayDaily, onAccessLost, onClose }: Props & { onAccessLost: () => void }) {
  const query = useGroup(id);
  useOnAccessLost(query, onAccessLost);
  const player = usePlayer().value;
  const [{ period, stepsBack }, setDates] = useState<{ period: Period; stepsBack: number }>({
    period: "day",
    stepsBack: date ? daysBack(date, localDate()) : 0,
  });
  const [step, setStep] = useState<"invite" | "members" | null>(isNew ? "invite" : null);
  const group = query.value;
  const t = text();

  if (!group || !player) {
    return (
      <Dialog title={common().titles.groups} onClose={onClose}>
        <RequestStatus of={{ ...query, isPending: true }} />
      </Dialog>
    );
  }

  const span = spanOf(period, localDate(), stepsBack);
  const list = findLanguage(group.language, catalog);
  const namePrompt = group.members.some(({ player_id }) => player_id === player.id) && <NamePrompt shownIn="group" />;
  const datesKey = `${span.from} ${span.to}`;

  function showMembers() {
    void refetchAll();
    setStep("members");
  }

  return (
    <Dialog title={group.name} onClose={onClose}>
      <div className="group">
        <div className="group-bar">
          <button className="group-facts" aria-haspopup="dialog" onClick={showMembers}>
            <span>
              <GroupFacts group={group} catalog={catalog} />
            </span>
            <Icon name="onward" />
          </button>
          <button className={group.members.length < 2 ? "button primary" : "button"} onClick={() => setStep("invite")}>
            {t.invite.open}
          </button>
        </div>
        {namePrompt}
        <div className="group-dates">
          <Choice
            legend={t.periods.legend}
            options={PERIODS}
            labels={t.periods.names}
            value={period}
            onChange={(period) => setDates({ period, stepsBack: 0 })}
          />
          <Stepper period={period} span={span} stepsBack={stepsBack} onStep={(stepsBack) => setDates({ period, stepsBack })} />
        </div>
        {period === "day" ? (
          <DayBoards
            key={datesKey}
            group={group}
            date={span.from}
            isToday={stepsBack === 0}
            ownId={player.id}
            direction={list?.direction ?? "ltr"}
            onPlay={list && (() => onPlayDaily(list.code))}
            onAccessLost={onAccessLost}
          />
        ) : (
          <Leaderboard key={datesKey} group={group} span={span} ownId={player.id} onAccessLost={onAccessLost} />
        )}
      </div>
      {step === "invite" && <InviteDialog groupId={id} namePrompt={namePrompt} onClose={() => setStep(null)} />}
      {step === "members" && (
        <MembersDialog
          group={group}
          ownId={player.id}
          progress={<RequestStatus of={query} />}
          onNewLink={() => setStep("invite")}
          onLeft={onClose}
          onClose={() => setStep(null)}
        />
      )}
    </Dialog>
  );
}
