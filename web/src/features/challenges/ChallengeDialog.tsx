import { useState, useSyncExternalStore, type ReactNode } from "react";
import { fetchChallenges, type ChallengePage } from "../../api/challenges";
import type { CallOptions, Reply } from "../../api/retry";
import { savedPlayer, subscribeToPlayer } from "../../api/token";
import type { Catalog, Puzzle } from "../../api/types";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { useQuery } from "../../ui/requestHooks";
import { Loading, RequestStatus } from "../../ui/RequestStatus";
import { useCloseOnPlayerChange } from "../../ui/useCloseOnPlayerChange";
import type { Rules } from "../game/rules";
import { ChallengeDetailsDialog } from "./ChallengeDetailsDialog";
import { ChallengeForm } from "./ChallengeForm";
import { ChallengeList } from "./ChallengeList";
import { text } from "./dialogText";
import "./challengeDialog.css";

interface Props {
  rules: Rules;
  /** Null until the catalog has loaded. */
  catalog: Catalog | null;
  /** Shown beside a challenge's link, to ask a nameless author for a name. */
  namePrompt: ReactNode;
  onOpenPuzzle: (id: string) => void;
  onClose: () => void;
}

/** Fetches the next page, and appends it to the challenges that are shown. */
async function fetchNextPage(shown: ChallengePage, call: CallOptions): Promise<Reply<ChallengePage>> {
  const reply = await fetchChallenges(shown.next_cursor, call);
  return reply.problem ? reply : { value: { ...reply.value, puzzles: [...shown.puzzles, ...reply.value.puzzles] } };
}

export function ChallengeDialog({ rules, catalog, namePrompt, onOpenPuzzle, onClose }: Props) {
  const signedOut = useSyncExternalStore(subscribeToPlayer, () => savedPlayer().unread === "refused");
  const list = useQuery((call) => fetchChallenges(null, call), String(signedOut));
  const [shown, setShown] = useState<Puzzle | null>(null);
  const page = list.value;
  useCloseOnPlayerChange(onClose);

  function showAndRefetch(challenge: Puzzle | null) {
    setShown(challenge);
    list.refetch();
  }

  return (
    <Dialog title={common().titles.challenge} onClose={onClose}>
      {signedOut && <p className="callout">{isEphemeral ? common().forgotten : text().signedOut}</p>}
      {catalog ? <ChallengeForm rules={rules} catalog={catalog} onCreated={showAndRefetch} /> : <p>{text().about}</p>}
      {page && <ChallengeList page={page} catalog={catalog} onChoose={setShown} onMore={() => list.fetchMore((call) => fetchNextPage(page, call))} />}
      {catalog || list.errorMessage ? <RequestStatus of={list} /> : <Loading />}
      {shown && (
        <ChallengeDetailsDialog
          challenge={shown}
          catalog={catalog}
          namePrompt={namePrompt}
          onPlay={() => onOpenPuzzle(shown.id)}
          onDeleted={() => showAndRefetch(null)}
          onClose={() => setShown(null)}
        />
      )}
    </Dialog>
  );
}
