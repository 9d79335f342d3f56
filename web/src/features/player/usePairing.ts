// Creates a pairing code, and polls until it is used or expires.

import { createPairingCode, fetchDevices } from "../../api/devices";
import type { CallOptions, Reply } from "../../api/retry";
import { sleep } from "../../lib/sleep";
import { useQuery } from "../../ui/requestHooks";
import { useNow } from "../../ui/useNow";

const CODE_LIFETIME_MS = 10 * 60_000;
const POLL_MS = 2000;

export interface Pairing {
  code: string;
  /** This goes by the device's own clock, which may be minutes away from the one that set `expires_at`. */
  expiresAt: number;
  /** The ids of the devices that were signed in before the code was made. */
  earlierDevices: string[];
}

export async function beginPairing(call: CallOptions): Promise<Reply<Pairing>> {
  const listed = await fetchDevices(call);
  if (listed.problem) return listed;
  const made = await createPairingCode(call);
  if (made.problem) return made;
  const earlierDevices = listed.value.devices.map(({ id }) => id);
  return { value: { code: made.value.code, expiresAt: Date.now() + CODE_LIFETIME_MS, earlierDevices } };
}

/** Resolves to true when another device has signed in, and to false when the code has run out first. */
async function waitForNewDevice({ earlierDevices, expiresAt }: Pairing, call: CallOptions): Promise<Reply<boolean>> {
  while (Date.now() < expiresAt) {
    await sleep(POLL_MS);
    const { value, problem } = await fetchDevices(call);
    if (problem) return { problem };
    if (value.devices.some(({ id, current }) => !current && !earlierDevices.includes(id))) return { value: true };
  }
  return { value: false };
}

export function usePairing(pairing: Pairing) {
  const { value: used } = useQuery((call) => waitForNewDevice(pairing, call));
  const now = useNow(250);
  return { used, msLeft: pairing.expiresAt - now };
}
