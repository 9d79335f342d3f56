// A browser may refuse storage, and may throw as soon as `localStorage` is mentioned. Values are then kept in memory,
// so the game goes on but is forgotten when the page is left.

import { siteSetting } from "./site";

// Sites under different paths of one origin share its storage, so with `--public-url` each key includes the path.
const folder = siteSetting("site-url") ? location.pathname.replace(/\/[^/]*$/, "") : "";

type Area = "localStorage" | "sessionStorage";

/** A JSON object in browser storage. When it is read, any field may be missing, as on a first visit. */
export function storageItem<T extends object>(area: Area, name: string) {
  const key = `fivesix${folder}.${name}`;
  let unsaved: T | undefined;
  return {
    read(): Partial<T> {
      try {
        return unsaved ?? { ...(JSON.parse(globalThis[area].getItem(key) ?? "{}") as Partial<T>) };
      } catch {
        return {};
      }
    },
    write(value: T) {
      try {
        globalThis[area].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
    remove() {
      unsaved = undefined;
      try {
        globalThis[area].removeItem(key);
      } catch {
        // Storage is blocked, so it holds nothing.
      }
    },
  };
}
