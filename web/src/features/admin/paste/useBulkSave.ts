import { isFivesixError, type FivesixError } from "@fivesix/client";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { mayHaveSucceeded } from "../../../api/admin";
import { saveProposal, TEXT_FIELDS, type Calendar, type Proposal } from "../dailies/proposals";

/** What became of a day's request. A day with no outcome has not been set. */
export type Outcome = { is: "set" } | { is: "unconfirmed" } | { is: "refused"; problem: FivesixError };

/** Whether the problem is with one day or its word, so that the other days may still be set. */
const concernsOneDay = ({ code, field }: FivesixError) => code === "puzzle_in_play" || code === "invalid_secret" || ["date", ...TEXT_FIELDS].includes(field ?? "");

interface Run {
  signal: AbortSignal;
  record: (date: string, outcome: Outcome) => void;
  shouldStop: () => boolean;
}

/** Sets the words one at a time and in order, so that at most one day is ever in doubt. Returns any problem that stopped it. */
async function saveInOrder(calendar: Calendar, proposals: Proposal[], { signal, record, shouldStop }: Run): Promise<FivesixError | undefined> {
  for (const proposal of proposals) {
    if (shouldStop()) return;
    try {
      await saveProposal(calendar, proposal, { signal });
      record(proposal.date, { is: "set" });
    } catch (problem) {
      if (!isFivesixError(problem)) throw problem;
      if (mayHaveSucceeded(problem)) record(proposal.date, { is: "unconfirmed" });
      if (!concernsOneDay(problem)) return problem;
      record(proposal.date, { is: "refused", problem });
    }
  }
}

/** Starts saving the chosen words on mount, and reports the progress. */
export function useBulkSave(calendar: Calendar, chosen: Proposal[]) {
  const [outcomes, setOutcomes] = useState<Record<string, Outcome>>({});
  const [running, setRunning] = useState(true);
  const [fatalProblem, setFatalProblem] = useState<FivesixError>();
  const [round, setRound] = useState(0);
  const stopWanted = useRef(false);
  const remaining = chosen.filter(({ date }) => (outcomes[date]?.is ?? "unconfirmed") === "unconfirmed");

  const saveRemaining = useEffectEvent((signal: AbortSignal) => {
    const record = (date: string, outcome: Outcome) => setOutcomes((known) => ({ ...known, [date]: outcome }));
    return saveInOrder(calendar, remaining, { signal, record, shouldStop: () => stopWanted.current });
  });

  useEffect(() => {
    const closed = new AbortController();
    saveRemaining(closed.signal).then(
      (problem) => {
        setFatalProblem(problem);
        setRunning(false);
      },
      (error: unknown) => {
        if (!closed.signal.aborted) throw error;
      },
    );
    return () => closed.abort();
  }, [round]);

  /** Lets the request in flight finish, so that its day's outcome is known. */
  function stop() {
    stopWanted.current = true;
  }

  function finish() {
    stopWanted.current = false;
    setFatalProblem(undefined);
    setRunning(true);
    setRound(round + 1);
  }

  return { outcomes, running, fatalProblem, remaining: remaining.length, stop, finish };
}
