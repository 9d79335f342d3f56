import { createStorage } from "@fivesix/client";
import { siteSetting } from "./site";

type Area = "localStorage" | "sessionStorage";

// Sites under different paths of one origin share its storage, so with `--public-url` each key includes the path.
export const storagePrefix = `fivesix${siteSetting("site-url") ? location.pathname.replace(/\/[^/]*$/, "") : ""}`;

/** A browser that blocks storage throws as soon as `localStorage` is mentioned, so that waits until it is used. */
export const browserStorage = (area: Area) => ({
  getItem: (key: string) => globalThis[area].getItem(key),
  setItem: (key: string, value: string) => globalThis[area].setItem(key, value),
});

export const storageItem = <T extends object>(area: Area, name: string) => createStorage(browserStorage(area), storagePrefix).item<T>(name);
