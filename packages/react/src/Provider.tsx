import type { Client } from "@fivesix/client";
import { createContext, useContext, useSyncExternalStore, type ReactNode } from "react";

const ClientContext = createContext<Client | null>(null);

/** Gives the hooks their client. Create it once, outside any component. */
export function FivesixProvider({ client, children }: { client: Client; children?: ReactNode }) {
  return <ClientContext.Provider value={client}>{children}</ClientContext.Provider>;
}

export function useClient(): Client {
  const client = useContext(ClientContext);
  if (!client) throw new Error("Wrap the app in <FivesixProvider client={createClient({ url })}>.");
  return client;
}

/** The saved player's token. It is undefined until they have begun to play, and changes when they sign in or out. */
export function usePlayerToken() {
  const { player } = useClient();
  return useSyncExternalStore(player.subscribe, () => player.get().token, () => undefined);
}
