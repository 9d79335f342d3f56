import { forgetsPlayer } from "../lib/keeping";
import { isEphemeral } from "../lib/site";
import { common } from "../text/common";

/** Warns that the server or the browser will lose the player's streak. Renders nothing if both keep it. */
export function EphemeralNote() {
  return (isEphemeral || forgetsPlayer) && <p className="ephemeral-note hint">{isEphemeral ? common().ephemeral : common().notKept}</p>;
}
