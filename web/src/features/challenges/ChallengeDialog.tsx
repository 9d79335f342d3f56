import { useState, useSyncExternalStore, type ReactNode } from "react";
import { readChallenges, type ChallengePage } from "../../api/challenges";
import type { Call, Reply } from "../../api/retry";
import { savedPlayer, subscribeToPlayer } from "../../api/token";
import type { Offer, Puzzle } from "../../api/types";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { Loading, Progress } from "../../ui/Progress";
import { useCloseOnSwitch } from "../../ui/useCloseOnSwitch";
import { useRead } from "../../ui/useServer";
import type { Rules } from "../game/rules";
import { ChallengeForm } from "./ChallengeForm";
import { ChallengeList } from "./ChallengeList";
import { text } from "./dialogText";
import { MadeChallengeDialog } from "./MadeChallengeDialog";
import "./challengeDialog.css";

interface Props {
  rules: Rules;
  /** This is null until the server has said which languages it offers. */
  offer: Offer | null;
  /** Goes beside a challenge's link, to ask an author who has no name for one. */
  namePrompt: ReactNode;
  onOpenPuzzle: (id: string) => void;
  onClose: () => void;
}

/** Reads the page after the challenges that are shown, and returns both together. */
async function readMore(shown: ChallengePage, call: Call): Promise<Reply<ChallengePage>> {
  const reply = await readChallenges(shown.next_cursor, call);
  return reply.problem ? reply : { value: { ...reply.value, puzzles: [...shown.puzzles, ...reply.value.puzzles] } };
}

export function ChallengeDialog({ rules, offer, namePrompt, onOpenPuzzle, onClose }: Props) {
  const signedOut = useSyncExternalStore(subscribeToPlayer, () => savedPlayer().unread === "refused");
  const list = useRead((call) => readChallenges(null, call), String(signedOut));
  const [shown, setShown] = useState<Puzzle | null>(null);
  const page = list.value;
  useCloseOnSwitch(onClose);

  function showAndReread(challenge: Puzzle | null) {
    setShown(challenge);
    list.reread();
  }

  return (
    <Dialog title={common().titles.challenge} onClose={onClose}>
      {signedOut && <p className="callout">{isEphemeral ? common().forgotten : text().signedOut}</p>}
      {offer ? <ChallengeForm rules={rules} offer={offer} onMade={showAndReread} /> : <p>{text().about}</p>}
      {page && <ChallengeList page={page} offer={offer} onChoose={setShown} onMore={() => list.readNext((call) => readMore(page, call))} />}
      {offer || list.fault ? <Progress of={list} /> : <Loading />}
      {shown && (
        <MadeChallengeDialog
          challenge={shown}
          offer={offer}
          namePrompt={namePrompt}
          onPlay={() => onOpenPuzzle(shown.id)}
          onDeleted={() => showAndReread(null)}
          onClose={() => setShown(null)}
        />
      )}
    </Dialog>
  );
}
