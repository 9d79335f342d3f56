// Released pages kept the player's challenges, with their words, in the browser. The server now lists the same ones.

import { stored } from "../../lib/storage";

const released = stored<{ made: unknown[] }>("localStorage", "challenges");

/** The words must not outlast their author on this device. */
export function forgetReleasedList() {
  if (released.read().made?.length) released.write({ made: [] });
}
