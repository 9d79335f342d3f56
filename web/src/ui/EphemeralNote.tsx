import { isEphemeral } from "../lib/site";
import { common } from "../text/common";

/** Goes wherever a player might come to count on a streak. A server that keeps its games shows nothing. */
export function EphemeralNote() {
  return isEphemeral && <p className="ephemeral-note hint">{common().ephemeral}</p>;
}
