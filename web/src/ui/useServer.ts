// How a dialog talks to the server: `useRead` for what it shows, and `useAction` for what its buttons do. Both retry
// until they are answered, give a `fault` to show meanwhile or after a refusal, and stop when the dialog closes.

import { useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Call, Reply } from "../api/retry";
import { describeProblem, describeTrouble } from "../text/problems";

type Ask<T> = (call: Call) => Promise<Reply<T>>;

/** Makes one request at a time. A new one abandons the last. */
export function useAction() {
  const [state, setState] = useState({ busy: false, fault: "" });
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  const run = useCallback(<T>(ask: Ask<T>, accept: (value: T) => void) => {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    setState({ busy: true, fault: "" });
    ask({ signal, onTrouble: (trouble) => setState({ busy: true, fault: describeTrouble(trouble) }) }).then(
      (reply) => {
        setState({ busy: false, fault: reply.problem ? describeProblem(reply.problem) : "" });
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
 * Reads a value when the dialog opens, and again whenever `subject` changes. `readNext` replaces the value with the
 * answer to another request, such as one for a further page. The old value stays until a new one has arrived.
 */
export function useRead<T>(ask: Ask<T>, subject?: string) {
  const [value, setValue] = useState<T>();
  const { fault, run } = useAction();
  const readNext = (next: Ask<T>) => run(next, setValue);
  const read = useEffectEvent(() => readNext(ask));
  useEffect(() => read(), [subject]);
  return { value, fault, readNext };
}
