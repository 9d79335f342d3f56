// Hooks for requests: `useQuery` to fetch and `useMutation` to write. They have no cache. Both abort on unmount, and
// `RequestStatus` shows their spinner or error.

import { useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import type { CallOptions, Reply } from "../api/retry";
import type { Problem } from "../api/types";
import { describeProblem, describeRetry } from "../text/problems";

type RequestFn<T> = (call: CallOptions) => Promise<Reply<T>>;

interface MutationState {
  isPending: boolean;
  /** Why the request is being retried, or why it failed. Otherwise empty. */
  errorMessage: string;
  /** The API's error, for a caller that checks its code. */
  problem?: Problem;
}

/** Runs one request at a time. A new one aborts the last. */
export function useMutation() {
  const [state, setState] = useState<MutationState>({ isPending: false, errorMessage: "" });
  const controller = useRef<AbortController>(null);
  useEffect(() => () => controller.current?.abort(), []);

  const mutate = useCallback(<T>(request: RequestFn<T>, onSuccess: (value: T) => void) => {
    controller.current?.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    setState({ isPending: true, errorMessage: "" });
    request({ signal, onRetry: (retryReason) => setState({ isPending: true, errorMessage: describeRetry(retryReason) }) }).then(
      (reply) => {
        const { problem } = reply;
        setState({ isPending: false, errorMessage: problem ? describeProblem(problem) : "", problem });
        if (!reply.problem) onSuccess(reply.value);
      },
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
  }, []);

  return { ...state, mutate };
}

/**
 * Fetches on mount, when `queryKey` changes and on `refetch`. `fetchMore` replaces the value with another request's
 * result, as for pagination. The previous value stays while a new one loads, and `isStale` says that none has loaded for
 * this key.
 */
export function useQuery<T>(request: RequestFn<T>, queryKey?: string) {
  const [result, setResult] = useState<{ value: T; queryKey?: string }>();
  const { isPending, errorMessage, problem, mutate } = useMutation();
  const fetchMore = (next: RequestFn<T>) => mutate(next, (value) => setResult({ value, queryKey }));
  const refetch = () => fetchMore(request);
  const fetchForKey = useEffectEvent(refetch);
  useEffect(() => fetchForKey(), [queryKey]);

  const isStale = !result || result.queryKey !== queryKey;
  return {
    value: result?.value,
    isStale,
    // The first render comes before the request has started, and must already look like waiting.
    isPending: isPending || (isStale && !problem),
    errorMessage,
    problem,
    retry: problem && refetch,
    refetch,
    fetchMore,
  };
}
