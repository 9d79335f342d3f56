import { useEffect, useEffectEvent, useRef, useState } from "react";
import { leavesDoubt } from "../../../api/admin";
import type { Problem } from "../../../api/types";
import { carryOut, type Proposal } from "../proposals";

/** What became of a day's request. A day with no outcome has not been set. */
export type Outcome = { is: "set" } | { is: "unconfirmed" } | { is: "refused"; problem: Problem };

/** Whether the problem is with one day or its word, so that the other days may still be set. */
const concernsOneDay = ({ code, field }: Problem) => code === "puzzle_in_play" || code === "invalid_secret" || field === "date";

interface Run {
  signal: AbortSignal;
  record: (date: string, outcome: Outcome) => void;
  shouldStop: () => boolean;
}

/** Sets the words one at a time and in order, so that at most one day is ever in doubt. Returns any problem that stopped it. */
async function setInTurn(language: string, proposals: Proposal[], { signal, record, shouldStop }: Run): Promise<Problem | undefined> {
  for (const proposal of proposals) {
    if (shouldStop()) return;
    const { problem } = await carryOut(language, proposal, { signal, onTrouble: () => {} });
    if (problem && leavesDoubt(problem)) record(proposal.date, { is: "unconfirmed" });
    if (problem && !concernsOneDay(problem)) return problem;
    record(proposal.date, problem ? { is: "refused", problem } : { is: "set" });
  }
}

/** Starts to set the chosen words at once, and follows how that goes. */
export function useSetting(language: string, chosen: Proposal[]) {
  const [outcomes, setOutcomes] = useState<Record<string, Outcome>>({});
  const [running, setRunning] = useState(true);
  const [obstacle, setObstacle] = useState<Problem>();
  const [round, setRound] = useState(0);
  const stopWanted = useRef(false);
  const remaining = chosen.filter(({ date }) => (outcomes[date]?.is ?? "unconfirmed") === "unconfirmed");

  const setRemaining = useEffectEvent((signal: AbortSignal) => {
    const record = (date: string, outcome: Outcome) => setOutcomes((known) => ({ ...known, [date]: outcome }));
    return setInTurn(language, remaining, { signal, record, shouldStop: () => stopWanted.current });
  });

  useEffect(() => {
    const closed = new AbortController();
    setRemaining(closed.signal).then(
      (problem) => {
        setObstacle(problem);
        setRunning(false);
      },
      (error: unknown) => {
        if (!closed.signal.aborted) throw error;
      },
    );
    return () => closed.abort();
  }, [round]);

  /** The request that is on its way is still waited for, so that its day is not left in doubt. */
  function stop() {
    stopWanted.current = true;
  }

  function finish() {
    stopWanted.current = false;
    setObstacle(undefined);
    setRunning(true);
    setRound(round + 1);
  }

  return { outcomes, running, obstacle, remaining: remaining.length, stop, finish };
}
