// A browser may refuse storage, and may throw as soon as `localStorage` is mentioned. Values are then kept in memory,
// so the game goes on but is forgotten when the page is left.

type Area = "localStorage" | "sessionStorage";

/** An object kept in the browser under a name. When it is read, any field may be missing, as on a first visit. */
export function stored<T extends object>(area: Area, name: string) {
  const key = `fivesix.${name}`;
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
  };
}
