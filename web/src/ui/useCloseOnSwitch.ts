import { useEffect, useEffectEvent } from "react";
import { onPlayerChange } from "../api/token";

/**
 * Closes a dialog when the player whom it is about signs in, signs out or is deleted, in this tab or another. The
 * banner then says what happened. A device that is refused keeps its dialog, which explains why it could not go on.
 */
export function useCloseOnSwitch(onClose: () => void) {
  const close = useEffectEvent(onClose);
  useEffect(() => onPlayerChange((change) => change !== "made" && change !== "refused" && close()), []);
}
