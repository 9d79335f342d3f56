// The player's own record.

import { ignoring, isFivesixError, type CallOptions } from "@fivesix/client";
import { client, restorePlayer } from "./client";

/** Reads the player's own data. It is null if the browser has no player, or has just been signed out. */
export async function ifPlayer<T>(read: () => Promise<T>, call: CallOptions) {
  await restorePlayer(call);
  return (client.player.get().token && (await ignoring(read(), "unauthorized"))) || null;
}

/** Sets `field` on any error, so that a locked name gets its own message and not the general one for `forbidden`. */
export function rename(name: string, call: CallOptions) {
  return client.renamePlayer({ name }, call).catch((error: unknown) => {
    if (isFivesixError(error)) error.field = "name";
    throw error;
  });
}

/** Saves the new name, if any, before a request that shows the player to others. A name that the operator has locked stays. */
export async function renameIfAllowed(newName: string | undefined, call: CallOptions) {
  if (newName) await ignoring(rename(newName, call), "forbidden");
}
