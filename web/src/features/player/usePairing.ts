// Follows one pairing code from the request for it until it is used or runs out.

import { useEffect, useState } from "react";
import { createPairingCode, readDevices } from "../../api/devices";
import type { Call, Reply } from "../../api/retry";
import { useRead } from "../../ui/useServer";

const CODE_LIFETIME_MS = 10 * 60_000;
const POLL_MS = 2000;

export interface Pairing {
  code: string;
  /** This goes by the device's own clock, which may be minutes away from the one that set `expires_at`. */
  runsOutAt: number;
  /** The ids of the devices that were signed in before the code was made. */
  earlierDevices: string[];
}

export async function beginPairing(call: Call): Promise<Reply<Pairing>> {
  const listed = await readDevices(call);
  if (listed.problem) return listed;
  const made = await createPairingCode(call);
  if (made.problem) return made;
  const earlierDevices = listed.value.devices.map(({ id }) => id);
  return { value: { code: made.value.code, runsOutAt: Date.now() + CODE_LIFETIME_MS, earlierDevices } };
}

/** Resolves to true when another device has signed in, and to false when the code has run out first. */
async function waitForNewDevice({ earlierDevices, runsOutAt }: Pairing, call: Call): Promise<Reply<boolean>> {
  while (Date.now() < runsOutAt) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const { value, problem } = await readDevices(call);
    if (problem) return { problem };
    if (value.devices.some(({ id, current }) => !current && !earlierDevices.includes(id))) return { value: true };
  }
  return { value: false };
}

export function usePairing(pairing: Pairing) {
  const { value: used } = useRead((call) => waitForNewDevice(pairing, call));
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return { used, msLeft: pairing.runsOutAt - now };
}
