// Whether this browser will still know the player at their next visit.

import { hasOwnApi, isInForeignFrame } from "./site";

/** A browser that blocks storage or cookies may throw when they are mentioned. */
function holds(test: () => boolean) {
  try {
    return test();
  } catch {
    return false;
  }
}

/** WebKit gives a frame of another origin storage that works, but ends with the browser. No test can show that. */
const storageLasts = () => Boolean(localStorage) && !(isInForeignFrame && navigator.vendor.startsWith("Apple"));

/** The server's cookie cannot be read, so this tries one of the same kind. A frame in another site's page is refused it. */
function cookiesWork() {
  const probe = "probe=1";
  document.cookie = `${probe}; SameSite=Strict; Max-Age=5`;
  return hasOwnApi && document.cookie.includes(probe);
}

export const forgetsPlayer = !holds(storageLasts) && !holds(cookiesWork);
