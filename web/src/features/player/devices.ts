import { client } from "../../api/client";
import { useQuery } from "../../ui/serverState";

/** The player's devices, passkeys and recovery code. */
export const useDevices = (pollMs?: number) => useQuery(["devices"], (call) => client.listDevices({}, call), { pollMs });
