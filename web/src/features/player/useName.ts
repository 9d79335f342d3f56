import { useSyncExternalStore } from "react";
import { readPlayer, rename, renames } from "../../api/players";
import { useAction, useRead } from "../../ui/useServer";

export const LONGEST_NAME = 32;

/** Reads and changes the player's name. `player` is undefined until it is read, and null if the browser has none. */
export function useName() {
  const known = useRead(readPlayer, String(useSyncExternalStore(renames.subscribe, renames.get)));
  const { busy, fault, run } = useAction();

  function save(name: string, onSaved: (name: string) => void) {
    run(
      (call) => rename(name, call),
      (player) => onSaved(player.name),
    );
  }

  return { player: known.value, busy, fault: fault || known.fault, save };
}
