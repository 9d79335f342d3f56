import { useEffect, useEffectEvent } from "react";
import type { Call, Reply } from "../../api/retry";
import { useRead } from "../../ui/useServer";

interface Options {
  subject: string;
  everyMs: number;
  /** Is called if the server no longer shows the group to this device. */
  onShutOut: () => void;
}

/** Reads part of a group as `useRead` does, and again at intervals while the tab is in view. It never gives another subject's value. */
export function useLiveRead<T>(ask: (call: Call) => Promise<Reply<T>>, { subject, everyMs, onShutOut }: Options) {
  const read = useRead(ask, subject);

  const refresh = useEffectEvent(() => document.visibilityState === "visible" && !read.busy && !read.problem && read.reread());
  useEffect(() => {
    const listener = () => refresh();
    const timer = setInterval(listener, everyMs);
    document.addEventListener("visibilitychange", listener);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", listener);
    };
  }, [everyMs]);

  const isShutOut = read.problem?.code === "group_not_found" || read.problem?.status === 401;
  const shutOut = useEffectEvent(onShutOut);
  useEffect(() => {
    if (isShutOut) shutOut();
  }, [isShutOut]);

  // A refresh shows no sign of loading, though it does say when it fails.
  return { ...read, value: read.outdated ? undefined : read.value, busy: read.busy && read.outdated };
}
