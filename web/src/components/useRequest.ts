import { useCallback, useEffect, useRef, useState } from "react";
import type { Call, Reply } from "../api/retry";
import { text } from "../text";

type Ask<T> = (call: Call) => Promise<Reply<T>>;

/** A dialog's requests, one at a time, with what to say while one is held up or once it is refused. */
export function useRequest() {
  const [state, setState] = useState({ busy: false, fault: "" });
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  const run = useCallback(<T>(ask: Ask<T>, accept: (value: T) => void) => {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    setState({ busy: true, fault: "" });
    ask({ signal, onTrouble: (trouble) => setState({ busy: true, fault: text.notices[trouble] }) }).then(
      (reply) => {
        setState({ busy: false, fault: reply.problem ? text.notices.refused(reply.problem) : "" });
        if (!reply.problem) accept(reply.value);
      },
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
  }, []);

  return { ...state, run };
}

/** Reads something when a dialog opens, and again if `ask` changes. */
export function useAnswer<T>(ask: Ask<T>) {
  const [value, setValue] = useState<T>();
  const { fault, run } = useRequest();
  useEffect(() => run(ask, setValue), [ask, run]);
  return { value, fault };
}
