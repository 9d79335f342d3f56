import { expect } from "@playwright/test";
import type { GamePage } from "./game-page";
import { addMember, cards, choosePeriod, dailyOf, foundGroup, joinAs, linkTo, openGroup, openMembers, tableLines, visitAs } from "./groups";
import { pressInDialog, topDialog } from "./player";

type Screens = Record<string, (game: GamePage) => Promise<void>>;

const widestName = "W".repeat(32);

/** Makes a group in which two have won, one is playing and one has not begun. */
async function busyGroup(game: GamePage) {
  const { owner, group } = await foundGroup(game, widestName);
  const { secret, play } = await dailyOf(game);
  await play(owner, "JUMPS", "ZESTS", secret);
  await play(await addMember(game, group, widestName), "JUMPS", secret);
  await play(await addMember(game, group, "Cleo"), "ZESTS");
  await addMember(game, group, "M".repeat(32));
  return owner;
}

const openBusyGroup = async (game: GamePage) => openGroup(game, await busyGroup(game), widestName);

async function openInvitation(game: GamePage) {
  await game.page.goto(linkTo(game, (await foundGroup(game)).group));
  await expect(game.field("Your name")).toBeVisible();
}

/** How to reach the screens of groups that fit a small phone whole. */
export const groupScreens: Screens = {
  "no groups yet": async (game) => {
    await game.menu("Groups");
    await expect(game.button("New group")).toBeVisible();
  },
  "a new group's form": async (game) => {
    await game.menu("Groups");
    await pressInDialog(game, "New group", "Create group");
    await expect(topDialog(game).getByRole("alert")).toBeVisible();
  },
  "a new group's link": async (game) => {
    await game.menu("Groups");
    await pressInDialog(game, "New group");
    await game.field("Group name").fill("Family");
    await pressInDialog(game, "Create group");
    await expect(topDialog(game).getByRole("img", { name: "QR code" })).toBeVisible();
    await expect(topDialog(game).getByRole("button", { name: "No thanks" })).toBeVisible();
  },
  "an invitation": openInvitation,
  "the ways to bring one's games to a group": async (game) => {
    await openInvitation(game);
    await pressInDialog(game, "Played in another browser? Sign in first");
    await expect(game.field("Link")).toBeVisible();
  },
  "a group's code that is refused": async (game) => {
    await game.menu("Groups");
    await pressInDialog(game, "Join with a code");
    await game.field("Code or link").fill("A".repeat(16));
    await joinAs(game, "Ben");
    await expect(topDialog(game).getByRole("alert")).toBeVisible();
  },
  "an ending with three groups": async (game) => {
    const owner = await busyGroup(game);
    for (const name of ["Family", "Zebras"]) await owner.post("/groups", { name });
    await visitAs(game, owner);
    await expect(game.page.locator(".groups-today")).toContainText("Rank 2 of 2");
  },
};

/** The screens of groups that may scroll downwards. */
export const longGroupScreens: Screens = {
  "a group's day": async (game) => {
    await openBusyGroup(game);
    await expect(cards(game)).toHaveCount(3);
  },
  "a group's table": async (game) => {
    await openBusyGroup(game);
    await choosePeriod(game, "Week");
    await expect(tableLines(game)).toHaveCount(4);
  },
  "a group's members": async (game) => {
    await openBusyGroup(game);
    await openMembers(game);
    await expect(game.button("Delete group")).toBeVisible();
  },
};
