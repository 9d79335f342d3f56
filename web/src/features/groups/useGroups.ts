import { useSyncExternalStore } from "react";
import { readGroups } from "../../api/groups";
import { savedPlayer, subscribeToPlayer } from "../../api/token";
import { createStore } from "../../lib/store";
import { useRead } from "../../ui/useServer";

const changes = createStore(0);

/** Has the list of groups and the ending's row read again. */
export const noteChange = () => changes.set(changes.get() + 1);

/** Reads the player's groups, and again when they or the player may have changed. `version` then changes too. */
export function useGroups() {
  const player = useSyncExternalStore(subscribeToPlayer, () => savedPlayer().change?.id);
  const version = `${player} ${useSyncExternalStore(changes.subscribe, changes.get)}`;
  const read = useRead(readGroups, version);
  return { ...read, groups: read.value?.groups, version };
}
