import { useEffect, useEffectEvent } from "react";
import { client } from "../api/client";

/**
 * Closes a dialog when the player signs in, signs out or is deleted, in any tab. After a rejected token the dialog stays
 * open, to show its error.
 */
export function useCloseOnPlayerChange(onClose: () => void) {
  const close = useEffectEvent(onClose);
  useEffect(() => client.player.onChange((change) => change !== "made" && change !== "refused" && close()), []);
}
