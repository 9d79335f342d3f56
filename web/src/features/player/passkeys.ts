// The browser's half of the two passkey ceremonies.

import type { CallOptions } from "@fivesix/client";
import {
  startAuthentication,
  startRegistration,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
} from "@simplewebauthn/browser";
import { client } from "../../api/client";
import { isInForeignFrame } from "../../lib/site";
import type { Proof } from "./credential";

const hasHostName = !/^[\d.]+$|:/.test(location.hostname);

/**
 * Plain HTTP has no WebAuthn. Conditional mediation came with passkeys that sync: before it, as on iOS 15, a
 * credential would be lost with its phone.
 */
export const canUsePasskeys = hasHostName && !isInForeignFrame && Boolean(globalThis.PublicKeyCredential?.isConditionalMediationAvailable);

/** Whether the device can hold a passkey itself, with no phone or security key to fetch. */
export const canSavePasskeyHere = async () => canUsePasskeys && PublicKeyCredential.isUserVerifyingPlatformAuthenticatorAvailable();

/** A browser does not say whether the player cancelled, or the ceremony failed. */
export async function savePasskey(call: CallOptions) {
  const { publicKey } = await client.beginPasskey({}, call);
  const made = await startRegistration({ optionsJSON: publicKey as unknown as PublicKeyCredentialCreationOptionsJSON }).catch((error: Error) => error);
  if (made instanceof Error) return made.name === "InvalidStateError" ? "alreadySaved" : "notSaved";
  await client.addPasskey({ passkey: { ...made } }, call);
  return "saved";
}

export type PasskeyOutcome = Awaited<ReturnType<typeof savePasskey>>;

/** Returns null if the player gives no passkey. */
export async function askForPasskey(call: CallOptions): Promise<Proof | null> {
  const { publicKey } = await client.beginPasskeySignIn({}, { ...call, token: null });
  const signed = await startAuthentication({ optionsJSON: publicKey as unknown as PublicKeyCredentialRequestOptionsJSON }).catch(() => null);
  return signed && { passkey: { ...signed } };
}
