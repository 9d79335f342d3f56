// How a dialog talks to the server: `useRead` for what it shows, and `useAction` for what its buttons do. Both retry
// until they are answered, and stop when the dialog closes. `Progress` shows how either is going.

import { useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Call, Reply } from "../api/retry";
import type { Problem } from "../api/types";
import { describeProblem, describeTrouble } from "../text/problems";

type Ask<T> = (call: Call) => Promise<Reply<T>>;

interface ActionState {
  busy: boolean;
  /** A sentence that says why the request is being retried, or why it was refused. Otherwise it is empty. */
  fault: string;
  /** The refusal itself, for a dialog that acts on its code. */
  problem?: Problem;
}

/** Makes one request at a time. A new one abandons the last. */
export function useAction() {
  const [state, setState] = useState<ActionState>({ busy: false, fault: "" });
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  const run = useCallback(<T>(ask: Ask<T>, accept: (value: T) => void) => {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    setState({ busy: true, fault: "" });
    ask({ signal, onTrouble: (trouble) => setState({ busy: true, fault: describeTrouble(trouble) }) }).then(
      (reply) => {
        const { problem } = reply;
        setState({ busy: false, fault: problem ? describeProblem(problem) : "", problem });
        if (!reply.problem) accept(reply.value);
      },
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
  }, []);

  return { ...state, run };
}

/**
 * Reads a value when the dialog opens, and again whenever `subject` changes or `reread` is called. `readNext` replaces
 * the value with the answer to another request, such as one for a further page. The old value stays until a new one has
 * arrived, and meanwhile `outdated` says whether it belongs to another subject.
 */
export function useRead<T>(ask: Ask<T>, subject?: string) {
  const [answer, setAnswer] = useState<{ value: T; subject?: string }>();
  const { busy, fault, problem, run } = useAction();
  const readNext = (next: Ask<T>) => run(next, (value) => setAnswer({ value, subject }));
  const reread = () => readNext(ask);
  const readSubject = useEffectEvent(reread);
  useEffect(() => readSubject(), [subject]);

  const outdated = !answer || answer.subject !== subject;
  return {
    value: answer?.value,
    outdated,
    // The first render comes before the request has started, and must already look like waiting.
    busy: busy || (outdated && !problem),
    fault,
    problem,
    retry: problem && reread,
    reread,
    readNext,
  };
}
