// Creates a pairing code, and polls until it is used or expires.

import { useEffect, useState } from "react";
import { createPairingCode, fetchDevices } from "../../api/devices";
import type { CallOptions, Reply } from "../../api/retry";
import { useQuery } from "../../ui/requestHooks";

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
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const { value, problem } = await fetchDevices(call);
    if (problem) return { problem };
    if (value.devices.some(({ id, current }) => !current && !earlierDevices.includes(id))) return { value: true };
  }
  return { value: false };
}

export function usePairing(pairing: Pairing) {
  const { value: used } = useQuery((call) => waitForNewDevice(pairing, call));
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return { used, msLeft: pairing.expiresAt - now };
}
