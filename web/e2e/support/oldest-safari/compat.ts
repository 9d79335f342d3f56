// MDN's tables of what each browser has.

import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { OLDEST_SAFARI } from "../../../browsers";

export const compat: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether MDN knows this feature, and the oldest supported iPhone lacks it. */
export function isTooNew(feature: Identifier | undefined) {
  if (!feature?.__compat) return false;
  const versions = [feature.__compat.support.safari_ios].flat().filter((support) => support && !support.flags && !support.prefix && !support.alternative_name);
  return !versions.some(({ version_added }) => parseFloat(String(version_added).replace("≤", "")) <= OLDEST_SAFARI);
}

export const childrenOf = (feature: Identifier) => Object.entries(feature).filter(([name]) => name !== "__compat") as [string, Identifier][];
