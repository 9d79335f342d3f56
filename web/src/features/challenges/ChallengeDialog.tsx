import type { CallOptions, Catalog, Puzzle } from "@fivesix/client";
import { useState, type ReactNode } from "react";
import { client } from "../../api/client";
import { ifPlayer } from "../../api/player";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { POLL_MS, useUnreadSignOut } from "../../ui/playerQueries";
import { Loading, RequestStatus } from "../../ui/RequestStatus";
import { refetchAll, usePages, type Page } from "../../ui/serverState";
import { useCloseOnPlayerChange } from "../../ui/useCloseOnPlayerChange";
import type { Rules } from "../game/rules";
import { ChallengeDetailsDialog } from "./ChallengeDetailsDialog";
import { ChallengeForm } from "./ChallengeForm";
import { ChallengeList } from "./ChallengeList";
import { text } from "messages:game/challenges";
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

async function fetchChallenges(cursor: string | undefined, call: CallOptions): Promise<Page<Puzzle>> {
  const { puzzles = [], next_cursor = null } = (await ifPlayer(() => client.listPuzzles({ cursor }, call), call)) ?? {};
  return { items: puzzles, next_cursor };
}

export function ChallengeDialog({ rules, catalog, namePrompt, onOpenPuzzle, onClose }: Props) {
  const signedOut = useUnreadSignOut() === "refused";
  const list = usePages(["challenges"], fetchChallenges, { pollMs: POLL_MS });
  const [shown, setShown] = useState<Puzzle | null>(null);
  useCloseOnPlayerChange(onClose);

  function backToList() {
    setShown(null);
    // The list must be no older than the results that were just on show.
    void refetchAll();
  }

  return (
    <Dialog title={common().titles.challenge} onClose={onClose}>
      {signedOut && <p className="callout">{isEphemeral ? common().forgotten : text().signedOut}</p>}
      {catalog ? <ChallengeForm rules={rules} catalog={catalog} onCreated={setShown} /> : <p>{text().about}</p>}
      {list.items && <ChallengeList puzzles={list.items} catalog={catalog} onChoose={setShown} onMore={list.fetchMore} />}
      {catalog || list.errorMessage ? <RequestStatus of={list} /> : <Loading />}
      {shown && (
        <ChallengeDetailsDialog
          challenge={shown}
          catalog={catalog}
          namePrompt={namePrompt}
          onPlay={() => onOpenPuzzle(shown.id)}
          onDeleted={() => setShown(null)}
          onClose={backToList}
        />
      )}
    </Dialog>
  );
}
