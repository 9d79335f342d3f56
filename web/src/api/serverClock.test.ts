import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.restoreAllMocks());

test.each([0, 120, 499, 500, 870, 999])("the checks find a clock that is %i ms into its second, and never run ahead of it", async (fraction) => {
  vi.resetModules();
  const { PROBE_MARGINS_MS, syncServerClock, serverTime, delayUntilProbe } = await import("./serverClock");
  let elapsed = 0;
  vi.spyOn(performance, "now").mockImplementation(() => elapsed);
  const trueTime = () => Date.UTC(2031, 0, 1) + fraction + elapsed;
  const ask = () => syncServerClock(new Response(null, { headers: { Date: new Date(trueTime()).toUTCString() } }));

  ask();
  for (const margin of PROBE_MARGINS_MS) {
    elapsed += delayUntilProbe(margin);
    ask();
  }
  expect(trueTime() - serverTime()).toBeGreaterThanOrEqual(0);
  expect(trueTime() - serverTime()).toBeLessThan(125);
});
