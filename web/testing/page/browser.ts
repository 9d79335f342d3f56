import { expect, onTestFinished } from "vitest";
import type { Client } from "../client";
import { Network } from "./network";
import type { Tab } from "./tab";

export interface BrowserOptions {
  locale?: string;
  /** How far the device's clock is ahead, in milliseconds. */
  clockAhead?: number;
  /** Whether it is new to the page, and so is shown how to play. */
  firstVisit?: boolean;
  /** The player whom it has saved. */
  player?: Client;
  /** The settings that it has saved. */
  settings?: object;
}

/** What the tabs of one browser share. A test fails if one of them throws an error or calls another host. */
export class Browser {
  readonly locale;
  readonly tabs = new Set<Tab>();
  readonly localStorage: Record<string, string> = {};
  readonly downloads: { name: string; file: Blob }[] = [];
  readonly faults: unknown[] = [];
  readonly network = new Network((ms) => this.advanceClocks(ms));
  clockAhead;

  constructor({ locale = "en-US", clockAhead = 0, firstVisit, player, settings }: BrowserOptions) {
    this.locale = locale;
    this.clockAhead = clockAhead;
    const saved = { welcome: !firstVisit && { seen: true }, player: player && { token: player.token }, settings };
    for (const [name, value] of Object.entries(saved)) if (value) this.localStorage[`fivesix.${name}`] = JSON.stringify(value);

    onTestFinished(() => {
      for (const tab of this.tabs) tab.close();
      expect(this.faults).toEqual([]);
      expect([...this.network.unmatched]).toEqual([]);
    });
  }

  /** Each timer that falls due fires once, as when a device wakes. */
  advanceClocks(ms: number) {
    this.clockAhead += ms;
    for (const tab of this.tabs) tab.clock.jump(ms);
  }
}
