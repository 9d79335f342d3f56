import { useEffect, useEffectEvent } from "react";
import type { CallOptions, Reply } from "../../api/retry";
import { useQuery } from "../../ui/requestHooks";

interface Options {
  queryKey: string;
  intervalMs: number;
  /** Called if the group is gone, or the player is no longer in it or is signed out. */
  onAccessLost: () => void;
}

/** A `useQuery` for group data that polls while the tab is visible. It never returns the value of a previous key. */
export function usePollingQuery<T>(request: (call: CallOptions) => Promise<Reply<T>>, { queryKey, intervalMs, onAccessLost }: Options) {
  const query = useQuery(request, queryKey);

  const refresh = useEffectEvent(() => document.visibilityState === "visible" && !query.isPending && !query.problem && query.refetch());
  useEffect(() => {
    const listener = () => refresh();
    const timer = setInterval(listener, intervalMs);
    document.addEventListener("visibilitychange", listener);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", listener);
    };
  }, [intervalMs]);

  const isAccessLost = query.problem?.code === "group_not_found" || query.problem?.status === 401;
  const reportAccessLost = useEffectEvent(onAccessLost);
  useEffect(() => {
    if (isAccessLost) reportAccessLost();
  }, [isAccessLost]);

  // A background refetch shows no spinner, but does show its error.
  return { ...query, value: query.isStale ? undefined : query.value, isPending: query.isPending && query.isStale };
}
