// Steps that the tests of groups share.

import { expect } from "vitest";
import type { GameTab } from "./game-tab";
import { api, visit } from ".";

export const MEMBERS = /^[\d,]+ members?/;

export const linkTo = (group) => `${api.url}/#join=${group.invite_code}`;
export const cards = (page: GameTab) => page.textsAt(".member-cards > li");
export const standings = (page: GameTab) => page.textsAt(".standings tbody tr");

export async function openGroup(player, name = "Family", options = {}) {
  const page = await visit("/", { player, ...options });
  await page.menu("Groups", new RegExp(`^${name}`));
  expect(page.dialog).toHaveAccessibleName(name);
  return page;
}
