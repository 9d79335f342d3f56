// Creates a pairing code, and polls until it is used or expires.

import type { CallOptions } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { useNow } from "../../ui/useNow";
import { useDevices } from "./devices";

const CODE_LIFETIME_MS = 10 * 60_000;
const POLL_MS = 2000;

export interface Pairing {
  code: string;
  /** This goes by the device's own clock, which may be minutes away from the one that set `expires_at`. */
  expiresAt: number;
  /** The ids of the devices that were signed in before the code was made. */
  earlierDevices: string[];
}

export async function beginPairing(call: CallOptions): Promise<Pairing> {
  const earlierDevices = (await client.listDevices({}, call)).devices.map(({ id }) => id);
  const { code } = await client.createPairingCode({}, call);
  return { code, expiresAt: Date.now() + CODE_LIFETIME_MS, earlierDevices };
}

export function usePairing({ earlierDevices, expiresAt }: Pairing) {
  const msLeft = expiresAt - useNow(250);
  const [used, setUsed] = useState(false);
  const devices = useDevices(msLeft > 0 && !used ? POLL_MS : undefined).value?.devices;
  if (!used && devices?.some(({ id, current }) => !current && !earlierDevices.includes(id))) setUsed(true);
  return { used, msLeft };
}
