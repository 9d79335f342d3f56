// The one way in which the page holds what it has read from the server, apart from the board and a race, which the client
// library follows. A value is kept only while something shows it, and is read again:
//
// - when another component asks for it,
// - when the player returns to the page, or the connection does,
// - after any write through `useMutation`,
// - and, if other people can change it, every `pollMs` while the page is in view, and less often once it is left alone.

import { createStore, isFivesixError, type CallOptions, type FivesixError, type RetryReason } from "@fivesix/client";
import { onReturn } from "@fivesix/react";
import { hashKey, QueryClient, useInfiniteQuery, useQuery as useTanStackQuery, type QueryKey } from "@tanstack/react-query";
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { describeProblem, describeRetry } from "../text/problems";

type RequestFn<T> = (call: CallOptions) => Promise<T>;

// The client does the retrying.
export const queryClient = new QueryClient({ defaultOptions: { queries: { gcTime: 0, retry: false, networkMode: "always" } } });
onReturn(() => void queryClient.invalidateQueries({}, { cancelRefetch: false }));

// A page that is left open must not go on asking at full pace.
const IDLE_AFTER_MS = 3 * 60_000;
const IDLE_POLL_MS = 60_000;

let touchedAt = Date.now();
for (const event of ["pointerdown", "keydown", "focus"]) addEventListener(event, () => (touchedAt = Date.now()));

const pollDelay = (pollMs: number) => (Date.now() - touchedAt > IDLE_AFTER_MS ? Math.max(pollMs, IDLE_POLL_MS) : pollMs);

/** A request that is already in flight may have read the old state, so it is cancelled first. */
export async function refetchAll() {
  await queryClient.cancelQueries({ predicate: (query) => !query.isStatic() });
  await queryClient.invalidateQueries();
}

/** Why each query is being retried, by its key. */
const retrying = createStore<Record<string, RetryReason | undefined>>({});

function run<T>(request: RequestFn<T>, queryKey: QueryKey, signal: AbortSignal) {
  const onRetry = (reason?: RetryReason) => retrying.set({ ...retrying.get(), [hashKey(queryKey)]: reason });
  return request({ signal, onRetry }).finally(onRetry);
}

function useStatus(queryKey: QueryKey, query: { error: unknown; isFetching: boolean; refetch: () => unknown }) {
  const retryReason = useSyncExternalStore(retrying.subscribe, () => retrying.get()[hashKey(queryKey)]);
  const { error, isFetching } = query;
  if (error && !isFivesixError(error)) throw error;
  const problem = isFivesixError(error) ? error : undefined;
  return {
    problem,
    /** Why the request is being retried, or why it failed. Otherwise empty. */
    errorMessage: retryReason ? describeRetry(retryReason) : problem ? describeProblem(problem) : "",
    retry: problem && !isFetching ? () => void query.refetch() : undefined,
  };
}

interface Options {
  pollMs?: number;
  /** For a value that cannot change, or a search that should stay as it was. It is read once. */
  isStatic?: boolean;
  /** False to read nothing. */
  enabled?: boolean;
}

const optionsOf = (queryKey: QueryKey, { pollMs, isStatic, enabled }: Options) => ({
  queryKey,
  enabled,
  staleTime: isStatic ? ("static" as const) : 0,
  refetchInterval: ({ state }: { state: { error: unknown } }) => (pollMs && !state.error ? pollDelay(pollMs) : (false as const)),
});

/** Reads a value. Components that give the same key share it. `RequestStatus` shows the spinner or the error. */
export function useQuery<T>(queryKey: QueryKey, request: RequestFn<T>, options: Options = {}) {
  const query = useTanStackQuery({ ...optionsOf(queryKey, options), queryFn: ({ signal }) => run(request, queryKey, signal) }, queryClient);
  return {
    ...useStatus(queryKey, query),
    value: query.data,
    isPending: query.isLoading,
    /** Whether the value has been read since this component asked for it. */
    isRead: query.isFetchedAfterMount,
  };
}

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

/** Reads a list a page at a time. `items` is undefined until the first has come. */
export function usePages<Item>(queryKey: QueryKey, request: (cursor: string | undefined, call: CallOptions) => Promise<Page<Item>>, options: Options = {}) {
  const query = useInfiniteQuery(
    {
      ...optionsOf(queryKey, options),
      queryFn: ({ pageParam, signal }) => run((call) => request(pageParam, call), queryKey, signal),
      initialPageParam: undefined as string | undefined,
      getNextPageParam: (page) => page.next_cursor,
    },
    queryClient,
  );
  return {
    ...useStatus(queryKey, query),
    items: query.data?.pages.flatMap((page) => page.items),
    isPending: query.isLoading || query.isFetchingNextPage,
    /** Unset on the last page. */
    fetchMore: query.hasNextPage ? () => void query.fetchNextPage() : undefined,
  };
}

interface MutationState {
  isPending: boolean;
  /** Why the request is being retried, or why it failed. Otherwise empty. */
  errorMessage: string;
  /** The API's error, for a caller that checks its code. */
  problem?: FivesixError;
}

/** Runs one request at a time. A new one aborts the last, and so does unmounting. */
export function useMutation() {
  const [state, setState] = useState<MutationState>({ isPending: false, errorMessage: "" });
  const controller = useRef<AbortController>(null);
  useEffect(() => () => controller.current?.abort(), []);

  const mutate = useCallback(<T>(request: RequestFn<T>, onSuccess?: (value: T) => void) => {
    controller.current?.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    setState({ isPending: true, errorMessage: "" });
    request({ signal, onRetry: (retryReason) => setState({ isPending: true, errorMessage: describeRetry(retryReason) }) })
      .then(
        (value) => {
          setState({ isPending: false, errorMessage: "" });
          onSuccess?.(value);
        },
        (error: unknown) => {
          if (isFivesixError(error)) setState({ isPending: false, errorMessage: describeProblem(error), problem: error });
          else if (!signal.aborted) throw error;
        },
      )
      // A request that failed or was aborted may have changed something too.
      .finally(refetchAll);
  }, []);

  return { ...state, mutate };
}
