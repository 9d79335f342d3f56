// Every step of a test ends by waiting until the pages have nothing left to do, so that assertions need no waiting of their own.
// A page's timers do not count: its clock stands still until the test moves it.

const pending = new Set<Promise<unknown>>();

/** Counts this as work that `settle` waits for. */
export function track<T>(work: Promise<T>) {
  const done = work.catch(() => {}).then(() => pending.delete(done));
  pending.add(done);
  return work;
}

export const nextTask = () => new Promise((resolve) => setImmediate(resolve));

export async function settle() {
  do {
    await Promise.all(pending);
    // What has just finished may start more work.
    await nextTask();
  } while (pending.size > 0);
}
