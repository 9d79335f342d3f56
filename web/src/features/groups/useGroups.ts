import { useSyncExternalStore } from "react";
import { fetchGroups } from "../../api/groups";
import { savedPlayer, subscribeToPlayer } from "../../api/token";
import { createStore } from "../../lib/store";
import { useQuery } from "../../ui/requestHooks";

const changes = createStore(0);

/** Makes every `useGroups` refetch. */
export const invalidateGroups = () => changes.set(changes.get() + 1);

/** Fetches the player's groups, and refetches when they or the player change. Dependent queries use `version` as their key. */
export function useGroups() {
  const player = useSyncExternalStore(subscribeToPlayer, () => savedPlayer().change?.id);
  const version = `${player} ${useSyncExternalStore(changes.subscribe, changes.get)}`;
  const query = useQuery(fetchGroups, version);
  return { ...query, groups: query.value?.groups, version };
}
