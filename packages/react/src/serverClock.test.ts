import { createClient } from "@fivesix/client";
import { afterEach, expect, test, vi } from "vitest";
import { delayUntilProbe, PROBE_MARGINS_MS, serverClock } from "./serverClock.ts";

afterEach(() => vi.restoreAllMocks());

test.each([0, 120, 499, 500, 870, 999])("the checks find a clock that is %i ms into its second, and never run ahead of it", (fraction) => {
  const clock = serverClock(createClient({ url: "" }));
  let elapsed = 0;
  vi.spyOn(performance, "now").mockImplementation(() => elapsed);
  const trueTime = () => Date.UTC(2031, 0, 1) + fraction + elapsed;
  const ask = () => clock.sync(new Response(null, { headers: { Date: new Date(trueTime()).toUTCString() } }));

  ask();
  for (const margin of PROBE_MARGINS_MS) {
    elapsed += delayUntilProbe(clock.now(), margin);
    ask();
  }
  expect(trueTime() - clock.now()).toBeGreaterThanOrEqual(0);
  expect(trueTime() - clock.now()).toBeLessThan(125);
});
