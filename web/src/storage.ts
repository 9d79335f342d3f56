// Browsers may refuse storage, even on naming it. The game then plays on and remembers nothing.

type Area = "localStorage" | "sessionStorage";

/** A remembered object. Its fields may be missing, as on a first visit. */
export function stored<T extends object>(area: Area, name: string) {
  const key = `fivesix.${name}`;
  return {
    read(): Partial<T> {
      try {
        return { ...(JSON.parse(globalThis[area].getItem(key) ?? "{}") as Partial<T>) };
      } catch {
        return {};
      }
    },
    write(value: T) {
      try {
        globalThis[area].setItem(key, JSON.stringify(value));
      } catch {
        // Full or forbidden.
      }
    },
  };
}
