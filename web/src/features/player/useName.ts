import { rename } from "../../api/player";
import { usePlayer } from "../../ui/playerQueries";
import { useMutation } from "../../ui/serverState";

export const MAX_NAME_LENGTH = 32;

/** Fetches and changes the player's name. `player` is undefined while it loads, and null if the browser has none. */
export function useName() {
  const query = usePlayer();
  const { isPending, errorMessage, mutate } = useMutation();

  function save(name: string, onSaved: (name: string) => void) {
    mutate(
      (call) => rename(name, call),
      (player) => onSaved(player.name),
    );
  }

  return { player: query.value, isPending, errorMessage: errorMessage || query.errorMessage, save };
}
