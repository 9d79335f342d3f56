import { isEphemeral } from "../lib/site";
import { common } from "../text/common";

/** Warns that streaks are lost at a restart. Renders nothing if the server persists its games. */
export function EphemeralNote() {
  return isEphemeral && <p className="ephemeral-note hint">{common().ephemeral}</p>;
}
