// Browsers may refuse storage, even on naming it. The game then plays on, and remembers only until the page is left.

type Area = "localStorage" | "sessionStorage";

/** A remembered object. Its fields may be missing, as on a first visit. */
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
