import { useSyncExternalStore } from "react";
import { readPlayer, rename } from "../../api/players";
import { createStore } from "../../lib/store";
import { useAction, useRead } from "../../ui/useServer";

export const LONGEST_NAME = 32;

// A name may be asked for in two places at once, such as the ending and the results over it. Both read it again.
const renames = createStore(0);

/** Reads and changes the player's name. `player` is undefined until it is read, and null if the browser has none. */
export function useName() {
  const known = useRead(readPlayer, String(useSyncExternalStore(renames.subscribe, renames.get)));
  const { busy, fault, run } = useAction();

  function save(name: string, onSaved: (name: string) => void) {
    run(
      (call) => rename(name, call),
      (player) => {
        renames.set(renames.get() + 1);
        onSaved(player.name);
      },
    );
  }

  return { player: known.value, busy, fault: fault || known.fault, save };
}
